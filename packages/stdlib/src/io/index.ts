import { keepConsoleInOrder } from './standard-output.js';

export type { Reader } from './reader.js';
export { StdIn } from './std-in.js';
export { StdOut } from './std-out.js';
export type { Writer } from './writer.js';

keepConsoleInOrder();
