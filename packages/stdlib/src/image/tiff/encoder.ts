import { deflate } from '#codecs';
import { bytesOf, concat, latin1, toLittleEndian } from '../../runtime/bytes.js';
import { type Bitmap, swapAll } from '../bitmap.js';
import { PHOTOMETRIC, STRAIGHT_ALPHA } from './colors.js';
import { COMPRESSION } from './compression.js';
import { LONG, RATIONAL, SHORT, TAGS } from './directory.js';

/** What follows the file's first 8 bytes: the values too long for an entry, the pixels, and the directory. */
const [BITS_OFFSET, RESOLUTION_OFFSET, PIXELS_OFFSET] = [8, 16, 24];
const INCH = 2;
const NO_NEXT_PAGE = 0;

/** Encodes a bitmap exactly, as one deflated strip of RGBA. */
export function encodeTiff({ width, height, pixels }: Bitmap): Uint8Array {
  const strip = deflate(bytesOf(swapAll(pixels)));
  const entries = [
    [TAGS.width, LONG, 1, width],
    [TAGS.height, LONG, 1, height],
    [TAGS.bits, SHORT, 4, BITS_OFFSET],
    [TAGS.compression, SHORT, 1, COMPRESSION.deflate],
    [TAGS.photometric, SHORT, 1, PHOTOMETRIC.rgb],
    [TAGS.stripOffsets, LONG, 1, PIXELS_OFFSET],
    [TAGS.channels, SHORT, 1, 4],
    [TAGS.rowsPerStrip, LONG, 1, height],
    [TAGS.stripLengths, LONG, 1, strip.length],
    [TAGS.xResolution, RATIONAL, 1, RESOLUTION_OFFSET],
    [TAGS.yResolution, RATIONAL, 1, RESOLUTION_OFFSET],
    [TAGS.resolutionUnit, SHORT, 1, INCH],
    [TAGS.extraSamples, SHORT, 1, STRAIGHT_ALPHA],
  ];
  const padding = new Uint8Array(strip.length % 2);
  return concat([
    latin1('II*\0'),
    toLittleEndian(4, PIXELS_OFFSET + strip.length + padding.length),
    toLittleEndian(2, 8, 8, 8, 8),
    toLittleEndian(4, 72, 1),
    strip,
    padding,
    toLittleEndian(2, entries.length),
    ...entries.map(([tag, type, count, value]) => [
      ...toLittleEndian(2, tag, type),
      ...toLittleEndian(4, count, value),
    ]),
    toLittleEndian(4, NO_NEXT_PAGE),
  ]);
}
