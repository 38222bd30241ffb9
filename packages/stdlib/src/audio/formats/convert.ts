// From a file's samples to the two shapes that we use: mono numbers for `read`, and 16-bit stereo to play.

import { numberArray } from '../number-array.js';
import { clip, floatToInt16, type Stereo } from '../samples.js';
import { decodeBlocks } from './decode.js';
import type { Layout } from './layout.js';
import { resample, resampledLength } from './resample.js';

/** How many samples a file gives at 44100 Hz. */
export function lengthOf({ size, channels, bytesPerSample, rate }: Layout): number {
  return resampledLength(size / (channels * bytesPerSample), rate);
}

/** The samples that Java reads: the average of the channels, cut to 16 bits. */
export function toMono(bytes: Buffer, layout: Layout): number[] {
  const samples = numberArray(lengthOf(layout));
  let offset = 0;
  for (const block of oneChannel(bytes, layout, average)) {
    truncateInto(samples, offset, block);
    offset += block.length;
  }
  return samples;
}

function truncateInto(samples: number[], offset: number, block: Float32Array): void {
  for (let i = 0; i < block.length; i++) samples[offset + i] = floatToInt16(block[i]) / 32768;
}

/** A stereo file's own channels, or the average of any other's on both sides. Other threads can share the result. */
export function toStereo(bytes: Buffer, layout: Layout): Stereo {
  const sound = new Int16Array(new SharedArrayBuffer(4 * lengthOf(layout)));
  if (layout.channels === 2) {
    for (const side of [0, 1]) {
      fillSide(
        sound,
        side,
        oneChannel(bytes, layout, (channels) => channels[side]),
      );
    }
  } else {
    fillSide(sound, 0, oneChannel(bytes, layout, average));
    for (let i = 0; i < sound.length; i += 2) sound[i + 1] = sound[i];
  }
  return sound;
}

function oneChannel(bytes: Buffer, layout: Layout, choose: (channels: Float32Array[]) => Float32Array) {
  function* chosen() {
    for (const channels of decodeBlocks(bytes, layout)) yield choose(channels);
  }
  return resample(chosen(), layout.rate);
}

function average([sum, ...others]: Float32Array[]): Float32Array {
  const share = Math.fround(1 / (1 + others.length));
  for (const [n, other] of others.entries()) addAndScale(sum, other, n === others.length - 1 ? share : 1);
  return sum;
}

function addAndScale(sum: Float32Array, other: Float32Array, scale: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] = Math.fround(sum[i] + other[i]) * scale;
}

function fillSide(sound: Stereo, side: number, blocks: Iterable<Float32Array>): void {
  let offset = side;
  for (const block of blocks) {
    clipInto(sound, offset, block);
    offset += 2 * block.length;
  }
}

function clipInto(sound: Stereo, offset: number, block: Float32Array): void {
  for (let i = 0; i < block.length; i++) sound[offset + 2 * i] = floatToInt16(clip(block[i]));
}
