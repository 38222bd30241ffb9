// Compares two pictures, pixel by pixel. It imports nothing, so that a browser can judge pictures too.

const DEFAULT_THRESHOLD = 48;
/** A pixel is on an edge if it differs by more levels than this from the one to its right or below it. */
const EDGE_CONTRAST = 16;
const WRONG_INK = [230, 0, 80, 255];

/** Rows of red, green, blue and alpha bytes, from the upper left. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

/** How two pictures of one size differ. */
export interface PictureDifference {
  distance: number;
  wrongPixels: number;
  /** 1 for each wrong pixel, row by row. */
  mask: Uint8Array;
}

/** A sentence about the sizes, if they differ. */
export function sizeMismatch(expected: Pixels, actual: Pixels): string | undefined {
  if (expected.width === actual.width && expected.height === actual.height) return undefined;
  return `The picture is ${actual.width}×${actual.height} pixels, not ${expected.width}×${expected.height}.`;
}

/** Finds the wrong pixels, and the distance that they make. */
export function comparePixels(
  expected: Pixels,
  actual: Pixels,
  threshold = DEFAULT_THRESHOLD,
): PictureDifference {
  const mismatch = sizeMismatch(expected, actual);
  if (mismatch) throw new Error(mismatch);
  const { width, height } = expected;
  const [want, got] = [premultiplied(expected), premultiplied(actual)];
  const mask = new Uint8Array(width * height);
  let wrongPixels = 0;
  let edgePixels = 0;
  for (let pixel = 0; pixel < mask.length; pixel++) {
    mask[pixel] = gap(want[pixel], got[pixel]) > threshold ? 1 : 0;
    wrongPixels += mask[pixel];
    const right = (pixel + 1) % width === 0 ? pixel : pixel + 1;
    const below = pixel + width < mask.length ? pixel + width : pixel;
    if (Math.max(gap(want[pixel], want[right]), gap(want[pixel], want[below])) > EDGE_CONTRAST) edgePixels++;
  }
  return { distance: wrongPixels / Math.max(edgePixels, 1), wrongPixels, mask };
}

/** The expected picture in pale grey, with the wrong pixels in red. */
export function differenceImage(expected: Pixels, { mask }: PictureDifference): Pixels {
  const from = expected.data;
  const data = new Uint8Array(from.length).fill(255);
  for (let at = 0; at < data.length; at += 4) {
    const darkness = ((765 - from[at] - from[at + 1] - from[at + 2]) / 3) * (from[at + 3] / 255);
    if (mask[at / 4]) data.set(WRONG_INK, at);
    else data.fill(255 - darkness / 4, at, at + 3);
  }
  return { width: expected.width, height: expected.height, data };
}

/** One number for each pixel, with colour scaled by alpha: what cannot be seen cannot be wrong. */
function premultiplied({ data }: Pixels): Int32Array {
  const scaled = new Uint8Array(data);
  for (let alpha = 3; alpha < data.length; alpha += 4) {
    if (data[alpha] === 255) continue;
    for (let at = alpha - 3; at < alpha; at++) scaled[at] = Math.round((data[at] * data[alpha]) / 255);
  }
  return new Int32Array(scaled.buffer);
}

/** The largest difference in any channel. */
function gap(a: number, b: number): number {
  let largest = 0;
  for (let shift = 0; a !== b && shift < 32; shift += 8) {
    largest = Math.max(largest, Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)));
  }
  return largest;
}
