// Compares two animations by what is on show at each moment, however many calls of show it took.
import type { Tolerance } from '../assignment/format.js';
import type { Finding } from './finding.js';
import { judgeImage, judgeWindowCount } from './pictures.js';
import type { Recording, Window } from './recording.js';

type Frames = Window['frames'];

export const inSeconds = (milliseconds: number): string => `${Number((milliseconds / 1000).toFixed(3))} s`;

/** The frames that stay for some time, and the last. */
export function lasting(frames: Frames): Frames {
  return frames.filter(({ time }, i) => time !== frames[i + 1]?.time);
}

/** The index of the frame on show at a time, or -1 before the first. */
function indexAt(frames: Frames, time: number): number {
  let [low, high] = [-1, frames.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (frames[middle].time <= time) low = middle;
    else high = middle;
  }
  return low;
}

/** The frames that are on show within `slack` of a time, the likeliest first. */
function indexesNear(frames: Frames, time: number, slack: number): number[] {
  const [first, last] = [Math.max(0, indexAt(frames, time - slack)), indexAt(frames, time + slack)];
  const offBy = (i: number) => Math.abs(frames[i].time - time);
  return Array.from({ length: last - first + 1 }, (_, i) => first + i).sort((a, b) => offBy(a) - offBy(b));
}

/** Each frame of either side must be on show on the other, at about the time when it appears. */
function judgeWindow(
  expected: Window,
  actual: Window,
  end: number,
  slack: number,
  tolerance?: Tolerance,
): Finding | undefined {
  const [wanted, shown] = [lasting(expected.frames), lasting(actual.frames)];
  const moments = [
    ...wanted.map(({ time }, i) => ({ time, pairs: indexesNear(shown, time, slack).map((j) => [i, j]) })),
    ...shown
      .map(({ time }, j) => ({ time, pairs: indexesNear(wanted, time, slack).map((i) => [i, j]) }))
      .filter(({ pairs }) => pairs.length > 0),
  ].filter(({ time }) => time <= end + slack);
  const matched = new Set<string>();
  for (const { time, pairs } of moments.sort((a, b) => a.time - b.time)) {
    if (pairs.length === 0)
      return { message: `At ${inSeconds(time)} the first frame should be on show, but there is none yet.` };
    let finding: Finding | undefined;
    const isMatched = pairs.some(([i, j]) => {
      if (matched.has(`${i} ${j}`)) return true;
      const subject = `At ${inSeconds(time)}, when frame ${i + 1} is due, the picture`;
      const difference = judgeImage(subject, wanted[i].image, shown[j].image, {
        isCanvas: expected.isCanvas,
        tolerance,
      });
      if (!difference) matched.add(`${i} ${j}`);
      else finding ??= { ...difference, message: difference.message + paceRemark(wanted, shown, i, j) };
      return !difference;
    });
    if (!isMatched) return finding;
  }
  return undefined;
}

/** If one side is a frame ahead, the pause is the likely cause. */
function paceRemark(wanted: Frames, shown: Frames, i: number, j: number): string {
  const index = Math.min(i, j);
  const [want, got] = [wanted, shown].map((frames) => frames[index + 1]?.time - frames[index].time);
  return i !== j && want && got && want !== got
    ? ` Frame ${index + 1} should stay for ${want} ms, but it stays for ${got} ms.`
    : '';
}

export function judgeFrames(
  expected: Recording,
  actual: Recording,
  tolerance: Tolerance | undefined,
): Finding | undefined {
  const slack = tolerance?.time ?? 1;
  const end = Math.min(expected.time, actual.time);
  for (const [i, window] of expected.windows.slice(0, actual.windows.length).entries()) {
    const finding = judgeWindow(window, actual.windows[i], end, slack, tolerance);
    if (finding) return finding;
  }
  const wrongCount = judgeWindowCount(expected.windows, actual.windows);
  if (wrongCount || Math.abs(expected.time - actual.time) <= slack) return wrongCount;
  return {
    message: `The animation should last ${inSeconds(expected.time)}, but it lasts ${inSeconds(actual.time)}.`,
  };
}
