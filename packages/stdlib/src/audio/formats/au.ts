import { concat, latin1, readBigEndian, toBigEndian } from '../../runtime/bytes.js';
import { SAMPLE_RATE } from '../samples.js';
import { type ByteSource, bytesAt, damaged, type Layout, unsupported } from './layout.js';

const HEADER_SIZE = 24;
const SIGNED_16 = 3;
const ENCODINGS: Record<number, [Layout['encoding'], bytesPerSample: number]> = {
  1: ['µ-law', 1],
  2: ['signed', 1],
  [SIGNED_16]: ['signed', 2],
  4: ['signed', 3],
  5: ['signed', 4],
  6: ['float', 4],
  7: ['float', 8],
  27: ['A-law', 1],
};

/** Reads the header of an AU file. */
export function auLayout(source: ByteSource): Layout {
  const bytes = bytesAt(source, 0, HEADER_SIZE);
  if (bytes.length < HEADER_SIZE) throw damaged('its header is cut short');
  const [start, size, code, rate, channels] = [4, 8, 12, 16, 20].map((offset) =>
    readBigEndian(bytes, offset, 4),
  );
  if (start < HEADER_SIZE) throw damaged('its samples start inside its header');
  if (!ENCODINGS[code]) throw unsupported(`an AU file compressed with codec ${code}`);
  const [encoding, bytesPerSample] = ENCODINGS[code];
  return { encoding, bytesPerSample, bigEndian: true, channels, rate, start, size: size || Infinity };
}

/** The header for a number of 16-bit samples, counting every channel's. */
export function auHeader(count: number, channels: number): Uint8Array {
  return concat([latin1('.snd'), toBigEndian(4, HEADER_SIZE, 2 * count, SIGNED_16, SAMPLE_RATE, channels)]);
}
