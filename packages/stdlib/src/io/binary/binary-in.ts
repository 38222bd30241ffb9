import { openInput } from '../file-input.js';
import { standardBitInput } from '../standard-input.js';
import { BitInput } from './bit-input.js';
import { BitReader } from './bit-reader.js';

/**
 * Reads bits from a file, a URL or standard input, with the same methods as {@link BinaryStdIn}.
 *
 * ```ts
 * const input = new BinaryIn('dice.bin');
 * for (let i = 0; i < 8; i++) StdOut.println(input.readInt(3));
 * ```
 */
export class BinaryIn extends BitReader {
  /**
   * Opens a file or a URL, or standard input if there is no argument. A file is looked for in the working folder,
   * then beside the program. A download may have 128 MiB and take 30 seconds.
   * @throws IllegalArgumentException if it cannot be found, opened or fetched
   */
  constructor(...source: [] | [name: string | URL]) {
    const name = source[0] instanceof URL ? source[0].href : (source[0] as string);
    const input =
      source.length === 0
        ? standardBitInput()
        : new BitInput(openInput('new BinaryIn', name).source, `"${name}"`);
    super('BinaryIn', () => input);
  }

  /** Always true: the constructor throws for an input that does not exist. */
  exists(): boolean {
    return true;
  }
}
