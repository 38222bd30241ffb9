// Comparing what was on show: along the way, and at the end.
import { type Both, both, type Check, type Frame, type Limit, type Run, SIDES } from '../model.js';
import { count, withCommas } from '../text.js';
import { cellSize, GRID } from '../trace/frames.js';
import { checkOf, type Finding } from './finding.js';
import { hasText, judgeDrawings, judgeExactly, sizeFinding } from './pixels.js';
import { methodOf } from './same-call.js';

/** The distance, and the levels in a cell's mean colour, that two renderers stay within. */
export function drawingTolerance(runs: Both<Run>): { distance: number; levels: number } {
  return hasText(runs) ? { distance: 0.5, levels: 24 } : { distance: 0.02, levels: 8 };
}

/** With `allowance`, a Picture's pixels may be that many levels apart. */
export function compareFrames(runs: Both<Run>, allowance: number): Check {
  const { distance, levels } = drawingTolerance(runs);
  const pairs = pairFrames(runs);
  const earlier = compareEarlier(
    pairs.filter(({ when }) => when !== 'end'),
    levels,
    allowance,
  );
  const ends: Finding[] = [];
  for (const { window, ...frames } of pairs.filter(({ when }) => when === 'end')) {
    const finding = judgeLast(frames, distance, allowance);
    if (finding?.sides) {
      const title = window === 'StdDraw' ? 'The final pictures differ' : `What ${window} shows last differs`;
      const check = checkOf('picture', title, finding, runs, (call) =>
        /^(picture|text|show)/.test(methodOf(call)),
      );
      return { ...check, difference: earlier.wrong?.difference ?? check.difference };
    }
    if (finding) ends.push(finding);
  }
  if (earlier.wrong) return earlier.wrong;

  const limits = limitsOn(runs.java, earlier.unmeasured);
  if (ends.length === 0) return { aspect: 'picture', summary: 'none', idle: true, limits };
  const last = ends.length === 1 ? ends[0].summary : count(ends.length, 'window');
  const summary = earlier.agreeing > 1 ? `${count(earlier.agreeing, 'frame')}; at the end ${last}` : last;
  return { aspect: 'picture', summary, limits };
}

/** The two sides' frames of one window at one time. One side may have none. */
type FramePair = Pick<Frame, 'window' | 'when'> & Both<Frame | undefined>;

function pairFrames(runs: Both<Run>): FramePair[] {
  const pairs = new Map<string, FramePair>();
  for (const side of SIDES) {
    for (const frame of runs[side].frames) {
      const { window, when } = frame;
      const key = `${window} ${when}`;
      pairs.set(key, { window, when, java: undefined, ts: undefined, ...pairs.get(key), [side]: frame });
    }
  }
  return [...pairs.values()];
}

/** Goes through the frames before the end, as far as the first that is wrong. One that a side lacks shows in the calls. */
function compareEarlier(
  pairs: FramePair[],
  levels: number,
  allowance: number,
): { agreeing: number; unmeasured: number; wrong?: Check } {
  const tally = { agreeing: 0, unmeasured: 0 };
  for (const { window, java, ts } of pairs) {
    if (!java || !ts) continue;
    const finding =
      window === 'Picture' ? judgePicture({ java, ts }, allowance) : judgeGrid({ java, ts }, levels);
    if (finding?.sides) return { ...tally, wrong: frameCheck({ java, ts }, finding) };
    tally[finding ? 'agreeing' : 'unmeasured']++;
  }
  return tally;
}

function limitsOn({ trace, frames }: Run, unmeasured: number): Limit[] {
  const limits: Limit[] = [];
  const shows = trace.call.filter((call) => methodOf(call) === 'show').length;
  const byCallsAlone = shows - frames.filter(({ when }) => when.startsWith('show')).length;
  if (byCallsAlone > 0) {
    const text = `${withCommas(byCallsAlone)} of ${count(shows, 'frame')} were compared by their calls alone`;
    limits.push({ text, hidesDifferences: false });
  }
  if (unmeasured > 0) {
    const text = `${count(unmeasured, 'frame')} of a Picture could not be kept, to measure how far off they are`;
    limits.push({ text, hidesDifferences: true });
  }
  return limits;
}

function frameCheck(frames: Both<Frame>, { summary, sides, advice }: Finding): Check {
  const { window, when } = frames.java;
  const [call, number] = when.split(' ');
  const which = call === 'show' ? `Frame ${number}` : `What is on show at pause ${number}`;
  const { java, ts } = both((side) => frames[side].pixels);
  return {
    aspect: 'picture',
    summary: `${call === 'show' ? 'frame' : 'at pause'} ${number}: ${summary}`,
    difference: {
      title: `${which}${window === 'StdDraw' ? '' : `, in ${window},`} differs`,
      ...both((side) => ({ place: frames[side].place, text: sides?.[side] ?? '' })),
      hints: advice ? [{ text: advice }] : [],
      moment: both((side) => frames[side].moment),
      pictures: java && ts && { java, ts },
    },
  };
}

function judgeLast(
  frames: Both<Frame | undefined>,
  tolerance: number,
  allowance: number,
): Finding | undefined {
  const { java, ts } = both((side) => frames[side]?.pixels);
  const isPicture = SIDES.some((side) => frames[side]?.window === 'Picture');
  if (java && ts)
    return isPicture ? judgeExactly({ java, ts }, allowance) : judgeDrawings({ java, ts }, tolerance);
  // A canvas that was only set up may count as shown on one side and not on the other.
  const { data = new Uint8Array() } = java ?? ts ?? {};
  if (!isPicture && isBlank(data)) return undefined;
  return {
    summary: 'only one program shows it',
    sides: both((side) => (frames[side] ? 'shows a picture' : 'shows nothing')),
  };
}

/** Until its first frame, a canvas of Java's is white in some places and transparent in others. */
function isBlank(rgba: Uint8Array): boolean {
  return rgba.every((byte, i) => byte === 255 || rgba[i | 3] === 0);
}

/** Undefined if the two are not equal, might be near enough, and were not kept. */
function judgePicture(frames: Both<Frame>, allowance: number): Finding | undefined {
  const { java, ts } = both((side) => frames[side].pixels);
  const wrongSize = sizeFinding(frames);
  if (wrongSize) return { ...wrongSize, advice: undefined };
  if (frames.java.checksum === frames.ts.checksum) return { summary: 'equal' };
  if (java && ts) return judgeExactly({ java, ts }, allowance);
  if (allowance > 0) return undefined;
  return {
    summary: 'the pixels differ',
    sides: both((side) => `has the checksum ${frames[side].checksum.toString(16)}`),
  };
}

function judgeGrid(frames: Both<Frame>, levels: number): Finding {
  const wrongSize = sizeFinding(frames);
  if (wrongSize) return wrongSize;
  const at = frames.java.grid.findIndex((mean, i) => Math.abs(mean - frames.ts.grid[i]) > levels);
  if (at < 0) return { summary: 'near enough' };
  const cell = Math.floor(at / 3);
  const [x, y] = [
    (cell % GRID) * cellSize(frames.java.width),
    Math.floor(cell / GRID) * cellSize(frames.java.height),
  ];
  return {
    summary: 'the pixels differ',
    sides: both(
      (side) =>
        `near pixel (${x}, ${y}) the mean RGB is ${frames[side].grid.subarray(3 * cell, 3 * cell + 3).join(', ')}`,
    ),
  };
}
