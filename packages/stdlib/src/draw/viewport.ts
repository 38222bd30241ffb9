import { edition } from '../runtime/current-edition.js';

/** The side of the default canvas. Pen radii are shares of it, whatever the canvas size. */
export const DEFAULT_SIZE = 512;

const FARTHEST = 1e300;

/** Keeps an overflow out of the rasteriser's arithmetic. */
function finite(pixels: number): number {
  return Math.abs(pixels) > FARTHEST ? Math.sign(pixels) * FARTHEST : pixels;
}

/** One direction of the canvas: maps the program's coordinates to canvas pixels. */
export class Axis {
  pixels = DEFAULT_SIZE;
  /** The scale that the program asked for. */
  range = [0, 1];
  /** The coordinates at the first and the last pixel: left and right, or top and bottom. */
  private start = 0;
  private end = 1;

  constructor(private readonly pointsUp: boolean) {
    this.setRange(0, 1);
  }

  setRange(min: number, max: number): void {
    this.range = [min, max];
    const border = edition().border && edition().border * (max - min);
    [this.start, this.end] = this.pointsUp ? [max + border, min - border] : [min - border, max + border];
  }

  /** Only the old editions allow this. */
  get isEmpty(): boolean {
    return this.start === this.end;
  }

  // The order of the arithmetic matters: outlines snap to pixels, so a last digit can move one.
  toPixel(value: number): number {
    return finite((this.pixels * (value - this.start)) / (this.end - this.start));
  }

  toPixelLength(length: number): number {
    return finite((length * this.pixels) / Math.abs(this.end - this.start));
  }

  fromPixel(pixel: number): number {
    return this.start + (pixel * (this.end - this.start)) / this.pixels;
  }
}
