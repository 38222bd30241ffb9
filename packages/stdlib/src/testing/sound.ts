// Reads STDLIB_AUDIO's capture, which is 16-bit stereo.
import type { KeptFile } from './kept-file.js';

const HEADER_SIZE = 44;
const FRAME_SIZE = 4;
const PAGE_LENGTH = 2 ** 14;
/** Two minutes, which take 42 MB as numbers. */
const LONGEST_PLAIN_ARRAY = 2 * 60 * 44_100;

/** One side of a stereo sound. */
export type Channel = 'left' | 'right';

function decode(bytes: Buffer, channel?: Channel): Float32Array {
  const frames = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const samples = new Float32Array(Math.floor(bytes.length / FRAME_SIZE));
  const [first, second] = [channel === 'right' ? 2 : 0, channel === 'left' ? 0 : 2];
  for (let i = 0, at = 0; i < samples.length; i++, at += FRAME_SIZE) {
    samples[i] = (frames.getInt16(at + first, true) + frames.getInt16(at + second, true)) / 65536;
  }
  return samples;
}

/** The samples of one channel of a capture, or the average of the two. */
export function samplesOf(wav: Buffer, channel?: Channel): Float32Array {
  return decode(wav.subarray(HEADER_SIZE), channel);
}

/** The same as an array. Half an hour would take 635 MB, so a long sound's array reads its samples as it is asked. */
export function soundOf(wav: KeptFile, channel?: Channel): number[] {
  const length = Math.max(0, Math.floor((wav.size - HEADER_SIZE) / FRAME_SIZE));
  let page: Float32Array = new Float32Array();
  let start = 0;
  function sampleAt(index: number): number {
    if (index < start || index >= start + page.length) {
      start = index - (index % PAGE_LENGTH);
      page = decode(wav.read(HEADER_SIZE + FRAME_SIZE * start, FRAME_SIZE * PAGE_LENGTH), channel);
    }
    return page[index - start];
  }
  if (length > LONGEST_PLAIN_ARRAY) return arrayOnDemand(length, sampleAt);
  const samples = new Array<number>(length);
  for (let i = 0; i < length; i++) samples[i] = sampleAt(i);
  return samples;
}

/** An array whose elements come from a function until they are written to. */
function arrayOnDemand(length: number, elementAt: (index: number) => number): number[] {
  // Setting an empty array's length would reserve room for it. A far element makes it sparse.
  const written: number[] = [];
  written[length - 1] = elementAt(length - 1);
  function indexIn(key: string | symbol): number {
    const index = typeof key === 'string' ? Number(key) : -1;
    return Number.isInteger(index) && index < Math.min(length, written.length) ? index : -1;
  }
  return new Proxy(written, {
    get(_, key) {
      const index = indexIn(key);
      return index < 0 ? Reflect.get(written, key) : (written[index] ?? elementAt(index));
    },
    has: (_, key) => indexIn(key) >= 0 || key in written,
    // Comparing whole arrays asks for their keys, and only then is every element needed.
    ownKeys() {
      for (let i = 0; i < Math.min(length, written.length); i++) written[i] ??= elementAt(i);
      return Reflect.ownKeys(written);
    },
  });
}
