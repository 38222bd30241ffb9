import { type Bitmap, bytesOf, swapAll } from '../bitmap.js';
import { PHOTOMETRIC, STRAIGHT_ALPHA } from './colors.js';
import { COMPRESSION } from './compression.js';
import { ENTRY_BYTES, LONG, RATIONAL, SHORT, TAGS } from './directory.js';

/** What follows the file's first 8 bytes: the values too long for an entry, the pixels, and the directory. */
const [BITS_OFFSET, RESOLUTION_OFFSET, PIXELS_OFFSET] = [8, 16, 24];
const INCH = 2;

/** Encodes a bitmap exactly, as one deflated strip of RGBA. */
export function encodeTiff({ width, height, pixels }: Bitmap): Buffer {
  const { deflateSync } = process.getBuiltinModule('node:zlib');
  const strip = deflateSync(bytesOf(swapAll(pixels)), { level: 4 });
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
  const directory = PIXELS_OFFSET + strip.length + (strip.length % 2);
  const file = Buffer.alloc(directory + 2 + entries.length * ENTRY_BYTES + 4);
  file.write('II*\0');
  file.writeUInt32LE(directory, 4);
  for (let channel = 0; channel < 4; channel++) file.writeUInt16LE(8, BITS_OFFSET + 2 * channel);
  file.writeUInt32LE(72, RESOLUTION_OFFSET);
  file.writeUInt32LE(1, RESOLUTION_OFFSET + 4);
  file.set(strip, PIXELS_OFFSET);
  let at = file.writeUInt16LE(entries.length, directory);
  for (const [tag, type, count, value] of entries) {
    at = file.writeUInt16LE(tag, at);
    at = file.writeUInt16LE(type, at);
    at = file.writeUInt32LE(count, at);
    at = file.writeUInt32LE(value, at);
  }
  return file;
}
