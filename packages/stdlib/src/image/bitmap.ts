import { damaged, ImageError } from './errors.js';

/** Pixels row by row from the upper left, each an ARGB int that is not premultiplied. */
export interface Bitmap {
  width: number;
  height: number;
  pixels: Int32Array;
}

/** The limits on an image, far above a camera's photo. */
export const MAX_IMAGE_SIDE = 30_000;
export const MAX_IMAGE_PIXELS = 100_000_000;

export const OPAQUE_WHITE = -1;
export const OPAQUE_BLACK = 0xff000000 | 0;

/** A bitmap of transparent black. */
export function blankBitmap(width: number, height: number): Bitmap {
  return { width, height, pixels: new Int32Array(width * height) };
}

/** A view of one row. */
export function rowOf({ width, pixels }: Bitmap, y: number): Int32Array {
  return pixels.subarray(y * width, (y + 1) * width);
}

/** Views of the rows, from the top. */
export function rowsOf(bitmap: Bitmap): Int32Array[] {
  return Array.from({ length: bitmap.height }, (_, y) => rowOf(bitmap, y));
}

/** The same memory, seen as ints, or a copy if it is not aligned. */
export function wordsOf(bytes: Uint8Array): Int32Array {
  const aligned = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  return new Int32Array(aligned.buffer, aligned.byteOffset, aligned.length / 4);
}

/** Turns an ARGB int into the int whose bytes are R, G, B, A, or back. */
export function swapRedAndBlue(pixel: number): number {
  return (pixel & 0xff00ff00) | ((pixel >> 16) & 255) | ((pixel & 255) << 16);
}

/** A copy of the pixels with red and blue swapped. */
export function swapAll(pixels: Int32Array): Int32Array {
  const swapped = new Int32Array(pixels.length);
  for (let i = 0; i < pixels.length; i++) swapped[i] = swapRedAndBlue(pixels[i]);
  return swapped;
}

/** Scales the three colour channels of a pixel and adds to them. */
function mixChannels(pixel: number, factor: number, offset: number): number {
  const red = Math.round(((pixel >> 16) & 255) * factor + offset);
  const green = Math.round(((pixel >> 8) & 255) * factor + offset);
  return (red << 16) | (green << 8) | Math.round((pixel & 255) * factor + offset);
}

/** Undoes premultiplied alpha, in place. */
export function unpremultiply(pixels: Int32Array): Int32Array {
  for (let i = 0; i < pixels.length; i++) {
    const alpha = pixels[i] >>> 24;
    if (alpha !== 255 && alpha !== 0) pixels[i] = (alpha << 24) | mixChannels(pixels[i], 255 / alpha, 0);
  }
  return pixels;
}

/** The bitmap with white behind it, which is a copy only if that changes it. */
export function onWhite(bitmap: Bitmap): Bitmap {
  const { width, height, pixels } = bitmap;
  let first = 0;
  while (first < pixels.length && pixels[first] >> 24 === -1) first++;
  if (first === pixels.length) return bitmap;
  const opaque = pixels.slice();
  for (let i = first; i < opaque.length; i++) {
    const alpha = opaque[i] >>> 24;
    if (alpha !== 255) opaque[i] = 0xff000000 | mixChannels(opaque[i], alpha / 255, 255 - alpha);
  }
  return { width, height, pixels: opaque };
}

/** Throws the reason why an image of this size cannot be decoded, before anything is allocated. */
export function checkDecodedSize(width: number, height: number): void {
  if (!(width > 0 && height > 0)) throw damaged('its header gives no size');
  if (Math.max(width, height) > MAX_IMAGE_SIDE || width * height > MAX_IMAGE_PIXELS) {
    throw new ImageError(
      `it is ${width} by ${height} pixels, and the limits are ${MAX_IMAGE_SIDE} a side and ${MAX_IMAGE_PIXELS} in all`,
    );
  }
}
