import { quote } from '../../java/checks.js';
import { concat, latin1, readBigEndian, textAt, toBigEndian } from '../../runtime/bytes.js';
import { SAMPLE_RATE } from '../samples.js';
import { type ByteSource, findChunk, type Layout, tagAt, unsupported } from './layout.js';

const HEADER_SIZE = 54;
const EXPONENT_BIAS = 16383;

/** How each kind of AIFF-C differs from plain AIFF. */
const VARIANTS = new Map<string, Partial<Layout>>([
  ['none', {}],
  ['twos', {}],
  ['in24', { bytesPerSample: 3 }],
  ['in32', { bytesPerSample: 4 }],
  ['sowt', { bigEndian: false }],
  ['raw ', { encoding: 'unsigned' }],
  ['fl32', { encoding: 'float', bytesPerSample: 4 }],
  ['fl64', { encoding: 'float', bytesPerSample: 8 }],
  ['ulaw', { encoding: 'µ-law', bytesPerSample: 1 }],
  ['alaw', { encoding: 'A-law', bytesPerSample: 1 }],
]);

/** Reads the header of an AIFF or AIFF-C file. */
export function aiffLayout(source: ByteSource): Layout {
  const hasVariant = tagAt(source, 8) === 'AIFC';
  const { head } = findChunk(source, true, 'COMM', hasVariant ? 22 : 18);
  const codec = hasVariant ? textAt(head, 18, 4) : 'none';
  const variant = VARIANTS.get(codec.toLowerCase());
  if (!variant) throw unsupported(`an AIFF-C file compressed with ${quote(codec)}`);

  const channels = readBigEndian(head, 0, 2);
  const bytesPerSample = variant.bytesPerSample ?? Math.ceil(readBigEndian(head, 6, 2) / 8);
  const sound = findChunk(source, true, 'SSND');
  // A program that writes to a pipe cannot go back to fill in the sizes.
  const isStreamed = sound.size === 0;
  const skipped = 8 + (sound.head.length >= 4 ? readBigEndian(sound.head, 0, 4) : 0);
  const promised = Math.min(readBigEndian(head, 2, 4) * channels * bytesPerSample, sound.size - skipped);
  return {
    encoding: 'signed',
    bytesPerSample,
    bigEndian: true,
    channels,
    // An 80-bit float: an exponent, then a fraction whose first bit is worth 1.
    rate: readBigEndian(head, 10, 6) * 2 ** (readBigEndian(head, 8, 2) - EXPONENT_BIAS - 47),
    start: sound.start + skipped,
    size: isStreamed ? Infinity : promised,
    ...variant,
  };
}

/** The header for a number of 16-bit samples, counting every channel's. */
export function aiffHeader(count: number, channels: number): Uint8Array {
  const format = [...toBigEndian(2, channels), ...toBigEndian(4, count / channels), ...toBigEndian(2, 16)];
  const rate = toBigEndian(2, EXPONENT_BIAS + 15, SAMPLE_RATE, 0, 0, 0);
  return concat([
    latin1('FORM'),
    toBigEndian(4, HEADER_SIZE - 8 + 2 * count),
    latin1('AIFFCOMM'),
    toBigEndian(4, format.length + rate.length),
    format,
    rate,
    latin1('SSND'),
    toBigEndian(4, 8 + 2 * count, 0, 0),
  ]);
}
