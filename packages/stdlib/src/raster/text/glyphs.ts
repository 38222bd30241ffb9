import { createCanvas, fillText, measureText, readPixels } from '#canvas';
import type { Context, SizedFont } from '../canvas-api.js';
import { resizeCanvas } from '../canvas-pixels.js';
import { blankMask, type Mask } from '../mask.js';

/** In device pixels. Larger letters are too few to a canvas for their masks to pay. */
const LARGEST_KEPT = 128;

/** A letter's ink, and where its upper left corner lies from the letter's origin. */
export interface GlyphMask {
  shape: Mask;
  left: number;
  top: number;
}

let scratch: Context | undefined;

/** The width of a text. */
export function measure(font: SizedFont, text: string): number {
  return measureText(scratchContext(), font, text);
}

/**
 * An upright letter as a mask, unless it is large or has colours of its own, as an emoji may.
 * It is worth keeping, because node-canvas opens the font afresh for every call.
 */
export function glyphMask(font: SizedFont, letter: string, advance: number): GlyphMask | undefined {
  const { size } = font;
  if (Math.max(size, advance) > LARGEST_KEPT) return undefined;
  // Room for overhangs at the sides, accents above and tails below.
  const [overhang, ascent] = [Math.ceil(size / 2), Math.ceil(size * 1.5)];
  const [width, height] = [advance + 2 * overhang, ascent + overhang];
  const context = scratchContext();
  resizeCanvas(context.canvas, width, height);
  context.setTransform(1, 0, 0, 1, overhang, ascent);
  fillText(context, font, letter);
  const pixels = readPixels(context.canvas);

  let [left, right, top, bottom] = [width, 0, height, 0];
  for (let i = 0; i < pixels.length; i++) {
    if (pixels[i] === 0) continue;
    if (pixels[i] & 0xffffff) return undefined;
    left = Math.min(left, i % width);
    right = Math.max(right, (i % width) + 1);
    top = Math.min(top, Math.floor(i / width));
    bottom = Math.floor(i / width) + 1;
  }
  const shape = blankMask(Math.max(0, right - left), Math.max(0, bottom - top));
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++)
      shape.coverage[(y - top) * shape.width + x - left] = pixels[y * width + x] >>> 24;
  return { shape, left: left - overhang, top: top - ascent };
}

function scratchContext(): Context {
  scratch ??= createCanvas(1, 1).getContext('2d');
  return scratch;
}
