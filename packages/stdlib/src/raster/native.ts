// The only module that loads node-canvas, which must stay on one thread.
// Its objects are freed by the event loop, which a synchronous program never reaches, so we reuse or shrink them.
import type { Canvas, ImageData } from 'canvas';
import { type Bitmap, swapRedAndBlue, unpremultiply, wordsOf } from '../image/bitmap.js';
import { IllegalStateException } from '../java/exceptions.js';
import { load } from '../runtime/modules.js';

const TILE = 256;
const JAVA_JPEG_QUALITY = 0.75;
let library: typeof import('canvas') | undefined;
let tile: ImageData | undefined;

/** node-canvas, loaded at first use. */
export function native(): typeof import('canvas') {
  library ??= loadCanvas();
  return library;
}

function loadCanvas(): typeof import('canvas') {
  const { FREETYPE_PROPERTIES } = process.env;
  // FreeType reads this as it starts. With the hinting that Java asks of it, letters get Java's very pixels.
  process.env.FREETYPE_PROPERTIES = 'truetype:interpreter-version=35';
  try {
    return load('canvas');
  } catch (error) {
    const [cause] = String(error).split('\n');
    throw new IllegalStateException(
      `Drawing needs the "canvas" package, which did not load (${cause}). Delete node_modules and run "npm install" again, without --omit=optional.`,
    );
  } finally {
    if (FREETYPE_PROPERTIES === undefined) delete process.env.FREETYPE_PROPERTIES;
    else process.env.FREETYPE_PROPERTIES = FREETYPE_PROPERTIES;
  }
}

/** Gives a canvas a new size, which clears it. A size of 0 frees its memory at once. */
export function resizeCanvas(canvas: Canvas, width: number, height: number): void {
  canvas.height = 0;
  canvas.width = width;
  canvas.height = height;
}

/** Copies a bitmap onto a canvas, at its upper left corner. */
export function putBitmap(canvas: Canvas, { width, height, pixels }: Bitmap): void {
  tile ??= native().createImageData(TILE, TILE);
  const target = new Int32Array(tile.data.buffer);
  for (let top = 0; top < height; top += TILE) {
    for (let left = 0; left < width; left += TILE) {
      const [across, down] = [Math.min(TILE, width - left), Math.min(TILE, height - top)];
      for (let y = 0; y < down; y++) {
        for (let x = 0; x < across; x++)
          target[y * TILE + x] = swapRedAndBlue(pixels[(top + y) * width + left + x]);
      }
      canvas.getContext('2d').putImageData(tile, left, top, 0, 0, across, down);
    }
  }
}

/** A copy of a canvas's pixels. */
export function getBitmap(canvas: Canvas): Bitmap {
  return {
    width: canvas.width,
    height: canvas.height,
    pixels: unpremultiply(wordsOf(canvas.toBuffer('raw'))),
  };
}

function withCanvas<T>(width: number, height: number, use: (canvas: Canvas) => T): T {
  const canvas = native().createCanvas(width, height);
  try {
    return use(canvas);
  } finally {
    resizeCanvas(canvas, 0, 0);
  }
}

/** Encodes an opaque bitmap. */
export function encodeJpeg(bitmap: Bitmap): Uint8Array {
  return withCanvas(bitmap.width, bitmap.height, (canvas) => {
    putBitmap(canvas, bitmap);
    return canvas.toBuffer('image/jpeg', { quality: JAVA_JPEG_QUALITY });
  });
}

/** Decodes a JPEG or a BMP whose size has been checked. */
export function decodeImage(file: Uint8Array): Bitmap {
  const image = new (native().Image)();
  try {
    image.src = Buffer.from(file.buffer, file.byteOffset, file.length);
    return withCanvas(image.width, image.height, (canvas) => {
      canvas.getContext('2d').drawImage(image, 0, 0);
      return getBitmap(canvas);
    });
  } finally {
    image.onerror = () => {};
    image.src = Buffer.alloc(0);
  }
}
