import { notice } from '../../runtime/standard-streams.js';
import { createOutput } from '../file-output.js';
import { standardBitOutput } from './binary-std-out.js';
import { BitOutput } from './bit-output.js';
import { type BitTarget, BitWriter } from './bit-writer.js';

/**
 * Writes bits to a file or standard output, with the same methods as {@link BinaryStdOut}.
 *
 * ```ts
 * const out = new BinaryOut('dice.bin');
 * for (let i = 0; i < 8; i++) out.write(StdRandom.uniformInt(6), 3);
 * out.close();
 * ```
 */
export class BinaryOut extends BitWriter {
  /**
   * Creates a file, emptying any that has that name, or uses standard output if there is no argument.
   * @throws IllegalArgumentException if the file cannot be written
   */
  constructor(...target: [] | [filename: string]) {
    super('BinaryOut', target.length === 0 ? toStandardOutput() : toFile(target[0]));
  }
}

function toStandardOutput(): BitTarget {
  return { open: standardBitOutput, close: () => standardBitOutput().flush(), cutsNegatives: true };
}

function toFile(name: string): BitTarget {
  const file = createOutput('new BinaryOut', name);
  let bits: BitOutput | undefined = new BitOutput(file.output, 'BinaryOut');
  return {
    open(method) {
      // Java says nothing, and loses the bits.
      if (!bits && method !== 'BinaryOut.flush') {
        notice(`Warning: ${method} wrote nothing, because "${name}" has been closed.`);
      }
      return bits;
    },
    close() {
      const last = bits;
      bits = undefined;
      try {
        last?.close();
      } finally {
        if (last) file.close();
      }
    },
    cutsNegatives: true,
  };
}
