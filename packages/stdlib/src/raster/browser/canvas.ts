// `#canvas` in a browser's worker: OffscreenCanvas.
import { swapRedAndBlue } from '../../image/bitmap.js';
import { assetWasm } from '../../runtime/browser/assets.js';
import type { Context, NativeCanvas } from '../canvas-api.js';

export { addCircle, addCurve } from './curves.js';
export { addFont, fillText, measureText } from './text.js';

/** A transparent canvas. */
export function createCanvas(width: number, height: number): NativeCanvas {
  const canvas = new OffscreenCanvas(width, height);
  // This keeps it off the graphics card, from which every frame would have to be read back.
  canvas.getContext('2d', { willReadFrequently: true });
  return canvas as NativeCanvas;
}

/** A copy of a canvas's pixels as ARGB ints, not premultiplied. */
export function readPixels(canvas: NativeCanvas, _isOpaque = false): Int32Array {
  const { width, height } = canvas;
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const pixels = new Int32Array(context.getImageData(0, 0, width, height).data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] = swapRedAndBlue(pixels[i]);
  return pixels;
}

/** The level to give a pixel of an ImageData, so that on a canvas it comes to level × alpha ÷ 255, rounded. */
export function levelForImageData(level: number, _alpha: number): number {
  return level;
}

/** Until `restore`, has images interpolated bilinearly. */
export function drawImagesAsJava(context: Context): void {
  (context as OffscreenCanvasRenderingContext2D).imageSmoothingQuality = 'low';
}

/** The loops of scripts/blend-wasm.js. */
export function blendModule(): WebAssembly.Module {
  return assetWasm('blend.wasm');
}
