import { explainValues } from '../hints/values.js';
import {
  type Both,
  both,
  type Check,
  type Difference,
  type Hint,
  LANGUAGE,
  type Limit,
  type Run,
  SIDES,
} from '../model.js';
import { count, withCommas } from '../text.js';
import { BUDGET, type Entry, isFull } from '../trace/format.js';
import { nothingMore } from './ending.js';
import type { Tolerance, Tolerances } from './numbers.js';
import {
  areSameCall,
  canonical,
  firstWrongArgument,
  firstWrongElement,
  isPixelCall,
  methodOf,
  numbersIn,
} from './same-call.js';
import { spellCall } from './spell-call.js';

const LOOK_AHEAD = 24;

/** With `skipsPixels`, the calls that set one pixel are left to the comparison of pictures. */
export function compareCalls(runs: Both<Run>, skipsPixels: boolean, tolerances: Tolerances): Check {
  const aspect = 'calls';
  const calls = both((side) => runs[side].trace.call.filter((call) => !(skipsPixels && isPixelCall(call))));
  const shared = Math.min(calls.java.length, calls.ts.length);
  let index = 0;
  const leewayAt = (at: number) => tolerances.atMoment(calls.java[at]?.moment ?? Infinity);
  while (index < shared && areSameCall(calls.java[index], calls.ts[index], leewayAt(index))) index++;

  const exhausted = SIDES.filter((side) => index === calls[side].length);
  if (exhausted.length === 2 || exhausted.some((side) => runs[side].trace.digest.length > 0)) {
    return { aspect, summary: index ? count(index, 'call') : 'none', idle: !index, limits: limitsOn(runs) };
  }

  const call = both((side): Entry | undefined => calls[side][index]);
  const frame = framesIn(calls.java.slice(0, index));
  const difference: Difference = {
    title: `Call ${withCommas(index + 1)}${frame ? `, after ${count(frame, 'frame')},` : ''} differs`,
    ...both((side) =>
      call[side] ? { place: call[side].place, ...spellCall(call[side], side) } : nothingMore(runs[side]),
    ),
    hints: explainSequence(runs, calls, index, tolerances.atEnd),
    moment: both((side) => call[side]?.moment ?? Infinity),
    unfinished: exhausted.some((side) => runs[side].stoppedBy),
  };
  if (call.java && call.ts && canonical(call.java).name === canonical(call.ts).name) {
    pointAtArgument(difference, { java: call.java, ts: call.ts }, leewayAt(index));
  }
  return { aspect, summary: `differ at call ${withCommas(index + 1)}`, difference };
}

/** What the traces had no room for. */
function limitsOn(runs: Both<Run>): Limit[] {
  const limits: Limit[] = [];
  if (isFull(runs.java.trace, 'detail')) {
    const text = `single pixels and samples past the first ${withCommas(BUDGET.detail)} were compared in the picture and the sound, not as calls`;
    limits.push({ text, hidesDifferences: false });
  }
  const { java, ts } = both((side) => {
    const [calls = 0, checksum] = runs[side].trace.digest[0]?.values ?? [];
    return { calls: Number(calls), checksum };
  });
  const last = `the last ${count(Math.max(java.calls, ts.calls), 'call')}`;
  if (java.calls !== ts.calls || java.checksum !== ts.checksum) {
    limits.push({ text: `${last} could not be traced, and their checksums differ`, hidesDifferences: true });
  } else if (java.calls > 0) {
    limits.push({ text: `${last} were compared by a checksum, to seven digits`, hidesDifferences: false });
  }
  return limits;
}

function framesIn(calls: Entry[]): number {
  return calls.filter((call) => methodOf(call) === 'show').length;
}

/** The method is the same on both sides, so an argument is not. */
function pointAtArgument(difference: Difference, call: Both<Entry>, tolerance: Tolerance): void {
  const plain = both((side) => canonical(call[side]));
  const argument = firstWrongArgument(plain.java, plain.ts, tolerance);
  const [left, right] = SIDES.map((side) => numbersIn(plain[side].values[argument]));
  const element = left && right ? firstWrongElement(left, right, tolerance) : 0;
  difference.title += ` in argument ${argument + 1}`;
  if (left && right) difference.title += `, at index ${element}`;
  if (left && right && left.length !== right.length)
    difference.title += ` (lengths ${left.length} and ${right.length})`;
  for (const side of SIDES) {
    const isAsWritten = call[side].values.length === plain[side].values.length;
    Object.assign(difference[side], spellCall(call[side], side, isAsWritten ? argument : -1, element));
  }
  const values =
    left && right
      ? { java: left[element], ts: right[element] }
      : both((side) => plain[side].values[argument]);
  if (difference.hints.length === 0)
    difference.hints = explainValues(
      values,
      both((side) => call[side].place),
    );
}

/** Tells a call that was moved, left out or added from one that is merely wrong. */
function explainSequence(runs: Both<Run>, calls: Both<Entry[]>, index: number, tolerance: Tolerance): Hint[] {
  const next = both((side) => calls[side].slice(index, index + LOOK_AHEAD));
  if (calls.java.length === calls.ts.length) {
    const areSwapped = next.java.some((_, last) =>
      isReordering(next.java.slice(0, last + 1), next.ts.slice(0, last + 1), tolerance),
    );
    const text =
      'Both make these calls, but in a different order. What is drawn later covers what was drawn before.';
    return areSwapped ? [{ text, isCertain: true }] : [];
  }
  // Totals mean nothing if either was cut short.
  const isCutShort = ({ stoppedBy, trace }: Run) =>
    stoppedBy || trace.digest.length > 0 || isFull(trace, 'detail');
  if (runs.java.status !== runs.ts.status || isCutShort(runs.java) || isCutShort(runs.ts)) return [];

  const frames = both((side) => framesIn(calls[side]));
  const [more, fewer] = calls.java.length > calls.ts.length ? SIDES : SIDES.toReversed();
  const isSkipped = next[more].some((call) => next[fewer][0] && areSameCall(call, next[fewer][0], tolerance));
  if (!isSkipped && next[fewer].length > 0 && next.java[0]?.name === next.ts[0]?.name) return [];
  const tally =
    frames.java === frames.ts
      ? `Java makes ${count(calls.java.length, 'call')} in all, and TypeScript ${withCommas(calls.ts.length)}.`
      : `Java shows ${count(frames.java, 'frame')}, and TypeScript ${frames.ts}.`;
  return [
    {
      text: `${tally} Look for a call that is missing in ${LANGUAGE[fewer]}, or a loop whose bounds differ.`,
      isCertain: isSkipped,
    },
  ];
}

function isReordering(a: Entry[], b: Entry[], tolerance: Tolerance): boolean {
  const unmatched = [...b];
  return a.every((call) => {
    const match = unmatched.findIndex((other) => areSameCall(call, other, tolerance));
    if (match >= 0) unmatched.splice(match, 1);
    return match >= 0;
  });
}
