// From two runs to a verdict.
import path from 'node:path';
import {
  type Aspect,
  type Both,
  both,
  type Check,
  type Comparison,
  type Difference,
  type Hint,
  LANGUAGE,
  type Run,
  type Scenario,
  SIDES,
} from '../model.js';
import { label } from '../text.js';
import { compareCalls } from './calls.js';
import { explainDraws, explainUnrepeatable } from './chance.js';
import { compareEndings, endingOf } from './ending.js';
import { compareFiles } from './files.js';
import { comparePictures, compareSounds } from './media.js';
import { compareOutput } from './output.js';

/** What the judge knows beside the two runs. */
export interface Case {
  files: Both<string>;
  scenario: Scenario;
  /** Whether Java ran on the course's own library, whose calls cannot be seen. */
  usesCourseLibrary: boolean;
  scratch: string;
}

export function judge(runs: Both<Run>, { files, scenario, usesCourseLibrary, scratch }: Case): Comparison {
  const outcome = { scenario, runs: both((side) => ({ ...runs[side], trace: undefined })) };
  const unable = SIDES.find((side) => runs[side].trace.end[0]?.name === 'unable');
  if (unable) {
    const obstacle = explainInability(path.basename(files[unable]), `${runs[unable].trace.end[0].values[0]}`);
    return { ...outcome, verdict: 'unknown', checks: [], notes: [], obstacle };
  }

  const stopped = SIDES.filter((side) => runs[side].stoppedBy);
  const skip = (aspect: Aspect, reason: string): Check => ({
    aspect,
    summary: `not compared ${reason}`,
    idle: true,
  });
  const ifTraced = (aspect: Aspect) => (usesCourseLibrary ? skip(aspect, 'with --stdlib') : undefined);
  const ifEnded = (aspect: Aspect) =>
    stopped.length > 0 ? skip(aspect, 'for a program that did not end') : undefined;
  const ending = compareEndings(runs, files);
  const checks = [
    compareOutput(runs, files),
    ifTraced('calls') ?? compareCalls(runs),
    ending,
    ifEnded('picture') ?? comparePictures(runs),
    ifTraced('sound') ?? ifEnded('sound') ?? compareSounds(runs),
    ifEnded('files') ?? compareFiles(runs, scratch),
  ].map((check) =>
    check.difference?.unfinished
      ? { aspect: check.aspect, summary: 'the same as far as both got', idle: true }
      : check,
  );

  const [first] = checks.flatMap((check) => check.difference ?? []).sort(byMoment);
  if (first) {
    first.hints = bestHints(first, runs, usesCourseLibrary ? [] : explainDraws(runs, first.moment), ending);
    if (first.hints.length === 0) first.hints = explainUnrepeatable(files);
    return { ...outcome, verdict: 'different', checks, first, notes: [] };
  }
  if (stopped.length > 0) {
    const obstacle = `Neither program ended, though they agree as far as they got.\n${endings(runs)}\nBound an animation with --frames, or allow more than ${scenario.timeout} s with --timeout.`;
    return { ...outcome, verdict: 'unknown', checks, notes: [], obstacle };
  }
  const crashed = SIDES.some((side) => runs[side].trace.end[0]?.name === 'error');
  const notes = crashed
    ? [`They agree, but on failing. Are the arguments and the input what they need?\n${endings(runs)}`]
    : [];
  return { ...outcome, verdict: 'same', checks, notes };
}

/** Chooses among the explanations of the first difference. */
function bestHints(first: Difference, runs: Both<Run>, draws: Hint[], ending: Check): Hint[] {
  const failed = SIDES.filter((side) => runs[side].stoppedBy || runs[side].trace.end[0]?.name === 'error');
  const failedFirst = failed.some((side) => !Number.isFinite(first.moment?.[side]));
  if (failedFirst && ending.difference) return ending.difference.hints;
  // After an extra draw every value is wrong, and guesses from those values would mislead.
  return draws.length === 0 || first.hints.some((hint) => hint.isCertain) ? first.hints : draws;
}

/** Output and calls go by when they happened. The rest follow from them, so they come after. */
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

function explainInability(name: string, error: string): string {
  if (/NoSuchMethodException|ClassNotFoundException/.test(error)) {
    return `${name} needs a class of its own name with public static void main(String[] args).`;
  }
  const advice = /HeadlessException/.test(error)
    ? '\nIt opens a window of its own, and the comparison runs without a display.'
    : /UnsatisfiedLinkError/.test(error)
      ? '\nThis JDK lacks the parts that draw. Install a full one, not a "headless" package.'
      : '';
  return `${name} could not be run:\n\n${error.trim()}${advice}`;
}
