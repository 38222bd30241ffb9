import { toUtf8 } from '#encoding';
import { checkBoolean } from '../../java/checks.js';
import { rejectObject } from '../../java/null-checks.js';
import { notNull } from '../../java/runtime-checks.js';
import { Strings } from '../../java/text/strings.js';
import type { Sink } from '../../runtime/open-file.js';
import { notice } from '../../runtime/standard-streams.js';
import { createOutput } from '../file-output.js';
import { Output } from '../output.js';
import { Writer } from '../writer.js';
import { JavaFile, openJavaFile } from './java-file.js';
import { bytesIn, checkPart } from './ranges.js';

const OPEN: unique symbol = Symbol('open');
/** The key of what a writer does with a call after it has been closed. */
export const WHEN_CLOSED: unique symbol = Symbol('whenClosed');

/** Somewhere to write bytes, as `java.io.OutputStream`: `System.out`, or a `FileOutputStream`. */
export interface OutputStream {
  /** Writes one byte, an array of them, or `count` of them from `offset`. */
  write(bytes: number | ArrayLike<number>, offset?: number, count?: number): void;
  /** Sends on whatever waits in a buffer. */
  flush(): void;
  /** Closes the output. */
  close(): void;
}

/** Where a stream's text goes. With nothing to close, it stays open. */
export class Destination {
  constructor(
    readonly open: (method: string) => Output,
    readonly close?: () => void,
    readonly flush?: () => void,
    readonly owner?: string,
  ) {}
}

/** The type of `System.out` and `System.err`: the methods of {@link StdOut}, and the few more that Java has. */
export class PrintStream extends Writer implements OutputStream {
  readonly #destination: Destination;
  #isClosed = false;
  #hasFailed = false;

  /**
   * Creates a file, emptying any that has that name, or prints to another output. With `autoFlush`, no line waits
   * in that output's buffer.
   * @throws FileNotFoundException if the file cannot be written
   */
  constructor(target: string | JavaFile | OutputStream, autoFlush?: boolean);
  /** @internal */
  constructor(target: Destination);
  constructor(target: unknown, autoFlush = false) {
    checkBoolean(`new ${new.target.name}`, 'autoFlush', autoFlush);
    const destination = destinationOf(`new ${new.target.name}`, target);
    super(destination.owner ?? new.target.name, (method) => this[OPEN](method));
    this.#destination = autoFlush
      ? flushingAfter(this instanceof PrintWriter ? /print(ln|f)$/ : /./, destination)
      : destination;
  }

  /** Prints as `StdOut.printf` does, and returns this stream. */
  override printf(format: string, ...args: unknown[]): this {
    super.printf(format, ...args);
    return this;
  }

  /** The same as `printf`. */
  format(format: string, ...args: unknown[]): this {
    return this.printf(format, ...args);
  }

  /** Prints a string. Or it writes one byte, an array of them, or `count` of them from `offset`. */
  write(given: string | number | ArrayLike<number>, offset?: number, count?: number): void {
    if (typeof given === 'string') this.print(given);
    else this[OPEN]('write').writeBytes('write', bytesIn(given, offset, count));
  }

  /** Prints a value, or only its characters from `begin` up to `end`, and returns this stream. */
  append(value: unknown, begin?: number, end?: number): this {
    this.print(begin === undefined ? value : Strings.substring(String(value), begin, end));
    return this;
  }

  /** Sends on whatever waits in a buffer, such as a `FileWriter`'s. */
  flush(): void {
    if (!this.#isClosed) this.#destination.flush?.();
  }

  /** Whether something was printed after `close`. */
  checkError(): boolean {
    this.flush();
    return this.#hasFailed;
  }

  /** Closes the output, unless it is `System.err`. As in Java, what is printed after this is dropped. */
  close(): void {
    if (this.#isClosed || !this.#destination.close) return;
    // This lets out half an emoji that was waiting for the rest.
    this[OPEN]('close').finish('close');
    this.#isClosed = true;
    this.#destination.close();
  }

  /** @internal */
  [OPEN](method: string): Output {
    if (!this.#isClosed) return this.#destination.open(method);
    this.#hasFailed = true;
    this[WHEN_CLOSED](method);
    return outputTo(() => {});
  }

  /** @internal */
  [WHEN_CLOSED](method: string): void {
    notice(`Warning: ${method} was called after close(), so nothing was written.`);
  }
}

/** Prints to a file or another output, as `java.io.PrintWriter` does. It has no buffer of its own. */
export class PrintWriter extends PrintStream {
  /** Prints a string, an array of chars, `count` chars of either from `offset`, or the char with a code. */
  override write(given: string | number | ArrayLike<string | number>, offset = 0, count?: number): void {
    const chars = typeof given === 'number' ? String.fromCharCode(given) : notNull(given);
    const length = count ?? chars.length;
    if (typeof chars !== 'string') checkPart(chars, offset, length);
    const text = typeof chars === 'string' ? chars : Array.from(chars).join('');
    this.print(Strings.substring(text, offset, (offset + length) | 0));
  }
}

/** An output that gives its bytes to a function. */
export function outputTo(write: Sink['write']): Output {
  return new Output({ write, writeText: (text) => write(toUtf8(text)) }, (_, error) => {
    throw error;
  });
}

function flushingAfter(methods: RegExp, destination: Destination): Destination {
  const { open, close, flush } = destination;
  if (!flush) return destination;
  const flushing = outputTo((bytes) => {
    open('write').writeBytes('write', bytes);
    flush();
  });
  return new Destination((method) => (methods.test(method) ? flushing : open(method)), close, flush);
}

/** Where the text for a file's name, a file or an output goes. */
export function destinationOf(method: string, target: unknown): Destination {
  if (target instanceof Destination) return target;
  if (target instanceof PrintStream)
    return new Destination(
      (name) => target[OPEN](name),
      () => target.close(),
      () => target.flush(),
    );
  if (typeof target === 'string' || target instanceof JavaFile) return fileDestination(method, target, false);
  const stream = target as OutputStream;
  if (typeof stream?.write !== 'function')
    rejectObject(method, 'target', target, "be a file's name, a JavaFile or an output");
  const output = outputTo((bytes) => stream.write(bytes));
  return new Destination(
    () => output,
    () => stream.close(),
    () => stream.flush(),
  );
}

/** Opens a file to be written from its start or its end. */
export function fileDestination(method: string, target: string | JavaFile, appends: boolean): Destination {
  const file = openJavaFile(new JavaFile(target), (name) => createOutput(method, name, appends ? 'a' : 'w'));
  return new Destination(() => file.output, file.close);
}
