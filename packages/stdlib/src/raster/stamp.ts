// Carries marks of our own onto a native canvas, where they must come out as they do in our buffer.
import { createCanvas, levelForImageData } from '#canvas';
import { times } from './buffer/blend.js';
import type { Context, ImageData } from './canvas-api.js';
import type { Mask } from './mask.js';
import type { Surface } from './surface.js';

/** Stamps come in sides that are multiples of this. */
const STEP = 8;

/** By their size. */
const stamps = new Map<number, Stamp>();

/** A small canvas, whose pixels we set and then lay on another. */
class Stamp {
  /** Row by row, each from `stampPixel`. */
  readonly pixels: Int32Array;
  private readonly context: Context;
  private readonly image: ImageData;

  constructor(
    readonly width: number,
    height: number,
  ) {
    this.context = createCanvas(width, height).getContext('2d');
    this.image = this.context.createImageData(width, height);
    this.pixels = new Int32Array(this.image.data.buffer);
  }

  press(target: Context, left: number, top: number): void {
    this.context.putImageData(this.image, 0, 0);
    target.drawImage(this.context.canvas, left, top);
  }
}

/** A transparent stamp of at least this size. It holds until the next call. */
export function blankStamp(width: number, height: number): Stamp {
  const across = Math.ceil(width / STEP);
  const down = Math.ceil(height / STEP);
  const stamp = stamps.get((across << 16) | down) ?? new Stamp(across * STEP, down * STEP);
  stamps.set((across << 16) | down, stamp);
  stamp.pixels.fill(0);
  return stamp;
}

/** A stamp's pixel of a colour, with another alpha. */
export function stampPixel(argb: number, alpha: number): number {
  if (alpha === 0) return 0;
  const red = levelForImageData((argb >> 16) & 255, alpha);
  const green = levelForImageData((argb >> 8) & 255, alpha);
  return (alpha << 24) | (levelForImageData(argb & 255, alpha) << 16) | (green << 8) | red;
}

/** Inks a mask whose upper left corner is at a pixel, wherever the surface's pixels are. */
export function paintMask(surface: Surface, mask: Mask, left: number, top: number, argb: number): void {
  const buffer = surface.bufferFor(4 + 0.005 * mask.width * mask.height);
  if (buffer) buffer.blendMask(mask, left, top, argb);
  else stampOf(mask, argb).press(surface.nativeForSimpleMark(), left, top);
}

function stampOf({ width, height, coverage }: Mask, argb: number): Stamp {
  const stamp = blankStamp(width, height);
  const { pixels } = stamp;
  const solid = stampPixel(argb, argb >>> 24);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const covered = coverage[y * width + x];
      if (covered > 0)
        pixels[y * stamp.width + x] = covered === 255 ? solid : stampPixel(argb, times(covered, argb >>> 24));
    }
  }
  return stamp;
}
