import { putBitmap } from './canvas-pixels.js';
import { Surface } from './surface.js';

/** XOR has no soft edges: a pixel is flipped if the ink covers at least this much of it. */
const HALF_COVERED = 128;
let backup: Surface | undefined;

/** Cairo has no bitwise XOR, so `paint` draws on a blank canvas, and its ink is then combined with what was there. */
export function paintWithXor(surface: Surface, background: number, paint: () => void): void {
  const { width } = surface;
  backup ??= new Surface();
  backup.copy(surface);
  surface.clear(0);
  paint();
  const ink = surface.read().pixels;
  surface.copy(backup);

  const isInk = (pixel: number) => pixel >>> 24 >= HALF_COVERED;
  const first = ink.findIndex(isInk);
  if (first < 0) return;
  const [top, bottom] = [Math.floor(first / width), Math.floor(ink.findLastIndex(isInk) / width) + 1];
  const inkedRows = (words: Int32Array) => words.subarray(top * width, bottom * width);
  const [source, pixels] = [inkedRows(ink), inkedRows(surface.read().pixels)];
  // A line's two edges can each cover exactly half a pixel. Java inks the upper or left one alone.
  const isFarEdge = (i: number) =>
    source[i] >>> 24 === HALF_COVERED &&
    Math.max(source[i - 1] >>> 24, source[i - width] >>> 24) > HALF_COVERED;
  for (let i = 0; i < pixels.length; i++)
    if (isInk(source[i]) && !isFarEdge(i)) pixels[i] ^= (source[i] ^ background) & 0xffffff;
  putBitmap(surface.native().canvas, { width, height: bottom - top, pixels }, top);
}
