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
  type Reason,
  type Run,
  type Scenario,
  SIDES,
} from '../model.js';
import { count } from '../text.js';
import { compareCalls } from './calls.js';
import { compareEndings } from './ending.js';
import { failAlike, ranOutOfRoom } from './failures.js';
import { compareFiles } from './files.js';
import { compareFrames } from './frames.js';
import { tolerancesOf } from './numbers.js';
import { describeEndings, explainInability, explainRefusal, explainUnfinished } from './obstacles.js';
import { compareOutput } from './output.js';
import { jpegAllowance } from './pixels.js';
import { comparePrompts } from './prompts.js';
import { compareSounds } from './sound.js';
import { explainChance, explainNoRoom } from './variation.js';

/** What the judge knows beside the two runs. */
export interface Case {
  files: Both<string>;
  scenario: Scenario;
  scratch: string;
  jdkVersion: string;
  /** The course's copies of library classes that Java could not be run on. */
  brokenCopies?: string[];
  /** Whether it is known that Java prints addresses, which no port can match. */
  ignoresAddresses?: boolean;
}

export function judge(runs: Both<Run>, given: Case): Comparison {
  const { files, scenario } = given;
  const kept = both((side): KeptRun => {
    const { trace: _, jpegs: __, frames, ...rest } = runs[side];
    return { ...rest, frames: frames.filter(({ when }) => when === 'end') };
  });
  const withoutChecks = {
    scenario,
    runs: kept,
    verdict: 'unknown' as const,
    checks: [],
    limits: [],
    notes: [],
  };
  const refused = SIDES.find((side) => runs[side].refused);
  if (refused) {
    const obstacle = explainRefusal(path.basename(files[refused]), runs[refused]);
    return { ...withoutChecks, reason: 'outside-files', obstacle };
  }
  const unable = SIDES.find((side) => runs[side].ending.how === 'unable');
  if (unable) {
    const obstacle = explainInability(path.basename(files[unable]), runs[unable]);
    const reason = unable === 'java' ? 'java-cannot-run' : 'port-cannot-run';
    return { ...withoutChecks, reason, obstacle };
  }

  let checks = checksOn(runs, given, 0);
  // Decoding the JPEGs again is slow, so it is done only if there is a difference that it might explain.
  const allowance = checks.some((check) => check.difference) ? jpegAllowance(runs.java, given.scratch) : 0;
  if (allowance > 0) checks = checksOn(runs, given, allowance);
  const limits = [...limitsOn(runs, given, allowance), ...checks.flatMap((check) => check.limits ?? [])];
  const verdict = verdictOn(runs, checks, limits, scenario);
  if (verdict.verdict === 'different' && agreeUntilJavaHasNoRoom(runs, given))
    return { ...withoutChecks, reason: 'java-varies', obstacle: explainNoRoom(runs.java) };
  return {
    scenario,
    runs: kept,
    checks: checks.map(withoutUnfinished),
    limits,
    notes: [],
    ...verdict,
  };
}

/** A program that runs out of stack or memory has been cut short, like one that was stopped. */
function agreeUntilJavaHasNoRoom(runs: Both<Run>, given: Case): boolean {
  if (!ranOutOfRoom(runs.java)) return false;
  const cut = both(
    (side): Run => (ranOutOfRoom(runs[side]) ? { ...runs[side], stoppedBy: 'memory' } : runs[side]),
  );
  const checks = checksOn(cut, given, 0).filter(({ aspect }) => aspect !== 'exit status');
  return checks.every(({ difference }) => !difference || difference.unfinished);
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
    return { verdict: 'different', reason: reasonFor(runs, differences), first };
  }
  if (SIDES.some((side) => runs[side].stoppedBy))
    return { verdict: 'unknown', reason: 'did-not-end', obstacle: explainUnfinished(runs, scenario) };
  const chance = runs.java.trace.chance.map(({ name }) => name);
  // They may agree by luck.
  if (chance.length > 0)
    return { verdict: 'unknown', reason: 'java-varies', obstacle: explainChance(chance) };
  if (limits.some((limit) => limit.hidesDifferences)) return { verdict: 'unknown', reason: 'unseen' };
  if (failed.length === 0) return { verdict: 'same' };
  const note = `They agree, but on failing. Are the arguments and the input what they need?\n${describeEndings(runs)}`;
  return { verdict: 'same', notes: [note] };
}

function reasonFor(runs: Both<Run>, differences: Difference[]): Reason {
  const failed = SIDES.filter((side) => runs[side].ending.how === 'error');
  const haveOneStatus = runs.java.status === runs.ts.status;
  if (failed.length > 0 && haveOneStatus && differences.length === 1 && !failAlike(runs))
    return 'unlike-failures';
  return failed.length !== 1 ? 'differs' : failed[0] === 'java' ? 'only-java-failed' : 'only-port-failed';
}

/** It is no difference that a program which was stopped had not got as far as the other. */
function withoutUnfinished(check: Check): Check {
  const { aspect, difference } = check;
  return difference?.unfinished ? { aspect, summary: 'the same as far as both got', idle: true } : check;
}

function checksOn(runs: Both<Run>, given: Case, allowance: number): Check[] {
  const { files, scenario, scratch } = given;
  const tolerances = tolerancesOf(runs.java, given.jdkVersion);
  const wasStopped = SIDES.some((side) => runs[side].stoppedBy);
  const ifEnded = (aspect: Aspect, check: () => Check): Check =>
    wasStopped ? { aspect, summary: 'not compared for a program that did not end', idle: true } : check();
  const isOutputEqual = !wasStopped && runs.java.stdout.equals(runs.ts.stdout);
  const endAlike = runs.java.status === runs.ts.status;
  return [
    (isOutputEqual && endAlike && comparePrompts(runs)) ||
      compareOutput(runs, files, tolerances, given.ignoresAddresses),
    compareCalls(runs, allowance > 0, tolerances),
    compareEndings(runs, files),
    ifEnded('picture', () => compareFrames(runs, allowance)),
    ifEnded('sound', () => compareSounds(runs, scenario.seconds)),
    ifEnded('files', () => compareFiles({ runs, allowance, scratch, tolerance: tolerances.atEnd })),
  ];
}

/** What was cut short or unseen in the runs as a whole. */
function limitsOn(runs: Both<Run>, { scenario, brokenCopies = [] }: Case, allowance: number): Limit[] {
  const { frames = 0, seconds = 0 } = scenario;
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
    ...runs.java.trace.library.flatMap(({ name }) =>
      limitIf(
        brokenCopies.includes(name),
        `the course's own ${name}.java does not compile, so another ran in its place`,
        true,
      ),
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
