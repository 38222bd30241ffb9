// Ink on an opaque bitmap, with the rounding that both Cairo and Java2D use.
import { type Bitmap, OPAQUE_BLACK } from '../image/bitmap.js';
import { amountOf, type Mask, xOf, yOf } from './mask.js';

/** No ink is this: one that lets all of a pixel stay adds nothing to it. */
const UNKNOWN = -1;

/** a × b ÷ 255, rounded. */
export function times(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/** Does `times` to a pixel's red and blue at once, and to its green. */
function scaled(pixel: number, factor: number): number {
  const pair = (Math.imul(pixel & 0xff00ff, factor) + 0x800080) | 0;
  const green = (Math.imul(pixel & 0xff00, factor) + 0x8000) | 0;
  return (
    (((pair + ((pair >> 8) & 0xff00ff)) >> 8) & 0xff00ff) |
    (((green + ((green >> 8) & 0xff00)) >> 8) & 0xff00)
  );
}

/** Ink of a strength from 0 to 255, ready to be laid over many pixels. Its top byte is the share of a pixel that stays. */
export function premultiply(argb: number, strength: number): number {
  return ((255 - strength) << 24) | scaled(argb, strength);
}

/** An opaque pixel under premultiplied ink. */
export function over(pixel: number, ink: number): number {
  return (ink + scaled(pixel, ink >>> 24)) | (255 << 24);
}

let inks: Int32Array | undefined;
let inksColor = 0;

/** A colour's ink at each coverage from 0 to 255, for `inkAt`. It holds until the next call. */
export function inksOf(argb: number): Int32Array {
  if (inks && argb === inksColor) return inks;
  inksColor = argb;
  inks ??= new Int32Array(256);
  return inks.fill(UNKNOWN);
}

/** Works out an ink the first time that it is needed. */
export function inkAt(table: Int32Array, coverage: number): number {
  const ink = table[coverage];
  return ink === UNKNOWN ? mixInk(table, coverage) : ink;
}

function mixInk(table: Int32Array, coverage: number): number {
  table[coverage] = premultiply(inksColor, times(coverage, inksColor >>> 24));
  return table[coverage];
}

/** Inks a block of pixels alike. Neighbours are mostly of one colour, so the last result is used again. */
function blendBlock(
  pixels: Int32Array,
  stride: number,
  start: number,
  columns: number,
  rows: number,
  ink: number,
): void {
  const end = start + rows * stride;
  let before = 0;
  let after = ink | OPAQUE_BLACK;
  if (ink >>> 24 === 0) {
    for (let row = start; row < end; row += stride) fillRun(pixels, row, row + columns, after);
  } else {
    // A single column is one long run, with wide steps.
    const step = columns === 1 ? stride : 1;
    const length = columns === 1 ? end - start : columns;
    for (let row = start; row < end; row += columns === 1 ? length : stride) {
      for (let at = row; at < row + length; at += step) {
        if (pixels[at] !== before) {
          before = pixels[at];
          after = over(before, ink);
        }
        pixels[at] = after;
      }
    }
  }
}

/** Fills a run of at least one pixel. The last four stores may overlap, which spares a loop of unpredictable length. */
function fillRun(pixels: Int32Array, start: number, end: number, pixel: number): void {
  let at = start;
  for (; at + 4 < end; at += 4) pixels[at] = pixels[at + 1] = pixels[at + 2] = pixels[at + 3] = pixel;
  pixels[at] = pixels[(at + end - 1) >> 1] = pixels[(at + end) >> 1] = pixels[end - 1] = pixel;
}

/** Inks a mask whose upper left corner is at a pixel. */
export function blendMask(target: Bitmap, mask: Mask, left: number, top: number, argb: number): void {
  const { pixels, width, height } = target;
  const { runs, runCount, edges, edgeCount } = mask;
  const table = inksOf(argb);
  const solid = inkAt(table, 255);
  const isOpaque = argb >>> 24 === 255;
  const isInside = left >= 0 && top >= 0 && left + mask.width <= width && top + mask.height <= height;
  for (let i = 0; i < runCount; i++) {
    const run = runs[i];
    const y = top + yOf(run);
    let start = left + xOf(run);
    let end = start + amountOf(run);
    if (!isInside) {
      start = Math.max(start, 0);
      end = Math.min(end, width);
      if (y < 0 || y >= height || start >= end) continue;
    }
    if (isOpaque) fillRun(pixels, y * width + start, y * width + end, argb);
    else blendBlock(pixels, width, y * width + start, end - start, 1, solid);
  }
  for (let i = 0; i < edgeCount; i++) {
    const edge = edges[i];
    const x = left + xOf(edge);
    const y = top + yOf(edge);
    if (!isInside && (x < 0 || x >= width || y < 0 || y >= height)) continue;
    const at = y * width + x;
    pixels[at] = over(pixels[at], inkAt(table, amountOf(edge)));
  }
}

/** Inks an upright box, whose edges are within the bitmap and in 256ths of a pixel. */
export function blendBox(
  target: Bitmap,
  left: number,
  top: number,
  right: number,
  bottom: number,
  argb: number,
): void {
  const { pixels, width } = target;
  // Each way, a box has up to three parts: a partly covered pixel, some whole ones, and another partly covered one.
  for (let y = top, nextY = 0; y < bottom; y = nextY) {
    nextY = endOfPart(y, bottom);
    const rows = (nextY - y + 255) >> 8;
    for (let x = left, nextX = 0; x < right; x = nextX) {
      nextX = endOfPart(x, right);
      const area = (Math.min(nextX - x, 256) * Math.min(nextY - y, 256)) >> 8;
      const ink = premultiply(argb, times(area - (area >> 8), argb >>> 24));
      blendBlock(pixels, width, (y >> 8) * width + (x >> 8), (nextX - x + 255) >> 8, rows, ink);
    }
  }
}

function endOfPart(from: number, end: number): number {
  return (from & 255) === 0 && end - from >= 256 ? end & ~255 : Math.min(end, (from | 255) + 1);
}

/** A coordinate within a side of the bitmap, to the nearest 256th of a pixel as Cairo has it. */
export function toSubpixels(value: number, side: number): number {
  return Math.max(0, Math.min((256 * value + 0.5) | 0, side << 8));
}
