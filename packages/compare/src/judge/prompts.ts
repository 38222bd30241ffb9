// Two programs may print the same bytes, and yet one asks its question only after it has waited for the answer.
import { type Both, both, type Check, type Evidence, type Run, SIDES } from '../model.js';
import { type Entry, isFull } from '../trace/format.js';
import { excerpt } from './output.js';

const printedBefore = (read: Entry) => Number(read.values[0]);

/** Compares what had been printed when each line of input was wanted. The two outputs must be equal. */
export function comparePrompts(runs: Both<Run>): Check | undefined {
  const reads = both((side) => runs[side].trace.input);
  const isSeen = (index: number) =>
    SIDES.every((side) => index < reads[side].length || !isFull(runs[side].trace, 'input'));
  // What Java holds back in a writer of its own, the port may show sooner.
  const mayBeSooner = runs.java.trace.buffers.length > 0;
  for (let index = 0; index < Math.max(reads.java.length, reads.ts.length) && isSeen(index); index++) {
    const read = both((side): Entry | undefined => reads[side][index]);
    if (read.java && read.ts) {
      const ahead = printedBefore(read.ts) - printedBefore(read.java);
      if (ahead === 0 || (ahead > 0 && mayBeSooner)) continue;
    }
    return differenceAt(index, read, runs);
  }
  return undefined;
}

function differenceAt(index: number, read: Both<Entry | undefined>, runs: Both<Run>): Check {
  const evidence = both((side): Evidence => {
    const entry = read[side];
    if (!entry) return { text: 'never waits for it' };
    const printed = runs[side].stdout.toString('latin1', 0, printedBefore(entry));
    const text = printed ? excerpt(printed, printed.length, 0).text : 'nothing';
    return { place: entry.place, text: `waits for it after printing ${text}` };
  });
  const hint =
    'Someone at the keyboard would see the difference. Read and print in the same order as the original.';
  return {
    aspect: 'output',
    summary: `comes in another order with line ${index + 1} of the input`,
    difference: {
      title: `The wait for line ${index + 1} of the input differs`,
      ...evidence,
      hints: [{ text: hint, isCertain: true }],
      moment: both((side) => read[side]?.moment ?? Number.MAX_VALUE),
    },
  };
}
