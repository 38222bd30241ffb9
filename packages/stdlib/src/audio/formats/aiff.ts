import { quote } from '../../java/checks.js';
import { SAMPLE_RATE } from '../samples.js';
import { findChunk, type Layout, type Source, tagAt, unsupported } from './layout.js';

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
export function aiffLayout(source: Source): Layout {
  const hasVariant = tagAt(source, 8) === 'AIFC';
  const { head } = findChunk(source, true, 'COMM', hasVariant ? 22 : 18);
  const codec = hasVariant ? head.toString('latin1', 18, 22) : 'none';
  const variant = VARIANTS.get(codec.toLowerCase());
  if (!variant) throw unsupported(`an AIFF-C file compressed with ${quote(codec)}`);

  const channels = head.readUInt16BE(0);
  const bytesPerSample = variant.bytesPerSample ?? Math.ceil(head.readUInt16BE(6) / 8);
  const sound = findChunk(source, true, 'SSND');
  // A program that writes to a pipe cannot go back to fill in the sizes.
  const isStreamed = sound.size === 0;
  const skipped = 8 + (sound.head.length >= 4 ? sound.head.readUInt32BE(0) : 0);
  const promised = Math.min(head.readUInt32BE(2) * channels * bytesPerSample, sound.size - skipped);
  return {
    encoding: 'signed',
    bytesPerSample,
    bigEndian: true,
    channels,
    // An 80-bit float: an exponent, then a fraction whose first bit is worth 1.
    rate: head.readUIntBE(10, 6) * 2 ** (head.readUInt16BE(8) - EXPONENT_BIAS - 47),
    start: sound.start + skipped,
    size: isStreamed ? Infinity : promised,
    ...variant,
  };
}

/** The header for a number of 16-bit samples, counting every channel's. */
export function aiffHeader(count: number, channels: number): Buffer {
  const header = Buffer.alloc(54);
  header.write('FORM....AIFFCOMM');
  header.writeUInt32BE(header.length - 8 + 2 * count, 4);
  header.writeUInt32BE(18, 16);
  header.writeUInt16BE(channels, 20);
  header.writeUInt32BE(count / channels, 22);
  header.writeUInt16BE(16, 26);
  header.writeUInt16BE(EXPONENT_BIAS + 15, 28);
  header.writeUInt16BE(SAMPLE_RATE, 30);
  header.write('SSND', 38);
  header.writeUInt32BE(8 + 2 * count, 42);
  return header;
}
