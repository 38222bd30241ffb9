import { StdAudio } from '@course/stdlib';
import { samplesOf } from '@course/stdlib/tools';
import { type Both, both, type Check, type Limit, type Run, SIDES } from '../model.js';
import { checkOf, type Finding } from './finding.js';

/** Two decoders of a file may round a sample differently, by far less than this. */
const FILE_TOLERANCE = 0.002;
/** Samples that a program computes may be rounded to the next of their 16 bits, and no further. */
const SAMPLE_TOLERANCE = 2 / 32768;
const CAPTURE_MINUTES = 30;
export const CHANNELS = ['left', 'right'] as const;

type Samples = ArrayLike<number>;

function seconds(samples: number): string {
  return `${(samples / StdAudio.SAMPLE_RATE).toFixed(2)} s`;
}

/** Compares left with left and right with right. Past its end a sound is silence. */
export function judgeSounds(
  channels: Both<[left: Samples, right: Samples]>,
  tolerance = FILE_TOLERANCE,
): Finding {
  const length = Math.max(channels.java[0].length, channels.ts[0].length);
  const isWrong = (channel: number, i: number) =>
    !(Math.abs((channels.java[channel][i] ?? 0) - (channels.ts[channel][i] ?? 0)) <= tolerance);
  for (let i = 0; i < length; i++) {
    if (!isWrong(0, i) && !isWrong(1, i)) continue;
    const channel = isWrong(0, i) ? 0 : 1;
    const isMono = SIDES.every((side) => channels[side][0][i] === channels[side][1][i]);
    const where = isMono ? '' : ` on the ${CHANNELS[channel]}`;
    const sides = both((side) => {
      const sample: number | undefined = channels[side][channel][i];
      return sample === undefined ? 'silence' : `sample ${i}${where} is ${sample.toFixed(5)}`;
    });
    return { summary: `differs${where} from ${seconds(i)}`, sides };
  }
  return { summary: seconds(channels.ts[0].length) };
}

/** Only the first `limit` seconds count, if the programs were ended there. */
export function compareSounds(runs: Both<Run>, limit: number | undefined): Check {
  const limits: Limit[] = [];
  const midi = SIDES.flatMap((side) => runs[side].trace.midi.map(({ name }) => name));
  if (midi.includes('read')) {
    limits.push({
      text: 'the samples of a MIDI file cannot match, so both programs read silence',
      hidesDifferences: true,
    });
  } else if (midi.length > 0)
    limits.push({ text: 'MIDI was matched by its calls, and not heard', hidesDifferences: false });
  if (!runs.java.wav && !runs.ts.wav) return { aspect: 'sound', summary: 'none', idle: true, limits };

  const end =
    limit && runs.java.ending.limit === 'seconds' ? Math.floor(limit * StdAudio.SAMPLE_RATE) : undefined;
  const channels = both((side) => {
    const { wav } = runs[side];
    const [left, right] = CHANNELS.map((channel) => (wav ? samplesOf(wav, channel).subarray(0, end) : []));
    return [left, right] as [Samples, Samples];
  });
  if (SIDES.some((side) => channels[side][0].length >= CAPTURE_MINUTES * 60 * StdAudio.SAMPLE_RATE)) {
    limits.push({
      text: `sound past the first ${CAPTURE_MINUTES} minutes was not heard`,
      hidesDifferences: true,
    });
  }
  const isPlay = ({ name }: { name: string }) => /^StdAudio\w*\.(play|loop)/.test(name);
  const { call, digest } = runs.java.trace;
  const playsFiles =
    digest.length > 0 || call.some((each) => isPlay(each) && typeof each.values[0] === 'string');
  const finding = judgeSounds(channels, playsFiles ? FILE_TOLERANCE : SAMPLE_TOLERANCE);
  return { ...checkOf('sound', 'The sounds differ', finding, runs, isPlay), limits };
}
