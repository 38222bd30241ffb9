import { type Bitmap, swapRedAndBlue } from '../image/bitmap.js';
import type { ImageData, NativeCanvas } from './canvas-api.js';

const TILE = 256;
let tile: ImageData | undefined;

/** Gives a canvas a new size, which clears it. A size of 0 frees its memory at once. */
export function resizeCanvas(canvas: NativeCanvas, width: number, height: number): void {
  canvas.height = 0;
  canvas.width = width;
  canvas.height = height;
}

/** Copies a bitmap onto a canvas, at its left edge and from a row downwards. */
export function putBitmap(canvas: NativeCanvas, { width, height, pixels }: Bitmap, firstRow = 0): void {
  const context = canvas.getContext('2d');
  tile ??= context.createImageData(TILE, TILE);
  const target = new Int32Array(tile.data.buffer);
  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE) {
      const [across, down] = [Math.min(TILE, width - left), Math.min(TILE, height - top)];
      for (let y = 0; y < down; y++) {
        for (let x = 0; x < across; x++)
          target[y * TILE + x] = swapRedAndBlue(pixels[(top + y) * width + left + x]);
      }
      context.putImageData(tile, left, firstRow + top, 0, 0, across, down);
    }
  }
}
