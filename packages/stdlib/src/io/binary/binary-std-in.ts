import { perRun } from '../../runtime/per-run.js';
import { withBoundMethods } from '../bound-methods.js';
import { standardBitInput } from '../standard-input.js';
import { BitInput } from './bit-input.js';
import { BitReader } from './bit-reader.js';

const current = perRun(() => ({ input: standardBitInput() }));

/** The methods of {@link BinaryStdIn}. */
export class StandardBitReader extends BitReader {
  /** Stops reading. From then on, the input is empty. */
  close(): void {
    current().input = new BitInput(() => new Uint8Array(0), 'standard input, which was closed,');
  }
}

/**
 * Reads bits from standard input: usually a pipe or a redirected file.
 *
 * ```ts
 * let ones = 0;
 * while (!BinaryStdIn.isEmpty()) if (BinaryStdIn.readBoolean()) ones++;
 * StdOut.println(ones);
 * ```
 * @namespace
 */
export const BinaryStdIn: StandardBitReader = withBoundMethods(
  new StandardBitReader('BinaryStdIn', () => current().input),
);
