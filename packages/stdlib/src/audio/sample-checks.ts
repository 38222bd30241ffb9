import { checkArray, checkNumber, reject } from '../java/checks.js';
import { MAX_MINUTES, MAX_SAMPLES } from './samples.js';

/** A sample that can be played: any number but NaN. */
export function checkSample(method: string, name: string, value: unknown): asserts value is number {
  if (typeof value === 'number' && !Number.isNaN(value)) return;
  checkNumber(method, name, value);
  reject(method, name, value, 'be a number from -1 to 1', 'Look for 0 / 0, or arithmetic on undefined.');
}

/** An array of samples that can be played. */
export function checkSamples(
  method: string,
  name: string,
  samples: unknown,
): asserts samples is ArrayLike<number> {
  checkArray(method, name, samples);
  for (let i = 0; i < samples.length; i++) {
    const sample = samples[i];
    if (typeof sample !== 'number' || Number.isNaN(sample)) checkSample(method, `${name}[${i}]`, sample);
  }
}

/** Samples that are few enough to be kept or saved as one sound. */
export function checkSoundLength(method: string, name: string, { length }: ArrayLike<unknown>): void {
  if (length > MAX_SAMPLES)
    reject(method, `${name}.length`, length, `be at most ${MAX_SAMPLES} (${MAX_MINUTES} minutes)`);
}

/** A right channel that is as long as the left. */
export function checkSameLength(method: string, left: ArrayLike<unknown>, right: ArrayLike<unknown>): void {
  if (left.length === right.length) return;
  reject(method, 'right.length', right.length, `equal left.length (${left.length})`);
}
