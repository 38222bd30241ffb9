// From a program's runs to its verdict.
import { count } from '@course/compare';
import { describeProblem } from '../problems.js';
import { codeOf, type Translation } from '../translate.js';
import { percent, shareReached } from './coverage.js';
import type { CheckedRun, Finding, LeftOut } from './model.js';

/** The cause that says most about why there was no run comes first. */
const CAUSES: LeftOut['cause'][] = ['cannot run', 'network', 'outside', 'endless', 'fails', 'unusable'];

/** The runs that prove something. */
function proofs(runs: CheckedRun[]): CheckedRun[] {
  return runs.filter(({ outcome, javaSucceeded }) => outcome === 'same' && javaSucceeded);
}

export function findingOn(
  translation: Translation,
  runs: CheckedRun[] = [],
  leftOut: LeftOut[] = [],
): Finding {
  return { translation, runs, leftOut, ...verdictOn(translation, runs, leftOut) };
}

function verdictOn(
  translation: Translation,
  runs: CheckedRun[],
  leftOut: LeftOut[],
): Pick<Finding, 'verdict' | 'summary'> {
  const { refusal } = translation;
  if (refusal) return { verdict: 'refused', summary: describeProblem(refusal) };
  const having = (outcome: CheckedRun['outcome']) => runs.filter((run) => run.outcome === outcome);
  const [different, [unfinished], undecided] = [
    having('different'),
    having('unfinished'),
    having('undecided'),
  ];
  if (different.length > 0)
    return { verdict: 'different', summary: `on ${different.length} of ${count(runs.length, 'run')}` };
  if (unfinished) return { verdict: 'not checked', summary: unfinished.remark };
  const same = proofs(runs);
  if (same.length > 0) {
    const alike = having('same').length - same.length;
    const parts = [
      `on ${count(same.length, 'run')}, reaching ${percent(shareReached(having('same'), codeOf(translation).name))} of its lines`,
      alike > 0 && `both fail alike on ${alike} more`,
      undecided.length > 0 && `${undecided.length} more could not be judged`,
    ];
    return { verdict: 'same', summary: parts.filter(Boolean).join('; ') };
  }
  const summary =
    undecided.find((run) => run.javaSucceeded)?.remark.split('\n')[0] ??
    (runs.length > 0 ? 'Java fails in every run.' : undefined) ??
    CAUSES.flatMap((cause) => leftOut.filter((each) => each.cause === cause))[0]?.why;
  return { verdict: 'not checked', summary: summary ?? 'No run was found.' };
}
