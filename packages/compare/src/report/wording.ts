// What the terminal and the page both say.
import path from 'node:path';
import { type Check, overallVerdict, type Pair, type PairResult, type Verdict } from '../model.js';
import { count } from '../text.js';

export const SIGNS = { same: '✓', different: '✗', unknown: '?', idle: '·' };
export const VERDICTS: Record<Verdict, string> = {
  same: 'Same',
  different: 'Different',
  unknown: 'Could not compare',
};

export function stateOf(check: Check): keyof typeof SIGNS {
  return check.difference ? 'different' : check.idle ? 'idle' : 'same';
}

export function titleOf({ files }: Pair): string {
  return `${path.basename(files.java)} and ${path.basename(files.ts)}`;
}

/** The verdict on everything, and a sentence that says how much that is. */
export function summarize(results: PairResult[]): { verdict: Verdict; sentence: string } {
  const all = results.flatMap((result) => result.comparisons);
  const verdict = overallVerdict(all);
  if (all.length === 1) {
    const sentences = {
      same: 'The port does what the original does.',
      different: 'The port does not do what the original does.',
      unknown: '',
    };
    return { verdict, sentence: sentences[verdict] };
  }
  const agreeing = results.filter(({ comparisons }) => overallVerdict(comparisons) === 'same').length;
  const scenarios = `${all.filter((each) => each.verdict === 'same').length} of ${count(all.length, 'scenario')}`;
  return { verdict, sentence: `${agreeing} of ${count(results.length, 'pair')} and ${scenarios} agree.` };
}
