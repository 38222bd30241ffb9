// Compares two sounds, sample by sample. Silence at the end does not count.
import type { Finding } from './finding.js';
import { inSeconds } from './frames.js';

const SAMPLES_PER_MS = 44.1;
const USUAL_TOLERANCE = 0.001;
const [SHOWN_BEFORE, SHOWN_AFTER] = [100, 400];

/** The samples of both channels in turn, from -1 to 1, with silence after the end. */
function samplesOf(bytes: Uint8Array): (index: number) => number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return (index) => (2 * index + 1 < bytes.length ? view.getInt16(2 * index, true) / 32768 : 0);
}

const timeOf = (index: number) => inSeconds(index / 2 / SAMPLES_PER_MS);
const audibleLength = (bytes: Uint8Array) => Math.ceil((bytes.findLastIndex((byte) => byte !== 0) + 1) / 2);

export function judgeSound(
  expected: Uint8Array,
  actual: Uint8Array,
  tolerance = USUAL_TOLERANCE,
): Finding | undefined {
  const [want, got] = [expected, actual].map(samplesOf);
  const lengths = [expected, actual].map(audibleLength);
  const end = Math.max(...lengths);
  let at = 0;
  while (at < end && Math.abs(want(at) - got(at)) <= tolerance) at++;
  if (at === end) return undefined;
  if (lengths[1] === 0)
    return { message: `The program played nothing. There should be sound from ${timeOf(at)} on.` };

  const before = Math.min(SHOWN_BEFORE, at >> 1);
  const wave = (sample: typeof want) =>
    Array.from({ length: before + SHOWN_AFTER }, (_, i) => sample(at + 2 * (i - before)));
  const [should, does] = lengths.map(timeOf);
  const remark = should === does ? '' : ` It should end at ${should}, and it ends at ${does}.`;
  return {
    message: `The sound first differs at ${timeOf(at)}: sample ${at >> 1} should be ${want(at).toFixed(4)}, but it is ${got(at).toFixed(4)}.${remark}`,
    waves: { expected: wave(want), actual: wave(got), mark: before },
  };
}
