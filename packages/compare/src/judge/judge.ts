// From two runs to a verdict.
import path from 'node:path';
import { explainEndings } from '../hints/endings.js';
import { explainDraws, explainUnrepeatable } from '../hints/randomness.js';
import {
  type Aspect,
  type Both,
  both,
  type Check,
  type Comparison,
  type Difference,
  type Hint,
  type KeptRun,
  type Limit,
  type Run,
  type Scenario,
  SIDES,
} from '../model.js';
import { count } from '../text.js';
import { compareCalls } from './calls.js';
import { compareEndings, failAlike } from './ending.js';
import { compareFiles } from './files.js';
import { compareFrames } from './frames.js';
import { describeEndings, explainInability, explainUnfinished, explainUnlikeFailures } from './obstacles.js';
import { compareOutput } from './output.js';
import { jpegAllowance } from './pixels.js';
import { compareSounds } from './sound.js';

/** What the judge knows beside the two runs. */
interface Case {
  files: Both<string>;
  scenario: Scenario;
  scratch: string;
}

export function judge(runs: Both<Run>, given: Case): Comparison {
  const { files, scenario } = given;
  const kept = both((side): KeptRun => {
    const { trace: _, jpegs: __, frames, ...rest } = runs[side];
    return { ...rest, frames: frames.filter(({ when }) => when === 'end') };
  });
  const unable = SIDES.find((side) => runs[side].ending.how === 'unable');
  if (unable) {
    const obstacle = explainInability(path.basename(files[unable]), runs[unable]);
    const reason = unable === 'java' ? 'java-cannot-run' : 'port-cannot-run';
    return { scenario, runs: kept, verdict: 'unknown', reason, checks: [], limits: [], notes: [], obstacle };
  }

  let checks = checksOn(runs, given, 0);
  // Decoding the JPEGs again is slow, so it is done only if there is a difference that it might explain.
  const allowance = checks.some((check) => check.difference) ? jpegAllowance(runs.java, given.scratch) : 0;
  if (allowance > 0) checks = checksOn(runs, given, allowance);
  const limits = [...limitsOn(runs, scenario, allowance), ...checks.flatMap((check) => check.limits ?? [])];
  return {
    scenario,
    runs: kept,
    checks: checks.map(withoutUnfinished),
    limits,
    notes: [],
    ...verdictOn(runs, checks, limits, scenario),
  };
}

function verdictOn(
  runs: Both<Run>,
  checks: Check[],
  limits: Limit[],
  scenario: Scenario,
): Pick<Comparison, 'verdict'> & Partial<Comparison> {
  const all = checks.flatMap((check) => check.difference ?? []);
  const differences = all.filter(({ unfinished }) => !unfinished).sort(byMoment);
  const failed = SIDES.filter((side) => runs[side].ending.how === 'error');
  // Java may only be slower, if it was still behind the port when it was stopped. The one difference is then the exit status.
  const javaIsBehind =
    runs.java.stoppedBy === 'time' && !runs.ts.stoppedBy && differences.length === 1 && all.length > 1;
  if (differences.length > 0 && !javaIsBehind) {
    const [first] = differences;
    first.hints = bestHints(first, runs);
    const reason =
      failed.length !== 1 ? 'differs' : failed[0] === 'java' ? 'only-java-failed' : 'only-port-failed';
    return { verdict: 'different', reason, first };
  }
  if (SIDES.some((side) => runs[side].stoppedBy))
    return { verdict: 'unknown', reason: 'did-not-end', obstacle: explainUnfinished(runs, scenario) };
  if (failed.length > 0 && !failAlike(runs))
    return { verdict: 'unknown', reason: 'unlike-failures', obstacle: explainUnlikeFailures(runs) };
  if (limits.some((limit) => limit.hidesDifferences)) return { verdict: 'unknown', reason: 'unseen' };
  if (failed.length === 0) return { verdict: 'same' };
  const note = `They agree, but on failing. Are the arguments and the input what they need?\n${describeEndings(runs)}`;
  return { verdict: 'same', notes: [note] };
}

/** It is no difference that a program which was stopped had not got as far as the other. */
function withoutUnfinished(check: Check): Check {
  const { aspect, difference } = check;
  return difference?.unfinished ? { aspect, summary: 'the same as far as both got', idle: true } : check;
}

function checksOn(runs: Both<Run>, { files, scenario, scratch }: Case, allowance: number): Check[] {
  const wasStopped = SIDES.some((side) => runs[side].stoppedBy);
  const ifEnded = (aspect: Aspect, check: () => Check): Check =>
    wasStopped ? { aspect, summary: 'not compared for a program that did not end', idle: true } : check();
  return [
    compareOutput(runs, files),
    compareCalls(runs, allowance > 0),
    compareEndings(runs, files),
    ifEnded('picture', () => compareFrames(runs, allowance)),
    ifEnded('sound', () => compareSounds(runs, scenario.seconds)),
    ifEnded('files', () => compareFiles({ runs, allowance, scratch })),
  ];
}

/** What was cut short or unseen in the runs as a whole. */
function limitsOn(runs: Both<Run>, { frames = 0, seconds = 0 }: Scenario, allowance: number): Limit[] {
  const { limit, error } = runs.java.ending;
  const limitIf = (holds: unknown, text: string, hidesDifferences = false) =>
    holds ? [{ text, hidesDifferences }] : [];
  const hasFailed = SIDES.some((side) => runs[side].status !== 0 || runs[side].stderr !== '');
  return [
    ...limitIf(
      limit,
      `they were ended after ${limit === 'frames' ? count(frames, 'frame') : count(seconds, 'second')}`,
    ),
    ...limitIf(failAlike(runs), `both fail, with ${error?.classes[0]}`),
    ...limitIf(allowance, `pixels may be ${allowance} levels apart, since the two read a JPEG differently`),
    ...limitIf(
      SIDES.some((side) => runs[side].lackedFiles),
      'the folder is too large to copy whole, so some of its files were missing',
      hasFailed,
    ),
    ...runs.java.trace.patched.flatMap(({ name }) => limitIf(true, name)),
    ...runs.java.trace.unseen.flatMap(({ name }) => limitIf(true, name, true)),
  ];
}

/** Chooses among the explanations of the first difference. */
function bestHints(first: Difference, runs: Both<Run>): Hint[] {
  const failed = SIDES.filter((side) => runs[side].stoppedBy || runs[side].ending.how === 'error');
  if (failed.some((side) => !Number.isFinite(first.moment?.[side]))) return explainEndings(runs);
  if (first.hints.some((hint) => hint.isCertain)) return first.hints;
  // After an extra draw every value is wrong, and guesses from those values would mislead.
  const candidates = [explainDraws(runs, first.moment), explainUnrepeatable(first), first.hints];
  return candidates.find((hints) => hints.length > 0) ?? [];
}

/** Output, calls and frames go by when they happened. The rest follow from them, so they come after. */
function byMoment({ moment: a }: Difference, { moment: b }: Difference): number {
  if (!a || !b) return Number(!a) - Number(!b);
  return a.java - b.java || a.ts - b.ts || 0;
}
