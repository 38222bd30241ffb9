// Chooses a GIF's 255 colours. Flat areas keep theirs exactly, so that they neither shift nor flicker.
import { type Box, CELLS, cellOf, cutIntoBoxes } from './color-boxes.js';

/** The one index that no colour gets. */
export const TRANSPARENT_INDEX = 255;
const MOST_FLAT_COLORS = 64;
/** So many equal pixels in a row count as flat. */
const FLAT_RUN = 8;
/** A colour is kept exact only if it is flat over this share of the pixels. A photo's chance runs fall short. */
const LEAST_FLAT_SHARE = 1 / 4096;
/** The palette is fitted to about so many of the pixels. */
const SAMPLE_SIZE = 50_000;

/** Gives opaque pixels a palette of ARGB colours, and an index into it each. */
export function quantize(pixels: Int32Array): { palette: number[]; indices: Uint8Array } {
  const exact = fewColors(pixels) ?? flatColors(pixels);
  const { root, leaves } = cutIntoBoxes(sampleOf(pixels, exact), TRANSPARENT_INDEX - exact.size);
  const palette = [...exact.keys(), ...leaves.map((box) => box.color)];
  return { palette, indices: indicesOf(pixels, exact, root) };
}

/** Every colour with its index, if they all fit. */
function fewColors(pixels: Int32Array): Map<number, number> | undefined {
  const colors = new Map<number, number>();
  for (let i = 0, last = 0; i < pixels.length; last = pixels[i++]) {
    if (pixels[i] === last || colors.has(pixels[i])) continue;
    if (colors.size === TRANSPARENT_INDEX) return undefined;
    colors.set(pixels[i], colors.size);
  }
  return colors;
}

/** The colours with the most flat area, each with its index. */
function flatColors(pixels: Int32Array): Map<number, number> {
  const areas = new Map<number, number>();
  for (let start = 0, end = 0; start < pixels.length; start = Math.max(end, start + FLAT_RUN)) {
    const pixel = pixels[start];
    for (end = start + 1; end < pixels.length && pixels[end] === pixel; ) end++;
    if (end - start >= FLAT_RUN) areas.set(pixel, (areas.get(pixel) ?? 0) + end - start);
  }
  const large = [...areas].filter(([, area]) => area >= pixels.length * LEAST_FLAT_SHARE);
  const largest = large.sort((a, b) => b[1] - a[1]).slice(0, MOST_FLAT_COLORS);
  return new Map(largest.map(([color], index) => [color, index]));
}

/** Some of the pixels that have no exact colour: all of them, if they are few. */
function sampleOf(pixels: Int32Array, exact: Map<number, number>): Int32Array {
  const sample = new Int32Array(Math.min(pixels.length, SAMPLE_SIZE));
  const hasExact = new Uint8Array(CELLS);
  for (const color of exact.keys()) hasExact[cellOf(color)] = 1;
  let [count, step, wait] = [0, 1, 1];
  for (let i = 0, lastExact = 0; i < pixels.length; i++) {
    const pixel = pixels[i];
    if (pixel === lastExact) continue;
    if (hasExact[cellOf(pixel)] && exact.has(pixel)) lastExact = pixel;
    else if (--wait === 0) {
      // When the sample is full, half of it goes, and pixels are taken half as often.
      if (count === SAMPLE_SIZE) {
        for (count = 0; 2 * count < SAMPLE_SIZE; count++) sample[count] = sample[2 * count];
        step *= 2;
      }
      sample[count++] = pixel;
      wait = step;
    }
  }
  return sample.subarray(0, count);
}

function indicesOf(pixels: Int32Array, exact: Map<number, number>, root: Box): Uint8Array {
  const indices = new Uint8Array(pixels.length);
  // A cell remembers its index, plus 1, unless it holds an exact colour.
  const known = new Int16Array(CELLS);
  for (const color of exact.keys()) known[cellOf(color)] = -1;
  for (let i = 0; i < pixels.length; i++) {
    const pixel = pixels[i];
    const cell = cellOf(pixel);
    if (known[cell] > 0) indices[i] = known[cell] - 1;
    else if (i > 0 && pixel === pixels[i - 1]) indices[i] = indices[i - 1];
    else {
      indices[i] = exact.get(pixel) ?? exact.size + root.leafOf(pixel).index;
      known[cell] ||= indices[i] + 1;
    }
  }
  return indices;
}
