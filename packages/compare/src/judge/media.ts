// Comparing pictures and sounds.
import { StdAudio } from '@course/stdlib';
import { comparePixels, type Pixels, pixelsOf, samplesOf } from '@course/stdlib/tools';
import { type Aspect, type Both, both, type Check, type Difference, type Run } from '../model.js';
import { count } from '../text.js';
import type { Entry } from '../trace/format.js';

/** Two decoders may round a sample differently, by far less than this. */
const SAMPLE_TOLERANCE = 0.002;

/** The distance that two renderers stay within. They hint glyphs differently, so text needs more room. */
export function pictureTolerance({ ts }: Both<Run>): number {
  return ts.trace.call.some(({ name }) => name.startsWith('StdDraw.text')) ? 0.5 : 0.02;
}

/** What was found, or what each side has if they differ. */
export interface Finding {
  summary: string;
  sides?: Both<string>;
  advice?: string;
}

export function judgePictures(pixels: Both<Pixels>, tolerance: number): Finding {
  const size = both((side) => `${pixels[side].width}×${pixels[side].height}`);
  if (size.java !== size.ts) {
    const isHalf = 2 * pixels.java.width === pixels.ts.width && 2 * pixels.java.height === pixels.ts.height;
    const advice = isHalf
      ? { advice: 'Older copies of the library save at half this size. Try --edition classic.' }
      : {};
    return { summary: 'the sizes differ', sides: both((side) => `${size[side]} pixels`), ...advice };
  }
  const { distance, wrongPixels, mask } = comparePixels(pixels.java, pixels.ts);
  const summary = `${size.java}, distance ${distance.toFixed(3)} (limit ${tolerance})`;
  if (distance <= tolerance) return { summary };
  const first = mask.indexOf(1);
  const where = `pixel (${first % pixels.java.width}, ${Math.floor(first / pixels.java.width)})`;
  return {
    summary: `${summary}, ${count(wrongPixels, 'wrong pixel')}`,
    sides: both(
      (side) => `${where} is RGBA ${pixels[side].data.subarray(4 * first, 4 * first + 4).join(', ')}`,
    ),
  };
}

export function judgeSounds(samples: Both<ArrayLike<number>>): Finding {
  const seconds = (index: number) => `${(index / StdAudio.SAMPLE_RATE).toFixed(2)} s`;
  const length = Math.max(samples.java.length, samples.ts.length);
  for (let i = 0; i < length; i++) {
    if (Math.abs((samples.java[i] ?? 0) - (samples.ts[i] ?? 0)) <= SAMPLE_TOLERANCE) continue;
    const sides = both((side) =>
      i < samples[side].length ? `sample ${i} is ${samples[side][i].toFixed(4)}` : 'silence',
    );
    return { summary: `differs from ${seconds(i)}`, sides };
  }
  return { summary: seconds(samples.ts.length) };
}

/** Turns a finding into a check, placed at each side's last call of the kind that could have caused it. */
export function checkOf(
  aspect: Aspect,
  title: string,
  finding: Finding,
  runs: Both<Run>,
  isCause: (call: Entry) => boolean,
): Check {
  const { summary, sides, advice } = finding;
  const difference: Difference | undefined = sides && {
    title,
    ...both((side) => ({ place: runs[side].trace.call.findLast(isCause)?.place, text: sides[side] })),
    hints: advice ? [{ text: advice }] : [],
  };
  return { aspect, summary, difference };
}

export function comparePictures(runs: Both<Run>): Check {
  const { java, ts } = both((side) => runs[side].png);
  // A canvas that was only set up may count as shown on one side and not on the other.
  const isBlank = (png: Buffer | undefined) => !png || pixelsOf(png).data.every((byte) => byte === 255);
  if (!(java && ts) && isBlank(java ?? ts)) return { aspect: 'picture', summary: 'none', idle: true };
  const finding: Finding =
    java && ts
      ? judgePictures({ java: pixelsOf(java), ts: pixelsOf(ts) }, pictureTolerance(runs))
      : {
          summary: 'only one program shows one',
          sides: both((side) => (runs[side].png ? 'shows a picture' : 'shows nothing')),
        };
  const advice =
    finding.advice ??
    'If the calls agree, look at the image files and fonts that they name. --report shows both pictures.';
  return checkOf('picture', 'The final pictures differ', { ...finding, advice }, runs, ({ name }) =>
    /\.(picture|text|show)/.test(name),
  );
}

export function compareSounds(runs: Both<Run>): Check {
  if (!runs.java.wav && !runs.ts.wav) return { aspect: 'sound', summary: 'none', idle: true };
  const finding = judgeSounds(both((side) => (runs[side].wav ? samplesOf(runs[side].wav) : [])));
  return checkOf('sound', 'The sounds differ', finding, runs, ({ name }) =>
    /^StdAudio\.(play|loop)/.test(name),
  );
}
