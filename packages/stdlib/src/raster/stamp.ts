import type { Canvas, CanvasRenderingContext2D, ImageData } from 'canvas';
import { times } from './buffer/blend.js';
import type { Mask } from './mask.js';
import { native } from './native.js';
import type { Surface } from './surface.js';

/** Stamps come in sides that are multiples of this. */
const STEP = 8;

/** By their size. */
const stamps = new Map<number, Stamp>();

/** Inks a mask whose upper left corner is at a pixel, to the same effect wherever the surface's pixels are. */
export function paintMask(surface: Surface, mask: Mask, left: number, top: number, argb: number): void {
  const buffer = surface.bufferFor(4 + 0.005 * mask.width * mask.height);
  if (buffer) {
    buffer.blendMask(mask, left, top, argb);
    return;
  }
  const [across, down] = [Math.ceil(mask.width / STEP), Math.ceil(mask.height / STEP)];
  const stamp = stamps.get((across << 16) | down) ?? new Stamp(across * STEP, down * STEP);
  stamps.set((across << 16) | down, stamp);
  surface.cairoForSimpleMark().drawImage(stamp.inked(mask, argb), left, top);
}

/** A small canvas that carries one mask at a time into Cairo. */
class Stamp {
  private readonly canvas: Canvas;
  private readonly context: CanvasRenderingContext2D;
  private readonly image: ImageData;
  private readonly pixels: Int32Array;

  constructor(
    private readonly width: number,
    height: number,
  ) {
    this.canvas = native().createCanvas(width, height);
    this.context = this.canvas.getContext('2d');
    this.image = native().createImageData(width, height);
    this.pixels = new Int32Array(this.image.data.buffer);
  }

  inked({ width, height, coverage }: Mask, argb: number): Canvas {
    const { pixels } = this;
    const solid = toRgba(argb, argb >>> 24);
    pixels.fill(0);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const covered = coverage[y * width + x];
        if (covered > 0)
          pixels[y * this.width + x] = covered === 255 ? solid : toRgba(argb, times(covered, argb >>> 24));
      }
    }
    this.context.putImageData(this.image, 0, 0);
    return this.canvas;
  }
}

/** A pixel of an ImageData. `putImageData` rounds down as it multiplies by alpha, so each level is raised to make up. */
function toRgba(argb: number, alpha: number): number {
  if (alpha === 0) return 0;
  const scale = 255 / alpha;
  const red = raised((argb >> 16) & 255, alpha, scale);
  return (
    (alpha << 24) |
    (raised(argb & 255, alpha, scale) << 16) |
    (raised((argb >> 8) & 255, alpha, scale) << 8) |
    red
  );
}

function raised(level: number, alpha: number, scale: number): number {
  return Math.min(255, (times(level, alpha) * scale + 0.999) | 0);
}
