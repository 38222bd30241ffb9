// Carries a line of our own onto a native canvas, so that it has the same pixels there as in our buffer.
import { blendLine } from './buffer/line.js';
import type { Context } from './canvas-api.js';
import type { Segment } from './path.js';
import { blankStamp, stampPixel } from './stamp.js';

/** A line goes in pieces of this length, since one box round a long diagonal would be nearly all blank. */
const PIECE = 32;

/** As large as the canvas, and black between calls. The system gives it memory only where a line has passed. */
let scratch = new Int32Array();

/** As `blendLine`, for a canvas. */
export function stampLine(
  context: Context,
  line: Segment,
  thickness: number,
  isRound: boolean,
  argb: number,
): void {
  const { width, height } = context.canvas;
  if (scratch.length < width * height) scratch = new Int32Array(width * height);
  // White ink on black leaves its own strength in each channel.
  blendLine({ pixels: scratch, width, height, stride: width }, line, thickness, isRound, argb | 0xffffff);

  const [x0, y0, x1, y1] = line;
  const pieces = Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0)) / PIECE);
  const [stepX, stepY] = [(x1 - x0) / pieces, (y1 - y0) / pieces];
  // A square end's corner is the farthest ink.
  const reach = thickness * Math.SQRT1_2 + 1;
  // In each row, the ink lies within this much of the line's middle.
  const slope = y1 === y0 ? 0 : (x1 - x0) / (y1 - y0);
  const halfRun = y1 === y0 ? Infinity : (thickness * Math.hypot(1, slope) + Math.abs(slope)) / 2 + 0.5;

  for (let i = 0; i < pieces; i++) {
    const left = Math.max(Math.floor(x0 + i * stepX + Math.min(stepX, 0) - reach), 0);
    const right = Math.min(Math.ceil(x0 + i * stepX + Math.max(stepX, 0) + reach), width);
    const top = Math.max(Math.floor(y0 + i * stepY + Math.min(stepY, 0) - reach), 0);
    const bottom = Math.min(Math.ceil(y0 + i * stepY + Math.max(stepY, 0) + reach), height);
    if (left >= right || top >= bottom) continue;
    const stamp = blankStamp(right - left, bottom - top);
    for (let y = top; y < bottom; y++) {
      const middle = x0 + (y + 0.5 - y0) * slope;
      const from = Math.max(Math.floor(middle - halfRun), left);
      const count = Math.min(Math.ceil(middle + halfRun), right) - from;
      moveInk(y * width + from, count, stamp.pixels, (y - top) * stamp.width + from - left, argb);
    }
    stamp.press(context, left, top);
  }
}

/** Leaves the scratch black, so that the next piece, which overlaps this one, does not lay the ink again. */
function moveInk(from: number, count: number, target: Int32Array, to: number, argb: number): void {
  for (let i = 0; i < count; i++) {
    if (scratch[from + i] === 0) continue;
    target[to + i] = stampPixel(argb, scratch[from + i] & 255);
    scratch[from + i] = 0;
  }
}
