// From two runs to a verdict.
import path from 'node:path';
import { explainDraws, explainUnrepeatable } from '../hints/chance.js';
import { explainEndings } from '../hints/endings.js';
import {
  type Aspect,
  type Both,
  both,
  type Check,
  type Comparison,
  type Difference,
  type Ending,
  type Hint,
  LANGUAGE,
  type Limit,
  type Reason,
  type Run,
  type Scenario,
  SIDES,
} from '../model.js';
import { DEFAULT_TIMEOUT } from '../sides/limits.js';
import { count, label } from '../text.js';
import { compareCalls } from './calls.js';
import { compareEndings, endingOf, failAlike } from './ending.js';
import { compareFiles } from './files.js';
import { compareFrames } from './frames.js';
import { compareOutput } from './output.js';
import { jpegAllowance } from './pixels.js';
import { compareSounds } from './sound.js';

const SO_FAR = 'the same as far as both got';

/** What the judge knows beside the two runs. */
export interface Case {
  files: Both<string>;
  scenario: Scenario;
  scratch: string;
}

export function judge(runs: Both<Run>, given: Case): Comparison {
  const { files, scenario } = given;
  const kept = both((side) => {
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
  const allowance = checks.some((check) => check.difference) ? jpegAllowance(runs.java, given.scratch) : 0;
  if (allowance > 0) checks = checksOn(runs, given, allowance);
  const limits = [...limitsOn(runs, scenario, allowance), ...checks.flatMap((check) => check.limits ?? [])];
  const outcome = { scenario, runs: kept, checks, limits, notes: [] };
  const withheld = (reason: Reason, obstacle?: string): Comparison => ({
    ...outcome,
    verdict: 'unknown',
    reason,
    obstacle,
  });

  const differences = checks.flatMap((check) => check.difference ?? []).sort(byMoment);
  const [first] = differences;
  const failed = SIDES.filter((side) => runs[side].ending.how === 'error');
  // Java may only be slower, if it was still behind the port when it was stopped.
  const javaIsBehind =
    runs.java.stoppedBy === 'time' &&
    differences.length === 1 &&
    checks.some(({ summary }) => summary === SO_FAR);
  if (first && !javaIsBehind) {
    first.hints = bestHints(first, runs);
    const reason =
      failed.length !== 1 ? 'differs' : failed[0] === 'java' ? 'only-java-failed' : 'only-port-failed';
    return { ...outcome, verdict: 'different', reason, first };
  }
  if (SIDES.some((side) => runs[side].stoppedBy)) {
    const opening = javaIsBehind
      ? 'Java did not end, though they agree as far as it got'
      : 'Neither program ended, though they agree as far as they got';
    return withheld('did-not-end', `${opening}.\n${endings(runs)}\n${howToBound(runs.java, scenario)}`);
  }
  if (failed.length > 0 && !failAlike(both((side): Ending => runs[side].ending))) {
    const hints = explainEndings(runs).map(({ text }) => `\n${text}`);
    return withheld(
      'unlike-failures',
      `${endings(runs)}\nAre the arguments and the input what they need?${hints.join('')}`,
    );
  }
  if (limits.some((limit) => limit.hidesDifferences)) return withheld('unseen');
  const notes =
    failed.length > 0
      ? [`They agree, but on failing. Are the arguments and the input what they need?\n${endings(runs)}`]
      : [];
  return { ...outcome, verdict: 'same', notes };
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
  ].map((check) =>
    check.difference?.unfinished ? { aspect: check.aspect, summary: SO_FAR, idle: true } : check,
  );
}

/** What was cut short or unseen in the runs as a whole. */
function limitsOn(runs: Both<Run>, { frames = 0, seconds = 0 }: Scenario, allowance: number): Limit[] {
  const { limit, error } = runs.java.ending;
  const known = (holds: unknown, text: string, hidesDifferences = false) =>
    holds ? [{ text, hidesDifferences }] : [];
  const hasFailed = SIDES.some((side) => runs[side].status !== 0 || runs[side].stderr !== '');
  return [
    ...known(
      limit,
      `they were ended after ${limit === 'frames' ? count(frames, 'frame') : count(seconds, 'second')}`,
    ),
    ...known(failAlike(both((side): Ending => runs[side].ending)), `both fail, with ${error?.classes[0]}`),
    ...known(allowance, `pixels may be ${allowance} levels apart, since the two read a JPEG differently`),
    ...known(
      SIDES.some((side) => runs[side].lackedFiles),
      'the folder is too large to copy whole, so some of its files were missing',
      hasFailed,
    ),
    ...runs.java.trace.mended.flatMap(({ name }) => known(true, name)),
    ...runs.java.trace.unseen.flatMap(({ name }) => known(true, name, true)),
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

function endings(runs: Both<Run>): string {
  const lines = SIDES.map((side) => {
    const { place, text } = endingOf(runs[side]);
    return `${place ? label(place) : LANGUAGE[side]} ${text}`;
  });
  return lines.join('\n');
}

/** Advises only a bound that this program would reach, and that it has not been given. */
function howToBound({ trace }: Run, { frames, seconds, timeout = DEFAULT_TIMEOUT }: Scenario): string {
  const makes = (methods: RegExp) => trace.call.some(({ name }) => methods.test(name));
  const advice = [
    makes(/\.show$/) && (frames ? 'give fewer --frames' : 'bound the animation with --frames'),
    makes(/\.(pause|sleep|play|enableTimer)$/) &&
      (seconds ? 'give fewer --seconds' : 'bound it by its own clock with --seconds'),
    `allow more than ${timeout} s with --timeout`,
  ];
  return `You can ${advice.filter(Boolean).join(', or ')}.`;
}

function explainInability(name: string, { ending: { error }, stderr }: Run): string {
  const classes = error?.classes ?? [];
  if (classes.includes('Missing') || classes.includes('ClassNotFoundException')) {
    return `${name} needs a class of its own name with public static void main(String[] args), or another main that Java 25 could start.`;
  }
  const advice = classes.includes('HeadlessException')
    ? '\nIt opens a window of its own, and the comparison runs without a display.'
    : classes.includes('UnsatisfiedLinkError')
      ? '\nThis JDK lacks the parts that draw. Install a full one, not a "headless" package.'
      : '';
  const said = classes.length > 0 ? error?.text : `${error?.text}\n${stderr}`;
  return `${name} could not be run:\n\n${said?.trim()}${advice}`;
}
