import { checkInt } from '../java/checks.js';
import { checkLength } from '../java/runtime-checks.js';
import { wrapped } from './checked-arrays.js';

/**
 * Java's `new boolean[length]` for a large sieve. Each flag is 0 or 1, and takes one byte, as in Java.
 * A bad index does not throw: write `flags[checkIndex(flags, i)]` where there can be one.
 * @throws NegativeArraySizeException if the length is negative
 */
export function newFlags(length: number): Uint8Array {
  const count = wrapped(length);
  checkInt('newFlags', 'length', count);
  if (count < 0) checkLength('newFlags', count);
  return new Uint8Array(count);
}
