// Cuts the cube of colours into boxes that each stand for their pixels by the mean colour.
import { OPAQUE_BLACK } from '../bitmap.js';

/** Colours are not told apart within a cell of 4 by 4 by 4 levels. */
export const CELLS = 1 << 18;

/** The number of a colour's cell. */
export function cellOf(pixel: number): number {
  return ((pixel >> 6) & 0x3f000) | ((pixel >> 4) & 0xfc0) | ((pixel >> 2) & 0x3f);
}

/** Some pixels that are near each other in colour. */
export class Box {
  /** Its place among the boxes that were not cut. */
  index = 0;
  color = OPAQUE_BLACK;
  /** The squared error along the channel in which the pixels differ most. */
  error = 0;
  private shift = 0;
  /** The lowest level of that channel that belongs to the upper half. It is the first level of a cell. */
  private boundary = 0;
  private halves: [Box, Box] | undefined;

  constructor(private readonly pixels: Int32Array) {
    for (let shift = 0; shift < 24; shift += 8) {
      const { sum, squares, least, most } = statisticsOf(pixels, shift);
      const mean = sum / pixels.length;
      this.color |= Math.round(mean) << shift;
      if (least >> 2 >= most >> 2 || squares - sum * mean <= this.error) continue;
      this.error = squares - sum * mean;
      this.shift = shift;
      this.boundary = 4 * Math.min(Math.max(Math.round((mean + 0.5) / 4), (least >> 2) + 1), most >> 2);
    }
  }

  /** Parts the pixels near their mean. */
  cut(): [Box, Box] {
    const { pixels, shift, boundary } = this;
    let count = 0;
    for (let i = 0; i < pixels.length; i++) {
      const pixel = pixels[i];
      pixels[i] = pixels[count];
      pixels[count] = pixel;
      count += (((pixel >> shift) & 255) - boundary) >>> 31;
    }
    this.halves = [new Box(pixels.subarray(0, count)), new Box(pixels.subarray(count))];
    return this.halves;
  }

  /** The uncut box that a colour falls in. */
  leafOf(pixel: number): Box {
    return this.halves?.[((pixel >> this.shift) & 255) < this.boundary ? 0 : 1].leafOf(pixel) ?? this;
  }
}

function statisticsOf(pixels: Int32Array, shift: number) {
  let sum = 0;
  let squares = 0;
  let least = 255;
  let most = 0;
  for (let i = 0; i < pixels.length; i++) {
    const level = (pixels[i] >> shift) & 255;
    sum += level;
    squares += level * level;
    if (level < least) least = level;
    if (level > most) most = level;
  }
  return { sum, squares, least, most };
}

/** Keeps cutting the box with the most error, until there are `most` boxes. It reorders the pixels. */
export function cutIntoBoxes(pixels: Int32Array, most: number): { root: Box; leaves: Box[] } {
  const root = new Box(pixels);
  const leaves = pixels.length > 0 ? [root] : [];
  while (leaves.length > 0 && leaves.length < most) {
    const worst = leaves.reduce((a, b) => (b.error > a.error ? b : a));
    if (worst.error === 0) break;
    leaves.splice(leaves.indexOf(worst), 1, ...worst.cut());
  }
  for (const [index, box] of leaves.entries()) box.index = index;
  return { root, leaves };
}
