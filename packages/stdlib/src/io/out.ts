import { closable, createOutput } from './file-output.js';
import { standardOutput } from './standard-output.js';
import { Writer } from './writer.js';

/**
 * Prints to a file or standard output, with the same methods as {@link StdOut}.
 * What it is given is in the file at once, even if the program never calls `close`.
 *
 * ```ts
 * const out = new Out('squares.txt');
 * for (let i = 1; i <= 10; i++) out.println(i * i);
 * out.close();
 * ```
 */
export class Out extends Writer {
  readonly #close: () => void;

  /**
   * Creates a file, emptying any that has that name, or uses standard output if there is no argument.
   * @throws IllegalArgumentException if the file cannot be written
   */
  constructor(...target: [] | [filename: string]) {
    const file = target.length === 0 ? undefined : createOutput('new Out', target[0]);
    const output = file?.output ?? standardOutput();
    const { open, close } = closable(() => output, file?.close);
    super('Out', open);
    this.#close = close;
  }

  /** Closes the output. Any print after this throws `IllegalStateException`. */
  close(): void {
    this.#close();
  }
}
