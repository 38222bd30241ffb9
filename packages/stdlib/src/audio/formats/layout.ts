import { readBigEndian, readLittleEndian, textAt } from '../../runtime/bytes.js';

/** The bytes of a file, read a piece at a time. */
export interface ByteSource {
  size: number;
  /** Fills `target` from an offset. Both ends must be inside the file. */
  copy(offset: number, target: Uint8Array): void;
}

/** Where a file keeps its samples, and how they are written. */
export interface Layout {
  encoding: 'signed' | 'unsigned' | 'float' | 'µ-law' | 'A-law';
  bytesPerSample: number;
  bigEndian: boolean;
  channels: number;
  rate: number;
  /** The offset of the first sample. */
  start: number;
  /** How many bytes of samples the header promises: Infinity for "the rest of the file". */
  size: number;
}

/** Why a file cannot be read, in words that follow its name. */
export class SoundError extends Error {}

/** A file that stops, or stops making sense, before its samples. */
export function damaged(detail: string): SoundError {
  return new SoundError(`is damaged: ${detail}.`);
}

/** A file in a format that we know of and do not decode. */
export function unsupported(format: string): SoundError {
  return new SoundError(
    `is ${format}, and only MIDI and uncompressed WAV, AU and AIFF can be read. ${CONVERT}`,
  );
}

const CONVERT = 'Export it as WAV from Audacity, or run: ffmpeg -i yourfile sound.wav';

/** The bytes at an offset, or fewer at the end of the file. */
export function bytesAt(source: ByteSource, offset: number, length: number): Uint8Array {
  const bytes = new Uint8Array(Math.max(0, Math.min(length, source.size - offset)));
  if (bytes.length > 0) source.copy(offset, bytes);
  return bytes;
}

/** Some bytes as letters, from an offset, or fewer at the end of the file. */
export function tagAt(source: ByteSource, offset: number, length = 4): string {
  return textAt(bytesAt(source, offset, length), 0, length);
}

/** One part of a WAV or AIFF file. */
export interface Chunk {
  start: number;
  size: number;
  /** Its first bytes, which hold every field that we read. */
  head: Uint8Array;
}

const MAX_CHUNKS = 10_000;
const HEAD_SIZE = 40;

/** Finds the first chunk with a tag in a WAV or AIFF file, and checks that `needed` bytes of it are there. */
export function findChunk(source: ByteSource, bigEndian: boolean, tag: string, needed = 0): Chunk {
  let offset = 12;
  for (let count = 0; count < MAX_CHUNKS && offset + 8 <= source.size; count++) {
    const header = bytesAt(source, offset, 8);
    const size = bigEndian ? readBigEndian(header, 4, 4) : readLittleEndian(header, 4, 4);
    const start = offset + 8;
    if (textAt(header, 0, 4) === tag) {
      const head = bytesAt(source, start, Math.min(size, HEAD_SIZE));
      if (head.length < needed) throw damaged(`its "${tag}" chunk is cut short`);
      return { start, size, head };
    }
    offset = start + size;
    // A zero should follow a chunk of odd size, but some writers leave it out.
    if (size % 2 === 1 && !/^[A-Za-z][\w ]{3}$/.test(tagAt(source, offset))) offset++;
  }
  throw damaged(`it has no "${tag}" chunk`);
}
