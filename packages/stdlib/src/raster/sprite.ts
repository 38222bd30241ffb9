import { createCanvas, drawImagesAsJava } from '#canvas';
import { type Bitmap, blankBitmap } from '../image/bitmap.js';
import type { Context, NativeCanvas } from './canvas-api.js';
import { putBitmap, resizeCanvas } from './canvas-pixels.js';
import { trace } from './clipping.js';
import { polygonPath } from './path.js';

/** Beyond this size Cairo's matrices stop being invertible, which would break the canvas for good. */
const LARGEST_SIDE = 1e12;
const LARGEST_KEPT_COPY = 4096 * 4096;

/** A box in device pixels, turned by `degrees` anticlockwise about a pivot. */
export interface Placement {
  left: number;
  top: number;
  width: number;
  height: number;
  degrees: number;
  pivotX: number;
  pivotY: number;
}

/** An image, ready to be drawn as Java2D draws it: bilinear, with hard edges. */
export class Sprite {
  private readonly source: NativeCanvas = createCanvas(0, 0);
  /** The image at the size last drawn: animations draw the same size on every frame. */
  private readonly scaled: NativeCanvas = createCanvas(0, 0);
  private lastSize = '';

  /** Takes a new image. */
  load(bitmap: Bitmap): void {
    this.dispose();
    this.lastSize = '';
    resizeCanvas(this.source, bitmap.width + 2, bitmap.height + 2);
    putBitmap(this.source, withBorder(bitmap));
  }

  draw(context: Context, place: Placement): void {
    const { left, top, width, height, degrees } = place;
    if (!(Math.min(width, height) > 0 && Math.max(width, height) < LARGEST_SIDE)) return;
    const { canvas } = context;
    const reach = degrees === 0 ? 0 : width + height;
    if (
      !(
        left - reach < canvas.width &&
        top - reach < canvas.height &&
        left + width + reach > 0 &&
        top + height + reach > 0
      )
    )
      return;

    const size = `${width}x${height}`;
    if (
      degrees === 0 &&
      size === this.lastSize &&
      width * height <= LARGEST_KEPT_COPY &&
      Math.max(width, height) <= 8192
    ) {
      context.drawImage(this.scaledTo(width, height), left, top);
    } else this.paint(context, place);
    this.lastSize = size;
  }

  dispose(): void {
    resizeCanvas(this.source, 0, 0);
    resizeCanvas(this.scaled, 0, 0);
  }

  private scaledTo(width: number, height: number): NativeCanvas {
    if (this.scaled.width !== width || this.scaled.height !== height) {
      resizeCanvas(this.scaled, width, height);
      this.paint(this.scaled.getContext('2d'), {
        left: 0,
        top: 0,
        width,
        height,
        degrees: 0,
        pivotX: 0,
        pivotY: 0,
      });
    }
    return this.scaled;
  }

  private paint(context: Context, { left, top, width, height, degrees, pivotX, pivotY }: Placement): void {
    const [cos, sin] = [Math.cos((-degrees * Math.PI) / 180), Math.sin((-degrees * Math.PI) / 180)];
    const turned = (x: number, y: number) => [
      pivotX + (x - pivotX) * cos - (y - pivotY) * sin,
      pivotY + (x - pivotX) * sin + (y - pivotY) * cos,
    ];
    const [right, bottom] = [left + width, top + height];
    const outline = polygonPath(
      [turned(left, top), turned(right, top), turned(right, bottom), turned(left, bottom)].flat(),
    );
    const [scaleX, scaleY] = [width / (this.source.width - 2), height / (this.source.height - 2)];
    const [originX, originY] = turned(left - scaleX, top - scaleY);

    context.save();
    drawImagesAsJava(context);
    context.beginPath();
    trace(context, outline, { width: context.canvas.width, height: context.canvas.height, margin: 0 });
    context.clip();
    context.setTransform(scaleX * cos, scaleX * sin, -scaleY * sin, scaleY * cos, originX, originY);
    context.drawImage(this.source, 0, 0);
    context.restore();
  }
}

/** Repeats the outermost pixels once more, so that the edge does not fade when it is interpolated. */
function withBorder({ width, height, pixels }: Bitmap): Bitmap {
  const bordered = blankBitmap(width + 2, height + 2);
  for (let y = 0; y < bordered.height; y++) {
    const start = Math.min(Math.max(y - 1, 0), height - 1) * width;
    const row = bordered.pixels.subarray(y * bordered.width);
    row.set(pixels.subarray(start, start + width), 1);
    row[0] = row[1];
    row[width + 1] = row[width];
  }
  return bordered;
}
