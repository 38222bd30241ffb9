import { pixelComparer } from '#codecs';
import type { Bitmap } from '../bitmap.js';

/** Equal pixels are passed over so many at once, and then so many. */
const [BLOCK, PIECE] = [1024, 128];

/** The pixels in which two images differ. */
export interface Changes {
  /** The start and the end of each stretch of them, counted in pixels from the upper left. */
  stretches: number[];
  /** Their new colours, one stretch after another. */
  pixels: Int32Array;
}

/** How an image differs from one of the same size. With none to compare, all of it does. */
export function changesIn({ pixels }: Bitmap, before?: Bitmap): Changes {
  if (!before) return { stretches: [0, pixels.length], pixels };
  const stretches: number[] = [];
  let count = 0;
  const isSame = pixelComparer(pixels, before.pixels);
  for (let start = 0; start < pixels.length; start += BLOCK) {
    const end = Math.min(start + BLOCK, pixels.length);
    if (isSame(start, end)) continue;
    for (let from = start; from < end; from += PIECE) {
      const to = Math.min(from + PIECE, end);
      if (!isSame(from, to)) count += addStretches(stretches, pixels, before.pixels, from, to);
    }
  }
  return { stretches, pixels: gather(pixels, stretches, count) };
}

/** Adds the stretches in which one piece differs, and counts their pixels. */
function addStretches(
  stretches: number[],
  pixels: Int32Array,
  old: Int32Array,
  start: number,
  end: number,
): number {
  let count = 0;
  for (let at = start; at < end; at++) {
    if (pixels[at] === old[at]) continue;
    const first = at;
    while (at < end && pixels[at] !== old[at]) at++;
    stretches.push(first, at);
    count += at - first;
  }
  return count;
}

function gather(pixels: Int32Array, stretches: number[], count: number): Int32Array {
  const gathered = new Int32Array(count);
  for (let i = 0, next = 0; i < stretches.length; i += 2) {
    for (let at = stretches[i], end = stretches[i + 1]; at < end; at++) gathered[next++] = pixels[at];
  }
  return gathered;
}
