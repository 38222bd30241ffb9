import { load } from '../runtime/modules.js';
import { type Bitmap, bytesOf, onWhite, swapAll } from './bitmap.js';

type Rgb = number[];

/** The part of gifenc that we use; it ships no types. */
interface Gifenc {
  quantize(rgba: Uint8Array, maxColors: number): Rgb[];
  nearestColorIndex(palette: Rgb[], color: Rgb): number;
  GIFEncoder(options: { auto: boolean }): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: object): void;
    bytes(): Uint8Array;
  };
}

/** Byte offsets within a GIF's header, and within each of its frames. */
export const GIF_SIZE_OFFSET = 6;
export const FRAME_DELAY_OFFSET = 4;
const FRAME_POSITION_OFFSET = 9;
export const GIF_TRAILER = Buffer.from(';');
export const LOOP_FOREVER = Buffer.from('!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0', 'latin1');

const TRANSPARENT_INDEX = 255;
const KEEP_WHAT_IS_UNDER = 1;
const EXACT_COLORS = 64;

/** The start of a GIF whose frames each bring their own palette. */
export function gifHeader(width: number, height: number): Buffer {
  const header = Buffer.from('GIF89a\0\0\0\0\x70\0\0', 'latin1');
  header.writeUInt16LE(width, GIF_SIZE_OFFSET);
  header.writeUInt16LE(height, GIF_SIZE_OFFSET + 2);
  return header;
}

/** One frame, whose pixels are opaque, or 0 where they let the earlier frames through. */
export function gifFrame({ width, height, pixels }: Bitmap, left: number, top: number): Buffer {
  const gifenc: Gifenc = load('gifenc');
  const palette = choosePalette(gifenc, pixels);
  const known = new Map([[0, TRANSPARENT_INDEX]]);
  const indices = new Uint8Array(pixels.length);
  for (let i = 0; i < pixels.length; i++) {
    let index = pixels[i] === pixels[i - 1] ? indices[i - 1] : known.get(pixels[i]);
    if (index === undefined) {
      index = gifenc.nearestColorIndex(palette, toRgb(pixels[i]));
      known.set(pixels[i], index);
    }
    indices[i] = index;
  }
  const encoder = gifenc.GIFEncoder({ auto: false });
  encoder.writeFrame(indices, width, height, {
    palette: Array.from({ length: 256 }, (_, index) => palette[index] ?? [255, 255, 255]),
    transparent: true,
    transparentIndex: TRANSPARENT_INDEX,
    dispose: KEEP_WHAT_IS_UNDER,
  });
  const frame = Buffer.from(encoder.bytes());
  frame.writeUInt16LE(left, FRAME_POSITION_OFFSET);
  frame.writeUInt16LE(top, FRAME_POSITION_OFFSET + 2);
  return frame;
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

function toRgb(pixel: number): Rgb {
  return [(pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255];
}

/** The commonest colours stay exact, so that flat areas neither shift nor flicker. The quantizer serves the rest. */
function choosePalette(gifenc: Gifenc, pixels: Int32Array): Rgb[] {
  const counts = new Map<number, number>();
  for (let start = 0, end = 0; start < pixels.length; start = end) {
    while (end < pixels.length && pixels[end] === pixels[start]) end++;
    if (pixels[start] !== 0) counts.set(pixels[start], (counts.get(pixels[start]) ?? 0) + end - start);
  }
  if (counts.size <= TRANSPARENT_INDEX) return [...counts.keys()].map(toRgb);
  const colors = [...counts].sort((a, b) => b[1] - a[1]).map(([color]) => color);
  const rare = bytesOf(swapAll(Int32Array.from(colors.slice(EXACT_COLORS))));
  return [
    ...colors.slice(0, EXACT_COLORS).map(toRgb),
    ...gifenc.quantize(rare, TRANSPARENT_INDEX - EXACT_COLORS),
  ];
}
