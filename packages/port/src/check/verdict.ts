// From a file's runs to its verdict.
import { type Both, count } from '@course/compare';
import type { Attempts, CheckedRun, Finding, LeftOut, Source } from './model.js';

/** Below this share of statements, runs that all agree make a file only "partly checked". */
export const LEAST_SHARE = 0.8;
/** The cause that says most about why there was no good run comes first. */
const CAUSES: LeftOut['cause'][] = ['cannot run', 'network', 'outside', 'endless', 'fails'];

export type Judgement = Pick<Finding, 'verdict' | 'summary'>;

/** From 0 to 1: the share of the Java's statements that were reached, or of the port's if that is less. */
export function shareOf({ java, ts }: Both<Source>): number {
  return Math.min(
    ...[java, ts].map(({ statements, unreached }) => 1 - unreached.length / Math.max(statements, 1)),
  );
}

/** Rounded down, so that 100% means every statement. */
export function percent(share: number): string {
  return `${Math.floor(100 * share + 1e-9)}%`;
}

export function notChecked(summary: string): Judgement {
  return { verdict: 'not checked', summary };
}

export function verdictOn({ runs, leftOut }: Attempts, share: number, hasMain = true): Judgement {
  const having = (outcome: CheckedRun['outcome']) => runs.filter((run) => run.outcome === outcome);
  const [same, different, undecided] = [having('same'), having('different'), having('undecided')];
  if (different.length > 0)
    return { verdict: 'different', summary: `on ${different.length} of ${count(runs.length, 'run')}` };
  const [unfinished] = having('unfinished');
  if (unfinished) return notChecked(unfinished.remark);

  const [worst] = CAUSES.flatMap((cause) => leftOut.filter((each) => each.cause === cause));
  const unjudged = undecided.find(({ javaSucceeded }) => javaSucceeded) ?? undecided[0];
  const obstacle = unjudged?.remark.split('\n')[0] ?? worst?.why;
  const failures = same.filter(({ javaSucceeded, isCutShort }) => !javaSucceeded && !isCutShort);
  if (same.length === failures.length && (obstacle || same.length === 0))
    return notChecked(obstacle ?? leftOut[0]?.why ?? 'No run reached it.');

  // Neither direct calls nor failures show that the program itself works.
  const works = same.some(
    ({ javaSucceeded, trial }) => javaSucceeded && (!hasMain || trial.origin !== 'calls'),
  );
  // Runs that agree say little if Java does something else on other input that no port can match.
  const isInDoubt = unjudged?.javaSucceeded && (!hasMain || unjudged.trial.origin !== 'calls');
  const gap =
    works && !isInDoubt
      ? worst?.cause === 'cannot run' && worst.why
      : (obstacle ?? 'Its main fails in every run.');
  const parts = [
    `on ${count(same.length, 'run')}, reaching ${percent(share)} of its statements`,
    failures.length > 0 && `both fail alike in ${failures.length}`,
    undecided.length > 0 && `${undecided.length} more could not be judged`,
  ];
  const summary = [parts.filter(Boolean).join('; '), gap].filter(Boolean).join('. ');
  return { verdict: share >= LEAST_SHARE - 1e-9 && !gap ? 'same' : 'partly checked', summary };
}
