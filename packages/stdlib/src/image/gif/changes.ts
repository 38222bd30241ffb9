import { type Bitmap, bytesOf } from '../bitmap.js';

/** Rows are compared in pieces of this many pixels by Node, which is far quicker at passing over equal ones. */
const PIECE = 256;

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
  const changed = new Int32Array(pixels.length);
  const [newBytes, oldBytes, old] = [bytesOf(pixels), bytesOf(before.pixels), before.pixels];
  let count = 0;
  for (let start = 0; start < pixels.length; start += PIECE) {
    const end = Math.min(start + PIECE, pixels.length);
    if (newBytes.compare(oldBytes, 4 * start, 4 * end, 4 * start, 4 * end) === 0) continue;
    for (let at = start; at < end; ) {
      while (at < end && pixels[at] === old[at]) at++;
      const first = at;
      while (at < end && pixels[at] !== old[at]) changed[count++] = pixels[at++];
      if (at > first) stretches.push(first, at);
    }
  }
  return { stretches, pixels: changed.subarray(0, count) };
}
