// From a file's samples to the two shapes that we use: mono numbers for `read`, and 16-bit stereo to play.
// Each loop over samples is a function of its own, which V8 optimises sooner and better than a generator.
import { sharedMemory } from '#process';
import type { Edition } from '../../runtime/editions.js';
import { numberArray } from '../number-array.js';
import { clip, floatToInt16, SAMPLE_RATE, type Side, type Stereo } from '../samples.js';
import { asUint16, floatBlocks, rawBlocks, tableOf16Bits } from './decode.js';
import type { ByteSource, Layout } from './layout.js';
import { resample, resampledLength } from './resample.js';

/** How many samples a file gives at 44100 Hz. */
export function lengthOf({ size, channels, bytesPerSample, rate }: Layout): number {
  return resampledLength(size / (channels * bytesPerSample), rate);
}

/** Resampling can give a few more. */
function roomFor(layout: Layout): number {
  return Math.ceil(1.001 * lengthOf(layout));
}

/** The samples that Java reads: one side or else the average of the channels, cut to 16 bits. */
export function toMono(source: ByteSource, layout: Layout, traits: Edition, side?: Side): number[] {
  const samples = numberArray(roomFor(layout));
  const { channels, bytesPerSample, rate } = layout;
  let offset = 0;
  if (side === undefined && channels === 2 && bytesPerSample === 2 && rate === SAMPLE_RATE) {
    const storeAverages = traits.averagesExactly ? storeExactAverages : storeFloatAverages;
    for (const block of rawBlocks(source, layout)) offset = storeAverages(block, samples, offset);
  } else {
    const [first, count] = side === undefined ? [0, channels] : [Math.min(side, channels - 1), 1];
    for (const block of averaged(source, layout, first, count)) offset = store(block, samples, offset);
  }
  samples.length = offset;
  if (traits.fullScale !== 32768) {
    for (let i = 0; i < offset; i++) samples[i] = (samples[i] * 32768) / traits.fullScale;
  }
  return samples;
}

/** A stereo file's own channels, or the average of any other's on both sides. Other threads can share the result. */
export function toStereo(source: ByteSource, layout: Layout): Stereo {
  const sound = new Int16Array(sharedMemory(4 * roomFor(layout)));
  const isStereo = layout.channels === 2;
  let length = 0;
  for (const side of isStereo ? [0, 1] : [0]) {
    let offset = side;
    for (const block of averaged(source, layout, side, isStereo ? 1 : layout.channels)) {
      offset = storeSide(block, sound, offset);
    }
    length = offset - side;
  }
  if (!isStereo) for (let i = 0; i < sound.length; i += 2) sound[i + 1] = sound[i];
  return sound.subarray(0, length);
}

/** The average of `count` channels from the `first`, at 44100 Hz. */
function averaged(source: ByteSource, layout: Layout, first: number, count: number): Iterable<Float32Array> {
  function* blocks() {
    for (const block of floatBlocks(source, layout)) yield average(block, layout.channels, first, count);
  }
  return layout.rate === SAMPLE_RATE ? blocks() : resample(blocks(), layout.rate);
}

/** Works in place, and rounds each step to a float as Java does. */
function average(block: Float32Array, channels: number, first: number, count: number): Float32Array {
  if (channels === 1) return block;
  const frames = block.length / channels;
  const share = Math.fround(1 / count);
  for (let i = 0, start = first; i < frames; i++, start += channels) {
    let sum = block[start];
    for (let channel = 1; channel < count; channel++) sum = Math.fround(sum + block[start + channel]);
    block[i] = sum * share;
  }
  return block.subarray(0, frames);
}

function store(block: Float32Array, samples: number[], offset: number): number {
  for (let i = 0; i < block.length; i++) samples[offset + i] = floatToInt16(block[i]) / 32768;
  return offset + block.length;
}

/** Decodes, averages and stores 16-bit stereo, the commonest kind of long file, in one pass. That takes half the time of three. */
function storeFloatAverages(block: Uint8Array, samples: number[], offset: number): number {
  const [patterns, floats] = [asUint16(block), tableOf16Bits()];
  const frames = patterns.length >> 1;
  for (let i = 0; i < frames; i++) {
    const sum = Math.fround(floats[patterns[2 * i]] + floats[patterns[2 * i + 1]]);
    // floatToInt16(sum / 2), with no comparisons.
    samples[offset + i] = (Math.fround(sum * 16383.75 - Math.abs(sum) * 0.25) | 0) / 32768;
  }
  return offset + frames;
}

function storeExactAverages(block: Uint8Array, samples: number[], offset: number): number {
  const values = new Int16Array(block.buffer, block.byteOffset, block.length / 2);
  const frames = values.length >> 1;
  for (let i = 0; i < frames; i++) samples[offset + i] = (values[2 * i] + values[2 * i + 1]) / 65536;
  return offset + frames;
}

function storeSide(block: Float32Array, sound: Stereo, offset: number): number {
  for (let i = 0; i < block.length; i++) sound[offset + 2 * i] = floatToInt16(clip(block[i]));
  return offset + 2 * block.length;
}
