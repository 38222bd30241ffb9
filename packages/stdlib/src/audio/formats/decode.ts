// node-wav converts the samples. It copes only with a plain, aligned, little-endian WAV, so each block is made into one.
import { expansionTable } from './g711.js';
import type { Layout } from './layout.js';
import { nodeWav } from './node-wav.js';
import { wavHeader } from './wav.js';

/** Small enough for a block to stay in the processor's cache through every step. */
const SAMPLES_PER_BLOCK = 16384;
/** Brings the header to 56 bytes, so that 64-bit samples are aligned. */
const PADDING = 12;

/** Decodes a file a block at a time, as one array of floats for each channel. */
export function* decodeBlocks(bytes: Buffer, layout: Layout): Generator<Float32Array[]> {
  const { encoding, channels, start, size } = layout;
  const table = encoding === 'µ-law' || encoding === 'A-law' ? expansionTable(encoding) : undefined;
  const bytesPerSample = table ? 2 : layout.bytesPerSample;
  const format = { channels, rate: 1, bytesPerSample, float: encoding === 'float' };
  const blockSize = Math.floor(SAMPLES_PER_BLOCK / channels) * channels * layout.bytesPerSample;
  const scratch = Buffer.alloc(44 + PADDING + 8 * SAMPLES_PER_BLOCK);
  const { decode } = nodeWav();

  for (let done = 0; done < size; done += blockSize) {
    const source = bytes.subarray(start + done, start + Math.min(done + blockSize, size));
    const length = table ? 2 * source.length : source.length;
    const headerSize = wavHeader(format, length, PADDING).copy(scratch);
    const body = scratch.subarray(headerSize, headerSize + length);
    if (table) expand(source, table, body);
    else copyAsWav(source, layout, body);

    const { channelData } = decode(scratch);
    if (bytesPerSample === 3) channelData.forEach(mendLowest24BitValue);
    yield channelData;
  }
}

function expand(source: Buffer, table: Int16Array, body: Buffer): void {
  const values = new Int16Array(body.buffer, body.byteOffset, source.length);
  for (let i = 0; i < source.length; i++) values[i] = table[source[i]];
}

function copyAsWav(source: Buffer, { encoding, bytesPerSample, bigEndian }: Layout, body: Buffer): void {
  source.copy(body);
  if (bytesPerSample === 1) {
    if (encoding === 'signed') for (let i = 0; i < body.length; i++) body[i] ^= 0x80;
  } else if (bigEndian) {
    if (bytesPerSample === 2) body.swap16();
    else if (bytesPerSample === 4) body.swap32();
    else if (bytesPerSample === 8) body.swap64();
    else {
      for (let i = 0; i < body.length; i += 3) {
        body[i] = source[i + 2];
        body[i + 2] = source[i];
      }
    }
  }
}

/** node-wav reads the lowest 24-bit value as a little more than +1. */
function mendLowest24BitValue(channel: Float32Array): void {
  for (let i = 0; i < channel.length; i++) if (channel[i] > 1) channel[i] = -1;
}
