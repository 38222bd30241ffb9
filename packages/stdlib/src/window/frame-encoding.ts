import { type Bitmap, swapRedAndBlue } from '../image/bitmap.js';
import { RUN } from './protocol.js';

/** A shorter run would cost more than its pixels. */
const SHORTEST_RUN = 4;
let scratch = new Int32Array();

/** Encodes what a page that has `previous` needs in order to have `frame`. Drawings shrink a hundredfold. */
export function encodeFrame({ width, height, pixels }: Bitmap, previous: Bitmap | undefined): Int32Array {
  const known = previous?.width === width && previous.height === height ? previous.pixels : undefined;
  const total = pixels.length;
  if (scratch.length < total + 4) scratch = new Int32Array(total + 4);
  const words = scratch;
  words.set([width, height]);
  let used = 2;

  for (let at = 0; at < total; ) {
    const header = used++;
    const start = at;
    let kind: number = RUN.copy;
    if (known && isKept(pixels, known, at)) {
      kind = RUN.keep;
      while (at < total && pixels[at] === known[at]) at++;
    } else if (isRepeated(pixels, at)) {
      kind = RUN.fill;
      const pixel = pixels[at];
      words[used++] = swapRedAndBlue(pixel);
      while (at < total && pixels[at] === pixel) at++;
    } else {
      do words[used++] = swapRedAndBlue(pixels[at++]);
      while (at < total && !isRepeated(pixels, at) && !(known && isKept(pixels, known, at)));
    }
    words[header] = ((at - start) << 2) | kind;
  }
  return words.slice(0, used);
}

// These two look at four pixels with one branch, since a processor guesses badly where runs start.
function isRepeated(pixels: Int32Array, at: number): boolean {
  if (at + SHORTEST_RUN > pixels.length) return false;
  const pixel = pixels[at];
  return ((pixel ^ pixels[at + 1]) | (pixel ^ pixels[at + 2]) | (pixel ^ pixels[at + 3])) === 0;
}

function isKept(pixels: Int32Array, known: Int32Array, at: number): boolean {
  if (at + SHORTEST_RUN > pixels.length) return false;
  return (
    ((pixels[at] ^ known[at]) |
      (pixels[at + 1] ^ known[at + 1]) |
      (pixels[at + 2] ^ known[at + 2]) |
      (pixels[at + 3] ^ known[at + 3])) ===
    0
  );
}
