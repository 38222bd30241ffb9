// Our own, because gifenc takes seconds to choose a photo's palette, and visits every pixel of a frame that hardly changed.
import { concat, latin1, toLittleEndian } from '../../runtime/bytes.js';
import { type Bitmap, blankBitmap, onWhite } from '../bitmap.js';
import { type Changes, changesIn } from './changes.js';
import { Compressor } from './compress.js';
import { quantize, TRANSPARENT_INDEX } from './quantize.js';

/** Where a frame's delay is, in bytes from its start. */
export const FRAME_DELAY_OFFSET = 4;
export const GIF_TRAILER = latin1(';');
export const LOOP_FOREVER = latin1('!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0');

const TRANSPARENT_OVER_EARLIER_FRAMES = 0b101;
const OWN_PALETTE_OF_256 = 0x87;
const LITERAL_BITS = 8;
const BLOCK_BYTES = 255;

/** The start of a GIF whose frames each bring their own palette. */
export function gifHeader(width: number, height: number): Uint8Array {
  return concat([latin1('GIF89a'), toLittleEndian(2, width, height), [0x70, 0, 0]]);
}

/** A frame with white behind it. Given the frame before, it has only the rows that changed, transparent where they did not. */
export function gifFrame(frame: Bitmap, before?: Bitmap): Uint8Array {
  const changes = changesIn(frame, before);
  const { stretches } = changes;
  if (stretches.length === 0) return encodeRows(changes, 1, 0, 1);
  const { width } = frame;
  return encodeRows(
    changes,
    width,
    Math.floor(stretches[0] / width),
    Math.ceil(stretches[stretches.length - 1] / width),
  );
}

function encodeRows({ stretches, pixels }: Changes, width: number, top: number, bottom: number): Uint8Array {
  const { palette, indices } = quantize(onWhite({ width: pixels.length, height: 1, pixels }).pixels);
  const compressor = new Compressor(width * (bottom - top));
  let [at, used] = [top * width, 0];
  for (let i = 0; i < stretches.length; i += 2) {
    const length = stretches[i + 1] - stretches[i];
    compressor.addTransparent(stretches[i] - at);
    compressor.add(indices, used, used + length);
    at = stretches[i + 1];
    used += length;
  }
  compressor.addTransparent(bottom * width - at);
  const control = [0x21, 0xf9, 4, TRANSPARENT_OVER_EARLIER_FRAMES, 0, 0, TRANSPARENT_INDEX, 0];
  const descriptor = [0x2c, ...toLittleEndian(2, 0, top, width, bottom - top), OWN_PALETTE_OF_256];
  const colors = new Uint8Array(3 * 256).fill(255);
  for (const [index, color] of palette.entries()) colors.set([color >> 16, color >> 8, color], 3 * index);
  return concat([control, descriptor, colors, [LITERAL_BITS], inBlocks(compressor.finish())]);
}

/** A still GIF. Only wholly transparent pixels stay so. */
export function encodeGif(bitmap: Bitmap): Uint8Array {
  const { width, height } = bitmap;
  const pixels = bitmap.pixels.map((pixel) => (pixel >>> 24 === 0 ? 0 : pixel));
  const frame = encodeRows(
    changesIn({ width, height, pixels }, blankBitmap(width, height)),
    width,
    0,
    height,
  );
  return concat([gifHeader(width, height), frame, GIF_TRAILER]);
}

/** Each block starts with its length, and an empty one comes last. */
function inBlocks(bytes: Uint8Array): Uint8Array {
  const blocks = new Uint8Array(bytes.length + Math.ceil(bytes.length / BLOCK_BYTES) + 1);
  for (let from = 0, to = 0; from < bytes.length; from += BLOCK_BYTES, to += BLOCK_BYTES + 1) {
    const block = bytes.subarray(from, from + BLOCK_BYTES);
    blocks[to] = block.length;
    blocks.set(block, to + 1);
  }
  return blocks;
}
