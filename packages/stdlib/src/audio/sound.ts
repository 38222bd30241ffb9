import { synthesise } from '#synthesiser';
import { isTune, type Tune } from './midi/tune.js';
import { numberArray } from './number-array.js';
import { SAMPLE_RATE, type Side, type Stereo } from './samples.js';

/** What a file plays as: its samples, or a tune that is synthesised as it goes. */
export type Sound = Stereo | Tune;

/** Gives a number of a sound's frames from a position. Each call starts where the last one ended, or else at 0. */
export type FrameReader = (position: number, count: number) => Stereo;

/** How many frames a sound lasts. */
export function framesOf(sound: Sound): number {
  return isTune(sound) ? sound.frames : sound.length / 2;
}

/** The memory that a sound takes. */
export function memoryOf(sound: Sound): number {
  return (isTune(sound) ? sound.messages : sound).byteLength;
}

/** A reader for one playing of a sound. */
export function readerOf(sound: Sound): FrameReader {
  if (!isTune(sound)) return (position, count) => sound.subarray(2 * position, 2 * (position + count));
  let render: ((count: number) => Stereo) | undefined;
  return (position, count) => {
    if (position === 0 || !render) render = synthesise(sound);
    return render(count);
  };
}

/** A whole tune as `read` gives it: one side, or else the average of both, cut to 16 bits. */
export function samplesOfTune(tune: Tune, side?: Side): number[] {
  const samples = numberArray(tune.frames);
  const render = synthesise(tune);
  const [first, second] = [side ?? 0, side ?? 1];
  for (let start = 0; start < tune.frames; start += SAMPLE_RATE) {
    const frames = render(SAMPLE_RATE);
    for (let i = 0; i < SAMPLE_RATE; i++) {
      samples[start + i] = (((frames[2 * i + first] + frames[2 * i + second]) / 2) | 0) / 32768;
    }
  }
  return samples;
}
