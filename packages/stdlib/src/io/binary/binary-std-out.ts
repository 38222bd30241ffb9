import { beforeConsoleOutput } from '#streams';
import { perRun } from '../../runtime/per-run.js';
import { withBoundMethods } from '../bound-methods.js';
import { standardOutput } from '../standard-output.js';
import { BitOutput } from './bit-output.js';
import { BitWriter } from './bit-writer.js';

/** The bits for standard output, shared by BinaryStdOut and `new BinaryOut()`. They go out ahead of any later text. */
export const standardBitOutput: () => BitOutput = perRun(() => {
  const bits = new BitOutput(standardOutput(), 'BinaryStdOut');
  standardOutput().beforeText = () => bits.send();
  beforeConsoleOutput(() => standardOutput().beforeText?.());
  return bits;
});

/**
 * Writes bits to standard output: usually a pipe or a redirected file.
 * Whole bytes stay in order with what `StdOut` and `console.log` print.
 *
 * ```ts
 * BinaryStdOut.write(true); // 1 bit
 * BinaryStdOut.write(5, 3); // 3 bits
 * BinaryStdOut.write('A'); // 8 bits
 * BinaryStdOut.close();
 * ```
 * @namespace
 */
export const BinaryStdOut: BitWriter = withBoundMethods(
  new BitWriter('BinaryStdOut', {
    open: standardBitOutput,
    close: () => standardBitOutput().flush(),
    cutsNegatives: false,
  }),
);
