// Java's conversion to 44100 Hz, roundings included: straight lines between samples, two samples late.
import { SAMPLE_RATE } from '../samples.js';

/** Positions are counted in these fractions of an input sample. */
const UNIT = 32768;
const DELAY = 2;
const BLOCK_SIZE = 16384;

function stepFor(rate: number): number {
  return Math.trunc(Math.fround(rate / SAMPLE_RATE) * UNIT);
}

/** How many samples a sound has once it is at 44100 Hz. */
export function resampledLength(frames: number, rate: number): number {
  return rate === SAMPLE_RATE ? frames : Math.ceil(((frames + DELAY) * UNIT) / stepFor(rate));
}

/** Converts one channel. Each block that it yields is overwritten by the next. */
export function* resample(blocks: Iterable<Float32Array>, rate: number): Generator<Float32Array> {
  if (rate === SAMPLE_RATE) return yield* blocks;
  const step = stepFor(rate);
  const output = new Float32Array(BLOCK_SIZE);
  let previous = 0;
  let position = 0;
  for (const input of betweenSilences(blocks)) {
    const end = input.length * UNIT;
    while (position < end) {
      const block = output.subarray(0, Math.ceil((end - position) / step));
      interpolate(previous, input, position, step, block);
      position += block.length * step;
      yield block;
    }
    position -= end;
    previous = input[input.length - 1];
  }
}

function* betweenSilences(blocks: Iterable<Float32Array>): Generator<Float32Array> {
  yield new Float32Array(DELAY - 1);
  yield* blocks;
  yield new Float32Array(1);
}

/** Position 0 is `previous`, the sample before `input`. */
function interpolate(
  previous: number,
  input: Float32Array,
  first: number,
  step: number,
  output: Float32Array,
) {
  for (let i = 0, position = first; i < output.length; i++, position += step) {
    const index = position >> 15;
    const from = index === 0 ? previous : input[index - 1];
    const rise = Math.fround(input[index] - from);
    output[i] = from + Math.fround(rise * ((position & (UNIT - 1)) / UNIT));
  }
}
