// `#canvas` on Node: node-canvas, which paints with Cairo. Each thread loads it for itself, at first use.
// Its objects are freed by the event loop, which a synchronous program never reaches, so callers reuse or shrink them.
import { readFileSync } from 'node:fs';
import type { Canvas, CanvasRenderingContext2D } from 'canvas';
import { unpremultiply, wordsOf } from '../../image/bitmap.js';
import { builtFile, load } from '../../runtime/node/modules.js';
import { compileWasm } from '../../runtime/node/wasm.js';
import { times } from '../buffer/blend.js';
import type { Context, NativeCanvas, SizedFont } from '../canvas-api.js';
import type { Segment } from '../path.js';
import { withFullHinting } from './hinting.js';
import { loadCanvas } from './load-canvas.js';

/** A transparent canvas. */
export function createCanvas(width: number, height: number): NativeCanvas {
  return loadCanvas().createCanvas(width, height) as NativeCanvas;
}

/** A copy of a canvas's pixels as ARGB ints, not premultiplied. Knowing that all are opaque saves time. */
export function readPixels(canvas: NativeCanvas, isOpaque = false): Int32Array {
  const pixels = wordsOf((canvas as Canvas).toBuffer('raw'));
  return isOpaque ? pixels : unpremultiply(pixels);
}

/**
 * The level to give a pixel of an ImageData, so that on a canvas it comes to level × alpha ÷ 255, rounded.
 * node-canvas rounds that down, so the level is raised to make up.
 */
export function levelForImageData(level: number, alpha: number): number {
  return Math.min(255, ((times(level, alpha) * 255) / alpha + 0.999) | 0);
}

/** Adds a cubic curve to a path that has reached its start. */
export function addCurve(context: Context, curve: Segment): void {
  context.bezierCurveTo(curve[2], curve[3], curve[4], curve[5], curve[6], curve[7]);
}

/** Adds a circle to an empty path. */
export function addCircle(context: Context, x: number, y: number, radius: number): void {
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Until `restore`, has images interpolated bilinearly, and clipped with hard edges. */
export function drawImagesAsJava(context: Context): void {
  const native = context as CanvasRenderingContext2D;
  native.antialias = 'none';
  native.patternQuality = 'bilinear';
}

/** Makes one of DejaVu's faces, such as `DejaVuSans-Bold`, available under a family name. */
export function addFont(face: string, family: string, descriptors: { weight: string; style: string }): void {
  const { fonts, FontFace } = loadCanvas();
  const file = readFileSync(load.resolve(`dejavu-fonts-ttf/ttf/${face}.ttf`));
  fonts.add(new FontFace(family, withFullHinting(file), descriptors));
}

/** How far a text moves the pen, before hinting. */
export function measureText(context: Context, { css }: SizedFont, text: string): number {
  context.font = css;
  return context.measureText(text).width;
}

/** Fills a text whose baseline starts at the origin. */
export function fillText(context: Context, { css }: SizedFont, text: string): void {
  context.font = css;
  context.fillText(text, 0, 0);
}

/** The loops of scripts/blend-wasm.js. */
export function blendModule(): WebAssembly.Module {
  return compileWasm(builtFile('blend.wasm'));
}
