import { withBoundMethods } from './bound-methods.js';
import { standardOutput } from './standard-output.js';
import { Writer } from './writer.js';

/**
 * Prints to standard output: the terminal, a pipe or a redirected file.
 *
 * ```ts
 * StdOut.println('Hello, World');
 * StdOut.printf('%d squared is %8.2f%n', 3, 3 * 3);
 * ```
 * @namespace
 */
export const StdOut: Writer = withBoundMethods(new Writer('StdOut', standardOutput));
