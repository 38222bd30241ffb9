import { withBoundMethods } from './bound-methods.js';
import { Reader } from './reader.js';
import { standardTokenizer } from './standard-input.js';

/**
 * Reads numbers, words and lines from standard input: the keyboard, a pipe or a redirected file.
 *
 * ```ts
 * let sum = 0;
 * while (!StdIn.isEmpty()) sum += StdIn.readDouble();
 * StdOut.println(sum);
 * ```
 * @namespace
 */
export const StdIn: Reader = withBoundMethods(
  new Reader((call) => standardTokenizer().calledBy('StdIn', call)),
);
