import { damaged } from '../errors.js';

const [NONE, LEFT, UP, AVERAGE, PAETH] = [0, 1, 2, 3, 4];

/** Undoes a PNG row's filter in place, given the row above and the number of bytes in a pixel. */
export function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter === LEFT) addLeft(row, step);
  else if (filter === UP) addAbove(row, above);
  else if (filter === AVERAGE) addAverage(row, above, step);
  else if (filter === PAETH) addPaeth(row, above, step);
  else if (filter !== NONE) throw damaged('a row has an unknown filter');
}

function addLeft(row: Uint8Array, step: number): void {
  for (let i = step; i < row.length; i++) row[i] += row[i - step];
}

function addAbove(row: Uint8Array, above: Uint8Array): void {
  for (let i = 0; i < row.length; i++) row[i] += above[i];
}

function addAverage(row: Uint8Array, above: Uint8Array, step: number): void {
  for (let i = 0; i < step; i++) row[i] += above[i] >> 1;
  for (let i = step; i < row.length; i++) row[i] += (row[i - step] + above[i]) >> 1;
}

/** Adds the neighbour nearest to left + up − corner. It chooses by masks, since a photo makes branches unpredictable. */
function addPaeth(row: Uint8Array, above: Uint8Array, step: number): void {
  for (let i = 0; i < step; i++) row[i] += above[i];
  for (let i = step; i < row.length; i++) {
    const left = row[i - step];
    const up = above[i];
    const corner = above[i - step];
    const leftError = magnitude(up - corner);
    const upError = magnitude(left - corner);
    const cornerError = magnitude(left + up - 2 * corner);
    const upWins = (upError - leftError) >> 31;
    const best = left ^ ((left ^ up) & upWins);
    const bestError = leftError ^ ((leftError ^ upError) & upWins);
    row[i] += best ^ ((best ^ corner) & ((cornerError - bestError) >> 31));
  }
}

function magnitude(value: number): number {
  return (value ^ (value >> 31)) - (value >> 31);
}
