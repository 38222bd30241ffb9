import { keepConsoleInOrder } from './standard-output.js';

export { BinaryIn } from './binary-in.js';
export { BinaryOut } from './binary-out.js';
export { BinaryStdIn, type StandardBitReader } from './binary-std-in.js';
export { BinaryStdOut } from './binary-std-out.js';
export type { BitReader } from './bit-reader.js';
export type { BitWriter } from './bit-writer.js';
export { BufferedReader } from './buffered-reader.js';
export { In } from './in.js';
export type { InputStream } from './input-stream.js';
export { JavaFile } from './java-file.js';
export { Out } from './out.js';
export { type PrintStream, PrintWriter } from './print-writer.js';
export type { Reader } from './reader.js';
export { Scanner } from './scanner.js';
export { StdArrayIO } from './std-array-io.js';
export { StdIn } from './std-in.js';
export { StdOut } from './std-out.js';
export { System, Thread } from './system.js';
export type { Writer } from './writer.js';

keepConsoleInOrder();
