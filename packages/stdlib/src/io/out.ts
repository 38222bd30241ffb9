import { closeSync, openSync } from 'node:fs';
import { IllegalStateException } from '../java/exceptions.js';
import { fileError } from '../runtime/file-errors.js';
import { checkFileName } from '../runtime/find-file.js';
import { Output } from './output.js';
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
    const file = target.length === 0 ? undefined : create(target[0]);
    let output: Output | undefined = file?.output ?? standardOutput();
    super('Out', (method) => {
      if (output) return output;
      throw new IllegalStateException(
        `${method}: this output has been closed. Print before you call close().`,
      );
    });
    this.#close = () => {
      if (file && output) closeSync(file.descriptor);
      output = undefined;
    };
  }

  /** Closes the output. Any print after this throws `IllegalStateException`. */
  close(): void {
    this.#close();
  }
}

function create(name: string): { descriptor: number; output: Output } {
  checkFileName('new Out', name);
  const fail = (method: string, error: unknown): never => {
    throw fileError(method, 'write', name, error);
  };
  try {
    const descriptor = openSync(name, 'w');
    return { descriptor, output: new Output(descriptor, fail) };
  } catch (error) {
    return fail('new Out', error);
  }
}
