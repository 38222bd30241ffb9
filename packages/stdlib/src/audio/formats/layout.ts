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
export class Unreadable extends Error {}

/** A file that stops, or stops making sense, before its samples. */
export function damaged(detail: string): Unreadable {
  return new Unreadable(`is damaged: ${detail}.`);
}

/** A file in a format that we know of and do not decode. */
export function unsupported(format: string, advice = CONVERT): Unreadable {
  return new Unreadable(`is ${format}, and only uncompressed WAV, AU and AIFF can be read. ${advice}`);
}

const CONVERT = 'Export it as WAV from Audacity, or run: ffmpeg -i yourfile sound.wav';

/** The four letters at an offset, or fewer at the end of the bytes. */
export function tagAt(bytes: Buffer, offset: number): string {
  return bytes.toString('latin1', offset, offset + 4);
}

/** One part of a WAV or AIFF file. `body` stops early if the file does. */
export interface Chunk {
  start: number;
  size: number;
  body: Buffer;
}

const MAX_CHUNKS = 10_000;

/** Finds the first chunk with a tag in a WAV or AIFF file, and checks that `needed` bytes of it are there. */
export function findChunk(bytes: Buffer, bigEndian: boolean, tag: string, needed = 0): Chunk {
  let offset = 12;
  for (let count = 0; count < MAX_CHUNKS && offset + 8 <= bytes.length; count++) {
    const size = bigEndian ? bytes.readUInt32BE(offset + 4) : bytes.readUInt32LE(offset + 4);
    const start = offset + 8;
    if (tagAt(bytes, offset) === tag) {
      const body = bytes.subarray(start, start + size);
      if (body.length < needed) throw damaged(`its "${tag}" chunk is cut short`);
      return { start, size, body };
    }
    offset = start + size;
    // A zero should follow a chunk of odd size, but some writers leave it out.
    if (size % 2 === 1 && !/^[A-Za-z][\w ]{3}$/.test(tagAt(bytes, offset))) offset++;
  }
  throw damaged(`it has no "${tag}" chunk`);
}
