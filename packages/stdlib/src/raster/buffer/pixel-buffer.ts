// Our own store of a canvas's pixels, in WebAssembly's memory, where boxes and masks are inked four pixels at a time.

import { blendModule } from '#canvas';
import { type Bitmap, blankBitmap } from '../../image/bitmap.js';
import { PAGE_BYTES } from '../../image/wasm.js';
import { errorCode } from '../../runtime/standard-streams.js';
import { LARGEST_MASK_SIDE, type Mask } from '../mask.js';

/** Spare pixels between rows, for a group of four to spill into. They also keep a column out of one set of the CPU's cache. */
const GUTTER = 16;
/** The address of the first pixel. Before it come a gutter and the mask that is being inked. */
const ORIGIN = LARGEST_MASK_SIDE ** 2 + 4 * GUTTER;

/** What scripts/blend-wasm.js exports. Addresses and strides are in bytes. */
interface Loops {
  box(
    origin: number,
    stride: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
    premultiplied: number,
    half: number,
  ): void;
  mask(
    target: number,
    stride: number,
    source: number,
    sourceStride: number,
    columns: number,
    rows: number,
    argb: number,
  ): void;
}

/** Opaque pixels, row by row. */
export class PixelBuffer {
  /** How far apart two rows are in `pixels`. */
  readonly stride: number;
  readonly pixels: Int32Array;
  private readonly maskBytes: Uint8Array;
  private readonly loops: Loops;

  /** Gives nothing where there is no WebAssembly, the processor has no vector instructions, or `ulimit -v` leaves no room. */
  static create(width: number, height: number): PixelBuffer | undefined {
    try {
      return new PixelBuffer(blendModule(), width, height);
    } catch (error) {
      // A file that cannot be read means a broken install.
      if (errorCode(error)) throw error;
      return undefined;
    }
  }

  private constructor(
    module: WebAssembly.Module,
    readonly width: number,
    readonly height: number,
  ) {
    this.stride = width + GUTTER;
    const memory = new WebAssembly.Memory({
      initial: Math.ceil((ORIGIN + 4 * this.stride * height) / PAGE_BYTES),
    });
    this.loops = new WebAssembly.Instance(module, { host: { memory } }).exports as unknown as Loops;
    this.maskBytes = new Uint8Array(memory.buffer, 0, ORIGIN);
    this.pixels = new Int32Array(memory.buffer, ORIGIN, this.stride * height);
  }

  /** Takes the pixels of a bitmap of the same size. */
  write(source: Int32Array): void {
    const { pixels, width, stride } = this;
    for (let y = 0; y < this.height; y++) pixels.set(source.subarray(y * width, (y + 1) * width), y * stride);
  }

  /** A copy of the pixels, in a spare bitmap if that has the right size. */
  read(spare?: Bitmap): Bitmap {
    const { pixels, width, height, stride } = this;
    const bitmap = spare?.width === width && spare.height === height ? spare : blankBitmap(width, height);
    for (let y = 0; y < height; y++)
      bitmap.pixels.set(pixels.subarray(y * stride, y * stride + width), y * width);
    return bitmap;
  }

  /** Inks an upright box, to the very levels that Cairo's `fillRect` gives. */
  blendBox(left: number, top: number, right: number, bottom: number, argb: number): void {
    const x0 = toSubpixels(left, this.width);
    const y0 = toSubpixels(top, this.height);
    const x1 = toSubpixels(right, this.width);
    const y1 = toSubpixels(bottom, this.height);
    if (!(x0 < x1 && y0 < y1)) return;
    // Cairo rounds a product's half down for opaque ink, and up for translucent.
    if (argb >>> 24 === 255) this.loops.box(ORIGIN, 4 * this.stride, x0, y0, x1, y1, argb, 127);
    else this.loops.box(ORIGIN, 4 * this.stride, x0, y0, x1, y1, premultipliedAsCairo(argb), 128);
  }

  /** Inks a mask whose upper left corner is at a pixel. */
  blendMask({ width, height, coverage }: Mask, left: number, top: number, argb: number): void {
    // Columns are left out in fours.
    const firstColumn = Math.max(-left, 0) & ~3;
    const firstRow = Math.max(-top, 0);
    const columns = Math.min(width, (this.width - left + 3) & ~3) - firstColumn;
    const rows = Math.min(height, this.height - top) - firstRow;
    if (columns <= 0 || rows <= 0) return;
    this.maskBytes.set(coverage);
    const target = ORIGIN + 4 * ((top + firstRow) * this.stride + left + firstColumn);
    this.loops.mask(target, 4 * this.stride, firstRow * width + firstColumn, width, columns, rows, argb);
  }
}

/** Cairo works in 16 bits a channel, and then keeps the high byte. */
function premultipliedAsCairo(argb: number): number {
  const alpha = argb >>> 24;
  const channel = (shift: number) =>
    (Math.round((((argb >> shift) & 255) * alpha * 257) / 255) >> 8) << shift;
  return (alpha << 24) | channel(16) | channel(8) | channel(0);
}

/** A coordinate kept within a side of the buffer, to the nearest 256th of a pixel as Cairo has it. */
function toSubpixels(value: number, side: number): number {
  return Math.max(0, Math.min((256 * value + 0.5) | 0, side << 8));
}
