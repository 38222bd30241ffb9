// Sawtooth: prints a zigzag of asterisks with teeth of a given width.
//
//   npx tsx examples/Sawtooth.ts 4 2

import { Integer, isMain, NumberFormatException, StdOut } from '@course/stdlib';

const USAGE = 'Usage: Sawtooth <width> <teeth>, where both are whole numbers, 0 or more';

/** Explains what went wrong and ends the program. */
function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** The whole number that the text spells, or -1 if it is not one. */
function parseCount(text: string): number {
  try {
    return Integer.parseInt(text);
  } catch (e) {
    if (!(e instanceof NumberFormatException)) throw e;
    return -1;
  }
}

/** Prints a line with one asterisk, in the given column. */
function printStar(column: number): void {
  StdOut.print(' '.repeat(column));
  StdOut.println('*');
}

/** Prints one tooth: out to its point, and back to just before the left edge. */
function printTooth(width: number): void {
  for (let column = 0; column < width; column++) printStar(column);
  for (let column = width - 2; column > 0; column--) printStar(column);
}

/** Prints all the teeth. Neighbours share the asterisk between them. */
function printSawtooth(width: number, teeth: number): void {
  if (width === 0 || teeth === 0) return;
  for (let tooth = 0; tooth < teeth; tooth++) printTooth(width);
  // A tooth of width 1 never leaves the left edge, so it need not come back.
  if (width > 1) printStar(0);
}

function main(args: string[]): void {
  if (args.length !== 2) fail(USAGE);
  const width = parseCount(args[0]);
  const teeth = parseCount(args[1]);
  if (width < 0 || teeth < 0) fail(USAGE);
  printSawtooth(width, teeth);
}

if (isMain(import.meta.url)) main(process.argv.slice(2));
