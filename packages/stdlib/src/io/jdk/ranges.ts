import { IndexOutOfBoundsException } from '../../java/exceptions.js';
import { notNull } from '../../java/runtime-checks.js';

/** Refuses a part of an array or a text that does not lie within it. */
export function checkPart(whole: { length: number }, offset: number, count: number): void {
  const { length } = notNull(whole);
  if (offset >= 0 && count >= 0 && offset + count <= length) return;
  throw new IndexOutOfBoundsException(
    `Range [${offset}, ${offset} + ${count}) out of bounds for length ${length}`,
  );
}

/** Bytes as Java has them, from -128 to 127. */
export function signed(bytes: Uint8Array): number[] {
  return Array.from(new Int8Array(bytes));
}

/** What an output's `write` was given: one byte, an array, or part of one. */
export function bytesIn(given: number | ArrayLike<number>, offset = 0, count?: number): Uint8Array {
  if (typeof given === 'number') return Uint8Array.of(given);
  const length = count ?? notNull(given).length;
  checkPart(given, offset, length);
  return Uint8Array.from({ length }, (_, i) => given[offset + i]);
}
