/** Samples a second, in everything that is played, read or saved. */
export const SAMPLE_RATE = 44100;

/** The longest sound that can be read, saved, recorded or captured. */
export const MAX_MINUTES = 30;
export const MAX_SAMPLES = MAX_MINUTES * 60 * SAMPLE_RATE;

/** A sound ready to play: 16-bit frames at `SAMPLE_RATE`, each a left value and then a right one. */
export type Stereo = Int16Array;

/** One channel of a stereo sound: 0 is the left, and 1 the right. */
export type Side = 0 | 1;

/** The number of samples in a time. */
export function samplesIn(milliseconds: number): number {
  return Math.round((milliseconds * SAMPLE_RATE) / 1000);
}

/** The milliseconds that a number of samples last. */
export function durationOf(samples: number): number {
  return (samples * 1000) / SAMPLE_RATE;
}

/** A sample brought within ±1. */
export function clip(sample: number): number {
  return Math.max(-1, Math.min(sample, 1));
}

/** A sum of 16-bit values brought back within 16 bits. */
export function clipToInt16(sum: number): number {
  return Math.max(-32768, Math.min(sum, 32767));
}

/** A program's sample as 16 bits, as the Java library makes it. `fullScale` is the edition's. */
export function toInt16(sample: number, fullScale: number): number {
  return sample === 1 ? 32767 : castToShort(fullScale * sample);
}

/** A file's decoded sample as 16 bits, as the JDK makes it. */
export function floatToInt16(sample: number): number {
  // Arithmetic instead of a choice, which the processor would guess wrongly on half of a noisy sound.
  return castToShort(Math.fround(sample * (32768 - Number(sample > 0))));
}

/** Java's cast: to the nearest int towards zero, whose low 16 bits are kept. */
function castToShort(value: number): number {
  if (value >= 0x7fffffff) return -1;
  return value <= -0x80000000 ? 0 : (value << 16) >> 16;
}
