import path from 'node:path';
import { checkArray, checkedLong, checkInt, checkString, reject } from '../../java/checks.js';
import { identityHash } from '../../java/equality.js';
import { ArrayIndexOutOfBoundsException } from '../../java/exceptions.js';
import { notNull, type WritableArray } from '../../java/references.js';
import { LINE_END } from '../../java/to-text.js';
import { isVirtual, readStopwatch, sleep } from '../../runtime/clock.js';
import { perRun } from '../../runtime/per-run.js';
import { withBoundMethods } from '../bound.js';
import { Output } from '../output.js';
import { standardOutput } from '../standard-output.js';
import { InputStream } from './input-stream.js';
import { PrintStream } from './print-writer.js';

/** The moment at which every run on the virtual clock starts, in November 2023. */
const VIRTUAL_START = 1_700_000_000_000;
// With standard error closed there is no one to tell, and Java's streams never throw.
const standardError = perRun(() => new Output(2, () => undefined as never));

/**
 * The standard streams and the clock, as `java.lang.System`. With `STDLIB_CLOCK=virtual`, the clock is a {@link Stopwatch}'s.
 *
 * ```ts
 * const start = System.currentTimeMillis();
 * System.out.printf('%d ms%n', System.currentTimeMillis() - start);
 * ```
 */
export class System {
  /** Standard output. It mixes with {@link StdOut} in order. */
  static readonly out: PrintStream = withBoundMethods(new PrintStream('System.out', standardOutput));
  /** Standard error. */
  static readonly err: PrintStream = withBoundMethods(new PrintStream('System.err', standardError));
  /** Standard input, to give to a {@link Scanner}. */
  static readonly in: InputStream = new InputStream();

  private constructor() {}

  /** Ends the program. A status of 0 means success. */
  static exit(status: number): never {
    checkInt('System.exit', 'status', status);
    return process.exit(status);
  }

  /** The milliseconds since 1970 began. Unlike Java's long, it is a number, which holds it exactly. */
  static currentTimeMillis(): number {
    return isVirtual() ? VIRTUAL_START + Math.floor(readStopwatch()) : Date.now();
  }

  /** The nanoseconds since the program started, as a number, for timing. */
  static nanoTime(): number {
    return Math.round(readStopwatch() * 1e6);
  }

  /**
   * Copies `length` elements from one array to another, or within one array.
   * @throws ArrayIndexOutOfBoundsException if either range is outside its array
   */
  static arraycopy<T>(
    source: ArrayLike<T>,
    from: number,
    destination: WritableArray<T>,
    to: number,
    length: number,
  ): void {
    checkRange('source', notNull(source), from, length);
    checkRange('destination', notNull(destination), to, length);
    if (source === destination && from < to)
      for (let i = length - 1; i >= 0; i--) destination[to + i] = source[from + i];
    else for (let i = 0; i < length; i++) destination[to + i] = source[from + i];
  }

  /** What `println` ends a line with. */
  static lineSeparator(): string {
    return LINE_END;
  }

  /** The value of `line.separator`, `file.separator`, `path.separator` or `user.dir`. Any other name gives null. */
  static getProperty(name: string): string | null;
  /** The same, with `fallback` in place of null. */
  static getProperty(name: string, fallback: string): string;
  static getProperty(name: string, fallback: string | null = null): string | null {
    checkString('System.getProperty', 'name', name);
    const properties = new Map([
      ['line.separator', LINE_END],
      ['file.separator', path.sep],
      ['path.separator', path.delimiter],
      ['user.dir', process.cwd()],
    ]);
    return properties.get(name) ?? fallback;
  }

  /** The value of an environment variable, or null. */
  static getenv(name: string): string | null {
    checkString('System.getenv', 'name', name);
    return Object.hasOwn(process.env, name) ? (process.env[name] as string) : null;
  }

  /** A number that stays with an object, whatever its own `hashCode` says. */
  static identityHashCode(object: unknown): number {
    return identityHash(object === null ? null : Object(object));
  }
}

/** The one part of `java.lang.Thread` that a program with one thread uses. */
export class Thread {
  private constructor() {}

  /**
   * Waits for some milliseconds, on the same clock as `StdDraw.pause`.
   * @throws IllegalArgumentException if the time is negative, or not a whole number
   */
  static sleep(milliseconds: number | bigint): void {
    const time = checkedLong('Thread.sleep', 'milliseconds', milliseconds);
    if (time < 0n) reject('Thread.sleep', 'milliseconds', milliseconds, 'not be negative');
    sleep(Number(time));
  }
}

function checkRange(name: string, array: unknown, start: number, length: number): void {
  checkArray('System.arraycopy', name, array);
  checkInt('System.arraycopy', 'each position', start);
  checkInt('System.arraycopy', 'length', length);
  if (start >= 0 && length >= 0 && start + length <= array.length) return;
  throw new ArrayIndexOutOfBoundsException(
    `System.arraycopy: ${length} elements from index ${start} do not fit in the ${name}, whose length is ${array.length}.`,
  );
}
