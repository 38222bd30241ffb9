import { withBoundMethods } from './bound.js';
import { Reader } from './reader.js';
import { standardTokenizer } from './standard-input.js';

/**
 * Reads numbers, words and lines from standard input: the keyboard, a pipe or a redirected file.
 * Its methods are listed under {@link Reader}.
 *
 * ```ts
 * let sum = 0;
 * while (!StdIn.isEmpty()) sum += StdIn.readDouble();
 * StdOut.println(sum);
 * ```
 */
export const StdIn: Reader = withBoundMethods(
  new Reader((call) => standardTokenizer().calledBy('StdIn', call)),
);
