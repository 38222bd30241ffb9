import { heapLimit } from '#process';

/** V8 turns an array into a slow hash table if its length is set past this. Joining arrays does not. */
const LONGEST_SIZED = 2 ** 25;
const ALWAYS_FITS = 2 ** 20;

/** A plain array that is ready to hold `length` fractions without growing or being copied. */
export function numberArray(length: number): number[] {
  if (length > LONGEST_SIZED) {
    const piece = numberArray(ALWAYS_FITS);
    const pieces = Array<number[]>(Math.floor(length / ALWAYS_FITS)).fill(piece);
    return numberArray(length % ALWAYS_FITS).concat(...pieces);
  }
  const array = [0.5];
  array.length = length;
  return array;
}

/** Whether such an array leaves room in the heap. Running out of it ends the process, and cannot be caught. */
export function fitsInMemory(length: number): boolean {
  return length <= ALWAYS_FITS || 8 * length <= heapLimit() / 2;
}
