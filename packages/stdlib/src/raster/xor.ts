import type { Canvas } from 'canvas';
import { unpremultiply, wordsOf } from '../image/bitmap.js';
import { native, putBitmap, resizeCanvas } from './native.js';

/** XOR has no soft edges: a pixel is flipped if the ink covers at least this much of it. */
const HALF_COVERED = 128;
let backup: Canvas | undefined;

/** Cairo has no bitwise XOR, so `paint` draws on a blank canvas, and its ink is then combined with what was there. */
export function paintWithXor(canvas: Canvas, background: number, paint: () => void): void {
  const { width, height } = canvas;
  const context = canvas.getContext('2d');
  backup ??= native().createCanvas(0, 0);
  if (backup.width !== width || backup.height !== height) resizeCanvas(backup, width, height);
  copy(canvas, backup);
  context.clearRect(0, 0, width, height);
  paint();
  const ink = wordsOf(canvas.toBuffer('raw'));
  copy(backup, canvas);

  const isInk = (pixel: number) => pixel >>> 24 >= HALF_COVERED;
  const first = ink.findIndex(isInk);
  if (first < 0) return;
  const [top, bottom] = [Math.floor(first / width), Math.floor(ink.findLastIndex(isInk) / width) + 1];
  const inkedRows = (words: Int32Array) => unpremultiply(words.subarray(top * width, bottom * width));
  const [source, pixels] = [inkedRows(ink), inkedRows(wordsOf(canvas.toBuffer('raw')))];
  // A line's two edges can each cover exactly half a pixel. Java inks the upper or left one alone.
  const isFarEdge = (i: number) =>
    source[i] >>> 24 === HALF_COVERED &&
    Math.max(source[i - 1] >>> 24, source[i - width] >>> 24) > HALF_COVERED;
  for (let i = 0; i < pixels.length; i++)
    if (isInk(source[i]) && !isFarEdge(i)) pixels[i] ^= (source[i] ^ background) & 0xffffff;
  putBitmap(canvas, { width, height: bottom - top, pixels }, top);
}

function copy(from: Canvas, to: Canvas): void {
  const context = to.getContext('2d');
  context.globalCompositeOperation = 'copy';
  context.drawImage(from, 0, 0);
  context.globalCompositeOperation = 'source-over';
}
