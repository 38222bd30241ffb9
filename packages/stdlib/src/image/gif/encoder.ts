import { type Bitmap, onWhite } from '../bitmap.js';
import { compressLzw } from '../lzw.js';
import { quantize, TRANSPARENT_INDEX } from './quantize.js';

/** Where a frame's delay is, in bytes from its start. */
export const FRAME_DELAY_OFFSET = 4;
export const GIF_TRAILER = Buffer.from(';');
export const LOOP_FOREVER = Buffer.from('!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0', 'latin1');

const TRANSPARENT_OVER_EARLIER_FRAMES = 0b101;
const OWN_PALETTE_OF_256 = 0x87;
const LITERAL_BITS = 8;
const BLOCK_BYTES = 255;

const twoBytes = (value: number) => [value & 255, value >> 8];

/** The start of a GIF whose frames each bring their own palette. */
export function gifHeader(width: number, height: number): Buffer {
  return Buffer.from([...Buffer.from('GIF89a'), ...[width, height].flatMap(twoBytes), 0x70, 0, 0]);
}

/** One frame, whose pixels are opaque, or 0 where they let the earlier frames through. */
export function gifFrame({ width, height, pixels }: Bitmap, left: number, top: number): Buffer {
  const { palette, indices } = quantize(pixels);
  const control = [0x21, 0xf9, 4, TRANSPARENT_OVER_EARLIER_FRAMES, 0, 0, TRANSPARENT_INDEX, 0];
  const descriptor = [0x2c, ...[left, top, width, height].flatMap(twoBytes), OWN_PALETTE_OF_256];
  const colors = Buffer.alloc(3 * 256, 255);
  for (const [index, color] of palette.entries()) colors.writeUIntBE(color & 0xffffff, 3 * index, 3);
  const start = Buffer.from([...control, ...descriptor, ...colors, LITERAL_BITS]);
  return Buffer.concat([start, inBlocks(compressLzw(indices))]);
}

/** A still GIF. Only wholly transparent pixels stay so. */
export function encodeGif(bitmap: Bitmap): Buffer {
  const pixels = onWhite(bitmap).pixels.map((pixel, i) => (bitmap.pixels[i] >>> 24 === 0 ? 0 : pixel));
  return Buffer.concat([
    gifHeader(bitmap.width, bitmap.height),
    gifFrame({ ...bitmap, pixels }, 0, 0),
    GIF_TRAILER,
  ]);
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
