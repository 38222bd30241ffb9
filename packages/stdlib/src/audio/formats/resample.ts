// Java's conversion to 44100 Hz, roundings included: straight lines between samples, two samples late.
import { SAMPLE_RATE } from '../samples.js';

/** Positions are counted in these fractions of an input sample. */
const UNIT = 32768;
const DELAY = 2;
/**
 * Java's position is a float that drops back by this many samples each time it has passed them. Near the top it loses
 * its last bit, and over a few minutes those roundings shift the sound by a good part of a sample.
 */
const WINDOW = 512;
const BLOCK_SIZE = 16384;

function stepFor(rate: number): number {
  return Math.trunc(Math.fround(rate / SAMPLE_RATE) * UNIT);
}

/** How many samples a sound has once it is at 44100 Hz, but for those roundings. */
export function resampledLength(frames: number, rate: number): number {
  return rate === SAMPLE_RATE ? frames : Math.ceil(((frames + DELAY) * UNIT) / stepFor(rate));
}

/** Converts one channel. Each block that it yields is overwritten by the next. */
export function* resample(blocks: Iterable<Float32Array>, rate: number): Generator<Float32Array> {
  const interpolator = new Interpolator(stepFor(rate));
  for (const input of betweenSilences(blocks)) {
    while (interpolator.index < input.length) yield interpolator.interpolate(input);
    interpolator.finishInput(input);
  }
}

function* betweenSilences(blocks: Iterable<Float32Array>): Generator<Float32Array> {
  yield new Float32Array(DELAY - 1);
  yield* blocks;
  yield new Float32Array(1);
}

class Interpolator {
  private readonly output = new Float32Array(BLOCK_SIZE);
  private position = DELAY * UNIT;
  /** The index, in the current input, of position 0. */
  private origin = -DELAY;
  /** The last sample of the input before. */
  private previous = 0;

  constructor(private readonly step: number) {}

  /** The input sample that the next output lies just before. */
  get index(): number {
    return this.origin + (this.position >> 15);
  }

  /** Goes on until the input is used up or a block is full. */
  interpolate(input: Float32Array): Float32Array {
    const { output, step, previous } = this;
    let { position, origin, index } = this;
    let count = 0;
    while (index < input.length && count < BLOCK_SIZE) {
      const from = index === 0 ? previous : input[index - 1];
      output[count++] =
        from + Math.fround(Math.fround(input[index] - from) * ((position & (UNIT - 1)) / UNIT));
      position += step;
      if (position >= WINDOW * UNIT) position = Math.fround(position) | 0;
      if (position >= (WINDOW + DELAY) * UNIT) {
        position -= WINDOW * UNIT;
        origin += WINDOW;
      }
      index = origin + (position >> 15);
    }
    this.position = position;
    this.origin = origin;
    return output.subarray(0, count);
  }

  /** Moves on to the next input. */
  finishInput(input: Float32Array): void {
    this.origin -= input.length;
    this.previous = input[input.length - 1];
  }
}
