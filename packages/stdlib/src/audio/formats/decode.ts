// node-wav converts the samples. It copes only with a plain, aligned, little-endian WAV, so each block is made into one.

import { decodeSamples } from '#wav-codec';
import { concat, swapByteOrder } from '../../runtime/bytes.js';
import { expansionTable } from './g711.js';
import type { ByteSource, Layout } from './layout.js';
import { wavHeader } from './wav.js';

/** Small enough for a block to stay in the processor's cache through every step. */
const SAMPLES_PER_BLOCK = 32768;
/** Brings the header to 56 bytes, so that 64-bit samples are aligned. */
const PADDING = 12;

let floats16: Float32Array | undefined;

/** A file's bytes, little-endian, in blocks of whole frames. Each block is overwritten by the next. */
export function* rawBlocks(source: ByteSource, layout: Layout): Generator<Uint8Array> {
  const { channels, bytesPerSample, start, size } = layout;
  const buffer = new Uint8Array(
    Math.min(size, Math.floor(SAMPLES_PER_BLOCK / channels) * channels * bytesPerSample),
  );
  for (let done = 0; done < size; done += buffer.length) {
    const block = buffer.subarray(0, size - done);
    source.copy(start + done, block);
    if (layout.bigEndian) swapByteOrder(block, bytesPerSample);
    yield block;
  }
}

/** A file's samples as floats, in blocks with the channels taking turns. Each block is overwritten by the next. */
export function* floatBlocks(source: ByteSource, layout: Layout): Generator<Float32Array> {
  const { encoding, bytesPerSample } = layout;
  if (bytesPerSample > 2) {
    for (const block of rawBlocks(source, layout)) yield decode(block, bytesPerSample, encoding === 'float');
    return;
  }
  const table = bytesPerSample === 2 ? tableOf16Bits() : tableOf8Bits(encoding);
  const floats = new Float32Array(SAMPLES_PER_BLOCK);
  for (const block of rawBlocks(source, layout)) {
    yield lookUp(table, bytesPerSample === 2 ? asUint16(block) : block, floats);
  }
}

/** The float for each 16-bit pattern. Looking one up is several times quicker than decoding it again. */
export function tableOf16Bits(): Float32Array {
  if (!floats16) {
    const patterns = new Uint16Array(2 ** 16);
    for (let i = 0; i < patterns.length; i++) patterns[i] = i;
    floats16 = decode(new Uint8Array(patterns.buffer), 2);
  }
  return floats16;
}

/** The same memory, seen as 16-bit patterns. */
export function asUint16(block: Uint8Array): Uint16Array {
  return new Uint16Array(block.buffer, block.byteOffset, block.length / 2);
}

function tableOf8Bits(encoding: Layout['encoding']): Float32Array {
  if (encoding === 'µ-law' || encoding === 'A-law')
    return decode(new Uint8Array(expansionTable(encoding).buffer), 2);
  const flip = encoding === 'signed' ? 0x80 : 0;
  return decode(
    Uint8Array.from({ length: 256 }, (_, byte) => byte ^ flip),
    1,
  );
}

function lookUp(table: Float32Array, patterns: Uint8Array | Uint16Array, floats: Float32Array): Float32Array {
  for (let i = 0; i < patterns.length; i++) floats[i] = table[patterns[i]];
  return floats.subarray(0, patterns.length);
}

function decode(bytes: Uint8Array, bytesPerSample: number, float = false): Float32Array {
  const header = wavHeader({ channels: 1, rate: 1, bytesPerSample, float }, bytes.length, PADDING);
  const file = concat([header, bytes]);
  if (bytesPerSample === 4 && !float) roundToFloats(new Int32Array(file.buffer, header.length));
  const floats = decodeSamples(file);
  // node-wav reads the lowest 24-bit value as a little more than +1.
  if (bytesPerSample === 3) for (let i = 0; i < floats.length; i++) if (floats[i] > 1) floats[i] = -1;
  return floats;
}

/** Java rounds a 32-bit value before it divides, and node-wav only after. */
function roundToFloats(values: Int32Array): void {
  for (let i = 0; i < values.length; i++) values[i] = Math.min(Math.fround(values[i]), 0x7fffffff);
}
