import { path } from '#files';
import { environment, exit } from '#process';
import { checkedLong, checkInt, reject } from '../../java/checks.js';
import { identityHash } from '../../java/equality.js';
import { ArrayIndexOutOfBoundsException } from '../../java/exceptions.js';
import { inJavasWords } from '../../java/java-message.js';
import { requireArray, requireString } from '../../java/null-checks.js';
import { notNull, type WritableArray } from '../../java/runtime-checks.js';
import { LINE_END } from '../../java/to-text.js';
import { isVirtual, readStopwatch, sleep } from '../../runtime/clock.js';
import { perRun } from '../../runtime/per-run.js';
import { standardSink } from '../../runtime/standard-streams.js';
import { withBoundMethods } from '../bound-methods.js';
import { Output } from '../output.js';
import { closeStandardOutput, standardOutput } from '../standard-output.js';
import { type InputStream, StandardInput } from './input-stream.js';
import { Destination, PrintStream } from './print-writer.js';

/** The moment at which every run on the virtual clock starts, in November 2023. */
const VIRTUAL_START = 1_700_000_000_000;
// With standard error closed there is no one to tell, and Java's streams never throw.
const standardError = perRun(() => new Output(standardSink(2), () => undefined as never));
const streams = perRun(() => ({
  out: withBoundMethods(
    new PrintStream(new Destination(standardOutput, closeStandardOutput, undefined, 'System.out')),
  ),
  err: withBoundMethods(new PrintStream(new Destination(standardError, undefined, undefined, 'System.err'))),
  in: new StandardInput() as InputStream,
}));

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
  static get out(): PrintStream {
    return streams().out;
  }

  /** Standard error. */
  static get err(): PrintStream {
    return streams().err;
  }

  /** Standard input, to give to a {@link Scanner}. */
  static get in(): InputStream {
    return streams().in;
  }

  private constructor() {}

  /** Puts another stream in the place of `System.out`, as a test does. {@link StdOut} is not changed. */
  static setOut(stream: PrintStream): void {
    streams().out = stream;
  }

  /** Puts another stream in the place of `System.err`. */
  static setErr(stream: PrintStream): void {
    streams().err = stream;
  }

  /** Puts another stream in the place of `System.in`. {@link StdIn} is not changed. */
  static setIn(stream: InputStream): void {
    streams().in = stream;
  }

  /** Ends the program. A status of 0 means success. */
  static exit(status: number): never {
    checkInt('System.exit', 'status', status);
    return exit(status);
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
    source: ArrayLike<T> | null,
    from: number,
    destination: WritableArray<T> | null,
    to: number,
    length: number,
  ): void {
    const [read, written] = [notNull(source), notNull(destination)];
    checkRange('source', read, from, length);
    checkRange('destination', written, to, length);
    if (read === written && from < to) for (let i = length - 1; i >= 0; i--) written[to + i] = read[from + i];
    else for (let i = 0; i < length; i++) written[to + i] = read[from + i];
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
    requireString('System.getProperty', 'name', name);
    if (name === '')
      inJavasWords("key can't be empty", () => reject('System.getProperty', 'name', name, 'not be empty'));
    const properties = new Map([
      ['line.separator', LINE_END],
      ['file.separator', path.sep],
      ['path.separator', path.delimiter],
      ['user.dir', path.resolve('.')],
    ]);
    return properties.get(name) ?? fallback;
  }

  /** The value of an environment variable, or null. */
  static getenv(name: string): string | null {
    requireString('System.getenv', 'name', name);
    return Object.hasOwn(environment(), name) ? (environment()[name] as string) : null;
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
    if (time < 0n)
      inJavasWords('timeout value is negative', () =>
        reject('Thread.sleep', 'milliseconds', milliseconds, 'not be negative'),
      );
    sleep(Number(time));
  }
}

function checkRange(name: string, array: unknown, start: number, length: number): void {
  requireArray('System.arraycopy', name, array);
  checkInt('System.arraycopy', 'each position', start);
  checkInt('System.arraycopy', 'length', length);
  if (start >= 0 && length >= 0 && start + length <= array.length) return;
  throw new ArrayIndexOutOfBoundsException(
    `System.arraycopy: ${length} elements from index ${start} do not fit in the ${name}, whose length is ${array.length}.`,
  );
}
