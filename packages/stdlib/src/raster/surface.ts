import { createCanvas, readPixels } from '#canvas';
import type { Bitmap } from '../image/bitmap.js';
import { PixelBuffer } from './buffer/pixel-buffer.js';
import type { Context, NativeCanvas } from './canvas-api.js';
import { putBitmap, resizeCanvas } from './canvas-pixels.js';

/** About how long a pixel takes to move out of the native canvas and back, in microseconds. */
const ROUND_TRIP = 0.004;

/** A colour as CSS writes it. */
export function toCss(argb: number): string {
  return `#${(((argb << 8) | (argb >>> 24)) >>> 0).toString(16).padStart(8, '0')}`;
}

/**
 * A canvas's pixels, which are either in the native canvas or in a buffer of ours. The native one paints anything, but
 * each call has a price that dwarfs a small mark, and it lets no one else touch its pixels. So once a run of simple
 * marks has cost as much as moving would, the pixels move to the buffer, until a shape needs the native canvas again.
 * A mark has the same pixels in either place.
 */
export class Surface {
  width = 0;
  height = 0;
  private readonly canvas: NativeCanvas = createCanvas(0, 0);
  private readonly context = this.canvas.getContext('2d');
  /** Undefined until it is first needed, and null if it cannot be had. */
  private storage: PixelBuffer | null | undefined;
  /** The same buffer, while the pixels are in it. */
  private buffer: PixelBuffer | undefined;
  /** Translucent pixels would be rounded at each move, so they stay in the native canvas. */
  private isOpaque = false;
  /** The microseconds that the latest marks would save in the buffer, up to the cost of moving. */
  private credit = 0;

  resize(width: number, height: number): void {
    resizeCanvas(this.canvas, width, height);
    [this.width, this.height] = [width, height];
    this.storage = this.buffer = undefined;
    this.isOpaque = false;
    this.credit = 0;
  }

  /** The native canvas's context, with the pixels in it. */
  native(): Context {
    this.credit = 0;
    return this.nativeForSimpleMark();
  }

  /** As `native`, for a mark that `bufferFor` has turned down. It does not end the run. */
  nativeForSimpleMark(): Context {
    if (this.buffer) this.copyToNative(this.buffer);
    this.buffer = undefined;
    return this.context;
  }

  /** The buffer, if a simple mark is to go there. `saving` is the microseconds that it would save, or lose if negative. */
  bufferFor(saving: number): PixelBuffer | undefined {
    const price = ROUND_TRIP * this.width * this.height;
    this.credit = Math.max(0, Math.min(this.credit + saving, price));
    if (this.buffer) return this.credit > 0 ? this.buffer : undefined;
    if (this.credit < price || !this.isOpaque) return undefined;
    this.buffer = this.ownBuffer();
    this.buffer?.write(readPixels(this.canvas, true));
    return this.buffer;
  }

  /** Replaces every pixel. */
  clear(argb: number): void {
    const { context, width, height } = this;
    this.isOpaque = argb >>> 24 === 255;
    if (!this.isOpaque) this.buffer = undefined;
    if (this.buffer) {
      this.buffer.pixels.fill(argb);
      return;
    }
    if (!this.isOpaque) context.clearRect(0, 0, width, height);
    context.save();
    context.fillStyle = toCss(argb);
    context.fillRect(0, 0, width, height);
    context.restore();
  }

  /** Takes on the size and the pixels of another. */
  copy(other: Surface): void {
    const { context } = this;
    const { width, height } = other;
    if (width !== this.width || height !== this.height) this.resize(width, height);
    this.isOpaque = other.isOpaque;
    this.buffer = other.buffer && this.ownBuffer();
    if (other.buffer && this.buffer) this.buffer.pixels.set(other.buffer.pixels);
    else if (other.buffer) this.copyToNative(other.buffer);
    else {
      context.globalCompositeOperation = 'copy';
      context.drawImage(other.canvas, 0, 0);
      context.globalCompositeOperation = 'source-over';
    }
  }

  /** A copy of the pixels, which may reuse a bitmap that the caller is done with. */
  read(spare?: Bitmap): Bitmap {
    if (this.buffer) return this.buffer.read(spare);
    return { width: this.width, height: this.height, pixels: readPixels(this.canvas, this.isOpaque) };
  }

  private ownBuffer(): PixelBuffer | undefined {
    if (this.storage === undefined) this.storage = PixelBuffer.create(this.width, this.height) ?? null;
    return this.storage ?? undefined;
  }

  /** The gutter at the end of each row falls off the canvas. */
  private copyToNative({ stride, height, pixels }: PixelBuffer): void {
    putBitmap(this.canvas, { width: stride, height, pixels });
  }
}
