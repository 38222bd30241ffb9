import { concat, latin1, readBigEndian, readLittleEndian, toLittleEndian } from '../../runtime/bytes.js';
import { type ByteSource, findChunk, type Layout, tagAt, unsupported } from './layout.js';

const PCM = 1;
const FLOAT = 3;
const EXTENSIBLE = 0xfffe;
const ENCODINGS: Record<number, Layout['encoding']> = {
  [PCM]: 'signed',
  [FLOAT]: 'float',
  6: 'A-law',
  7: 'µ-law',
};
const COMPRESSIONS: Record<number, string> = { 2: 'ADPCM', 17: 'ADPCM', 49: 'GSM', 80: 'MP2', 85: 'MP3' };

/** Reads the header of a WAV file, or of its big-endian (RIFX) or 64-bit (RF64) form. */
export function wavLayout(source: ByteSource): Layout {
  const bigEndian = tagAt(source, 0) === 'RIFX';
  const { head } = findChunk(source, bigEndian, 'fmt ', 16);
  const field = (offset: number, size: number) =>
    bigEndian ? readBigEndian(head, offset, size) : readLittleEndian(head, offset, size);
  const code = field(0, 2) === EXTENSIBLE && head.length >= 26 ? field(24, 2) : field(0, 2);
  const encoding = ENCODINGS[code];
  if (!encoding) throw unsupported(`a WAV file compressed with ${COMPRESSIONS[code] ?? `codec ${code}`}`);

  const bytesPerSample = Math.ceil(field(14, 2) / 8);
  const { start, size } = findChunk(source, bigEndian, 'data');
  return {
    encoding: code === PCM && bytesPerSample === 1 ? 'unsigned' : encoding,
    bytesPerSample,
    bigEndian,
    channels: field(2, 2),
    rate: field(4, 4),
    start,
    // A program that writes to a pipe cannot go back to fill in the size.
    size: size === 0 && !onlyChunksFollow(source, start) ? Infinity : size,
  };
}

/** Tells a sound that is truly empty, with perhaps a title after it, from one whose size was left at 0. */
function onlyChunksFollow(source: ByteSource, offset: number): boolean {
  return /^(LIST|JUNK|id3 |ID3 |cue |smpl|fact|fmt )$/.test(tagAt(source, offset));
}

/** What a WAV header says. */
export interface WavFormat {
  channels: number;
  rate: number;
  bytesPerSample: number;
  float?: boolean;
}

/** The header for `size` bytes of samples: 44 bytes, plus any `padding` (8 or more) as a chunk to be skipped. */
export function wavHeader(format: WavFormat, size: number, padding = 0): Uint8Array {
  const frameSize = format.channels * format.bytesPerSample;
  return concat([
    latin1('RIFF'),
    toLittleEndian(4, 36 + padding + size),
    latin1('WAVEfmt '),
    toLittleEndian(4, 16),
    toLittleEndian(2, format.float ? FLOAT : PCM, format.channels),
    toLittleEndian(4, format.rate, format.rate * frameSize),
    toLittleEndian(2, frameSize, 8 * format.bytesPerSample),
    ...(padding > 0 ? [latin1('JUNK'), toLittleEndian(4, padding - 8), new Uint8Array(padding - 8)] : []),
    latin1('data'),
    toLittleEndian(4, size),
  ]);
}
