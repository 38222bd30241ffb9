import { checkBoolean } from '../../java/checks.js';
import { closable, createNamed } from '../named-output.js';
import type { Output } from '../output.js';
import { Writer } from '../writer.js';
import { JavaFile, openJavaFile } from './java-file.js';

const OPEN: unique symbol = Symbol('open');

/** The type of `System.out` and `System.err`: the methods of {@link StdOut}, and the few more that Java has. */
export class PrintStream extends Writer {
  readonly #open: (method: string) => Output;

  /** @internal */
  constructor(owner: string, open: (method: string) => Output) {
    super(owner, open);
    this.#open = open;
  }

  /** The same as `printf`. */
  format(format: string, ...args: unknown[]): void {
    this.printf(format, ...args);
  }

  /** Prints a string, or the character with a code. */
  write(text: string | number): void {
    this.print(typeof text === 'number' ? String.fromCharCode(text) : text);
  }

  /** Prints a value, and returns this stream. */
  append(value: unknown): this {
    this.print(value);
    return this;
  }

  /** Does nothing: every call is written at once. */
  flush(): void {}

  /** Does nothing: the standard streams stay open. */
  close(): void {}

  /** @internal */
  [OPEN](method: string): Output {
    return this.#open(method);
  }
}

/** Prints to a file, as `java.io.PrintWriter` does. What it is given is in the file at once. */
export class PrintWriter extends PrintStream {
  readonly #close: () => void;

  /**
   * Creates a file, emptying any that has that name, or prints to `System.out` or `System.err`.
   * @throws FileNotFoundException if the file cannot be written
   */
  constructor(target: string | JavaFile | PrintStream, autoFlush = true) {
    checkBoolean('new PrintWriter', 'autoFlush', autoFlush);
    const { open, close } =
      target instanceof PrintStream ? closable((method) => target[OPEN](method)) : createFile(target);
    super('PrintWriter', open);
    this.#close = close;
  }

  /** Closes the output. Any print after this throws `IllegalStateException`. */
  override close(): void {
    this.#close();
  }
}

function createFile(target: string | JavaFile): ReturnType<typeof closable> {
  const file = openJavaFile(new JavaFile(target), (name) => createNamed('new PrintWriter', name));
  return closable(() => file.output, file.close);
}
