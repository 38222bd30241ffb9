import { keepConsoleInOrder } from './standard-output.js';

export { BinaryIn } from './binary/binary-in.js';
export { BinaryOut } from './binary/binary-out.js';
export { BinaryStdIn, type StandardBitReader } from './binary/binary-std-in.js';
export { BinaryStdOut } from './binary/binary-std-out.js';
export type { BitReader } from './binary/bit-reader.js';
export type { BitWriter } from './binary/bit-writer.js';
export { In } from './in.js';
export { BufferedReader } from './jdk/buffered-reader.js';
export type { InputStream } from './jdk/input-stream.js';
export { JavaFile } from './jdk/java-file.js';
export { type PrintStream, PrintWriter } from './jdk/print-writer.js';
export { Scanner } from './jdk/scanner.js';
export { System, Thread } from './jdk/system.js';
export { Out } from './out.js';
export type { Reader } from './reader.js';
export { StdArrayIO } from './std-array-io.js';
export { StdIn } from './std-in.js';
export { StdOut } from './std-out.js';
export type { Writer } from './writer.js';

keepConsoleInOrder();
