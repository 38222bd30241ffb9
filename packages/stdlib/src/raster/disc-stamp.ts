// Cairo takes twice as long to fill a ball-sized disc as we take to shade one and copy it across.
import type { Canvas, CanvasRenderingContext2D, ImageData } from 'canvas';
import { swapRedAndBlue } from '../image/bitmap.js';
import { native } from './native.js';

/** Outside these radii, in device pixels, Cairo is as fast. */
const [SMALLEST_RADIUS, LARGEST_RADIUS] = [4, 32];
/** How far a pixel's corner is from its centre. */
const CORNER = Math.SQRT1_2;

const stamps = new Map<number, DiscStamp>();

/** Java2D fills a polygon inside the circle, with more sides as it grows. This is the radius of a disc as large. */
function javaRadius(radius: number): number {
  const sides = radius < 4.83 ? 16 : radius < 19.3 ? 32 : 64;
  return radius * (1 - Math.PI ** 2 / (3 * sides ** 2));
}

/** The share of a pixel that is in a disc, given their centres' offsets. Within one pixel the rim counts as straight. */
function coverage(across: number, down: number, radius: number): number {
  const distance = Math.sqrt(across * across + down * down);
  const steep = Math.max(Math.abs(across), Math.abs(down)) / distance;
  const shallow = Math.min(Math.abs(across), Math.abs(down)) / distance;
  const depth = radius - distance;
  // The rim crosses two opposite sides of the pixel, or cuts off one corner, or misses it.
  if (Math.abs(depth) <= (steep - shallow) / 2) return 0.5 + depth / steep;
  const cut = (steep + shallow) / 2 - Math.abs(depth);
  const corner = cut > 0 ? (cut * cut) / (2 * steep * shallow) : 0;
  return depth > 0 ? 1 - corner : corner;
}

/** A small square canvas on which one disc at a time is shaded. */
class DiscStamp {
  readonly canvas: Canvas;
  private readonly context: CanvasRenderingContext2D;
  private readonly image: ImageData;
  private readonly pixels: Int32Array;

  constructor(private readonly side: number) {
    this.canvas = native().createCanvas(side, side);
    this.context = this.canvas.getContext('2d');
    this.image = native().createImageData(side, side);
    this.pixels = new Int32Array(this.image.data.buffer);
  }

  /** Inks each pixel by the share of it that the disc covers. */
  shade(centreX: number, centreY: number, radius: number, argb: number): void {
    const { side, pixels } = this;
    const solid = swapRedAndBlue(argb);
    const clear = solid & 0xffffff;
    const [inner, outer] = [radius - CORNER, radius + CORNER];
    for (let y = 0, i = 0; y < side; y++) {
      const down = y + 0.5 - centreY;
      for (let x = 0; x < side; x++, i++) {
        const across = x + 0.5 - centreX;
        const squared = across * across + down * down;
        if (squared <= inner * inner) pixels[i] = solid;
        else if (squared >= outer * outer) pixels[i] = 0;
        else pixels[i] = clear | ((255 * coverage(across, down, radius) + 0.5) << 24);
      }
    }
    this.context.putImageData(this.image, 0, 0);
  }
}

/** Whether to stamp a disc. A translucent colour would come out a level off, as `putImageData` rounds down. */
export function fitsStamp(radius: number, argb: number): boolean {
  return argb >>> 24 === 255 && radius >= SMALLEST_RADIUS && radius <= LARGEST_RADIUS;
}

/** Fills a disc that fits a stamp, given in device pixels. */
export function stampDisc(
  target: CanvasRenderingContext2D,
  x: number,
  y: number,
  radius: number,
  argb: number,
): void {
  const side = Math.ceil(2 * radius) + 1;
  let stamp = stamps.get(side);
  if (!stamp) {
    stamp = new DiscStamp(side);
    stamps.set(side, stamp);
  }
  const [left, top] = [Math.floor(x - radius), Math.floor(y - radius)];
  stamp.shade(x - left, y - top, javaRadius(radius), argb);
  target.drawImage(stamp.canvas, left, top);
}
