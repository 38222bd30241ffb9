import { keepConsoleInOrder } from './standard-output.js';

export { In } from './in.js';
export { Out } from './out.js';
export type { Reader } from './reader.js';
export { StdArrayIO } from './std-array-io.js';
export { StdIn } from './std-in.js';
export { StdOut } from './std-out.js';
export type { Writer } from './writer.js';

keepConsoleInOrder();
