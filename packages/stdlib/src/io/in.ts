import { IllegalStateException } from '../java/exceptions.js';
import { openInput } from './file-input.js';
import { Reader } from './reader.js';
import { standardTokenizer } from './standard-input.js';
import { Tokenizer } from './tokenizer.js';

/**
 * Reads numbers, words and lines from a file, a URL or standard input, with the same methods as {@link StdIn}.
 *
 * ```ts
 * const input = new In('scores.txt');
 * while (!input.isEmpty()) StdOut.println(input.readInt());
 * input.close();
 * ```
 */
export class In extends Reader {
  readonly #close: () => void;

  /**
   * Opens a file or a URL, or standard input if there is no argument. A file is looked for in the working folder,
   * then beside the program. A download may have 128 MiB and take 30 seconds.
   * @throws IllegalArgumentException if it cannot be found, opened or fetched
   */
  constructor(...source: [] | [name: string | URL]) {
    const name = source[0] instanceof URL ? source[0].href : (source[0] as string);
    const opened = source.length === 0 ? undefined : openInput('new In', name);
    let tokenizer: Tokenizer | undefined = opened
      ? new Tokenizer(opened.source, `"${name}"`)
      : standardTokenizer();
    super((call) => {
      if (tokenizer) return tokenizer.calledBy('In', call);
      throw new IllegalStateException(
        `In.${call}: this input has been closed. Read it before you call close().`,
      );
    });
    this.#close = () => {
      tokenizer = undefined;
      opened?.close?.();
    };
  }

  /** Always true, as in Java: the constructor throws for an input that does not exist. */
  exists(): boolean {
    return true;
  }

  /** Closes the input. Any read after this throws `IllegalStateException`. */
  close(): void {
    this.#close();
  }

  /**
   * All the ints in a file or at a URL, or on standard input if there is no argument.
   * @deprecated Use `new In(name).readAllInts()`.
   * @throws IllegalArgumentException if it cannot be opened, or a token is not an int
   */
  static readInts(...source: [] | [name: string | URL]): number[] {
    return new In(...source).readAllInts();
  }

  /**
   * All the numbers in a file or at a URL, or on standard input if there is no argument.
   * @deprecated Use `new In(name).readAllDoubles()`.
   * @throws IllegalArgumentException if it cannot be opened, or a token is not a number
   */
  static readDoubles(...source: [] | [name: string | URL]): number[] {
    return new In(...source).readAllDoubles();
  }

  /**
   * All the tokens in a file or at a URL, or on standard input if there is no argument.
   * @deprecated Use `new In(name).readAllStrings()`.
   * @throws IllegalArgumentException if it cannot be opened
   */
  static readStrings(...source: [] | [name: string | URL]): string[] {
    return new In(...source).readAllStrings();
  }
}
