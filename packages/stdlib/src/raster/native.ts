// node-canvas, which each thread loads for itself.
// Its objects are freed by the event loop, which a synchronous program never reaches, so we reuse or shrink them.
import type { Canvas, ImageData } from 'canvas';
import { type Bitmap, swapRedAndBlue } from '../image/bitmap.js';
import { loadCanvas } from './load-canvas.js';

const TILE = 256;
let library: typeof import('canvas') | undefined;
let tile: ImageData | undefined;

/** node-canvas, loaded at first use. */
export function native(): typeof import('canvas') {
  library ??= loadCanvas();
  return library;
}

/** Gives a canvas a new size, which clears it. A size of 0 frees its memory at once. */
export function resizeCanvas(canvas: Canvas, width: number, height: number): void {
  canvas.height = 0;
  canvas.width = width;
  canvas.height = height;
}

/** Copies a bitmap onto a canvas, at its left edge and from a row downwards. */
export function putBitmap(canvas: Canvas, { width, height, pixels }: Bitmap, firstRow = 0): void {
  tile ??= native().createImageData(TILE, TILE);
  const target = new Int32Array(tile.data.buffer);
  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE) {
      const [across, down] = [Math.min(TILE, width - left), Math.min(TILE, height - top)];
      for (let y = 0; y < down; y++) {
        for (let x = 0; x < across; x++)
          target[y * TILE + x] = swapRedAndBlue(pixels[(top + y) * width + left + x]);
      }
      canvas.getContext('2d').putImageData(tile, left, firstRow + top, 0, 0, across, down);
    }
  }
}
