// Java's readers and writers of text, beyond BufferedReader and PrintWriter.
import { toUtf8 } from '#encoding';
import { BufferedReader } from '../../io/jdk/buffered-reader.js';
import type { JavaFile } from '../../io/jdk/java-file.js';
import {
  Destination,
  destinationOf,
  fileDestination,
  type OutputStream,
  outputTo,
  PrintStream,
  PrintWriter,
  WHEN_CLOSED,
} from '../../io/jdk/print-writer.js';
import { IOException } from '../../java/exceptions.js';
import { withJavaMessage } from '../../java/java-message.js';
import { requireString } from '../../java/null-checks.js';
import { Strings } from '../../java/text/strings.js';
import { OutputBuffer } from './buffer.js';
import { ByteArrayInputStream } from './byte-inputs.js';
import { ByteArrayOutputStream } from './byte-outputs.js';
import { FormatterClosedException } from './exceptions.js';

/**
 * Writes text to another output, as `java.io.BufferedWriter` and `OutputStreamWriter`. As in Java, the text waits in a
 * buffer, and is lost unless you call `close` or `flush`. After `close`, a write throws `IOException`.
 */
export class BufferedWriter extends PrintWriter {
  /** Takes the output to write to. */
  constructor(target: OutputStream);
  /** @internal */
  constructor(target: Destination);
  constructor(target: OutputStream | Destination) {
    super(buffered(destinationOf('new BufferedWriter', target)));
  }

  /** Ends the line. */
  newLine(): void {
    this.println();
  }

  /** @internal */
  override [WHEN_CLOSED](method: string): void {
    throw withJavaMessage(new IOException(`${method}: this output has been closed.`), 'Stream closed');
  }
}

function buffered({ open, close, flush }: Destination): Destination {
  const buffer = new OutputBuffer((bytes) => open('write').writeBytes('write', bytes));
  const output = outputTo((bytes) => buffer.add(bytes));
  const flushAll = () => {
    buffer.flush();
    flush?.();
  };
  const closeAll = () => {
    flushAll();
    close?.();
  };
  return new Destination(() => output, closeAll, flushAll);
}

/** Writes text to a file, as `java.io.FileWriter`. Call `close` at the end, or the text may be lost. */
export class FileWriter extends BufferedWriter {
  /**
   * Creates a file, emptying any that has that name unless `append` is true.
   * @throws FileNotFoundException if the file cannot be written
   */
  constructor(file: string | JavaFile, append = false) {
    super(fileDestination('new FileWriter', file, append));
  }
}

/** Gathers text in memory, as `java.io.StringWriter`. */
export class StringWriter extends PrintWriter {
  readonly #bytes: ByteArrayOutputStream;

  /** Starts empty. */
  constructor() {
    const bytes = new ByteArrayOutputStream();
    const output = outputTo((piece) => bytes.write(piece));
    super(new Destination(() => output));
    this.#bytes = bytes;
  }

  /** All that has been written. */
  override toString(): string {
    return this.#bytes.toString();
  }
}

/** Reads a string, as `java.io.StringReader`. */
export class StringReader extends BufferedReader {
  /** Takes the text to read. */
  constructor(text: string) {
    requireString('new StringReader', 'text', text);
    super(new ByteArrayInputStream(toUtf8(text)));
  }
}

/** Writes formatted text to a file, another output or a string, as `java.util.Formatter`. */
export class Formatter {
  #writer: PrintStream | undefined;

  /**
   * Creates a file, or writes to another output. With neither, `toString` gives the text.
   * @throws FileNotFoundException if the file cannot be written
   */
  constructor(target?: string | JavaFile | OutputStream) {
    this.#writer =
      target === undefined
        ? new StringWriter()
        : new PrintStream(buffered(destinationOf('new Formatter', target)));
  }

  /** Writes as `StdOut.printf` does, and returns this formatter. */
  format(format: string, ...args: unknown[]): this {
    this.#open().printf(format, ...args);
    return this;
  }

  /** Sends on what waits in its buffer. */
  flush(): void {
    this.#open().flush();
  }

  /** Closes the output. Any use after this throws `FormatterClosedException`. */
  close(): void {
    this.#writer?.close();
    this.#writer = undefined;
  }

  /** All that has been written, if it was made with no output. */
  toString(): string {
    return Strings.valueOf(this.#open());
  }

  #open(): PrintStream {
    if (this.#writer) return this.#writer;
    throw new FormatterClosedException();
  }
}
