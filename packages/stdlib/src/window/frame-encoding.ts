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
  // Where the header of an unfinished run of copied pixels is.
  let copying = 0;

  for (let at = 0; at < total; ) {
    const pixel = pixels[at];
    let end = at;
    if (known) while (end < total && pixels[end] === known[end]) end++;
    const isKept = end - at >= SHORTEST_RUN;
    if (!isKept) for (end = at; end < total && pixels[end] === pixel; ) end++;

    if (end - at >= SHORTEST_RUN) {
      words[used++] = ((end - at) << 2) | (isKept ? RUN.keep : RUN.fill);
      if (!isKept) words[used++] = swapRedAndBlue(pixel);
      copying = 0;
      at = end;
      continue;
    }
    if (!copying) {
      copying = used++;
      words[copying] = RUN.copy;
    }
    words[copying] += 1 << 2;
    words[used++] = swapRedAndBlue(pixel);
    at++;
  }
  return words.slice(0, used);
}
