import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { bitmapOf } from '../draw/pictures/picture.js';
import type { Bitmap } from '../image/bitmap.js';
import { swapAll, wordsOf } from '../image/bitmap.js';
import { Picture } from '../index.js';
import { bytesOf } from '../runtime/bytes.js';
import type { Pixels } from './pixel-difference.js';

/** A PNG file's name, a PNG's bytes, or a `Picture`. */
export type PictureSource = string | Uint8Array | Pick<Picture, 'width' | 'height' | 'getARGB'>;

/** The pixels of a picture in any of its forms. */
export function pixelsOf(source: PictureSource): Pixels {
  if (typeof source === 'string') return decodePng(readFileSync(source), `"${source}"`);
  if (source instanceof Uint8Array) return decodePng(source, 'The data');
  // A Picture is taken as it is shown and saved, wherever its origin is.
  if (source instanceof Picture) {
    const { width, height, pixels } = bitmapOf(source);
    return { width, height, data: bytesOf(swapAll(pixels)) };
  }
  if (typeof source?.getARGB !== 'function') {
    throw new TypeError(`A picture must be a Picture, or a PNG's file name or bytes, but it is ${source}.`);
  }
  const [width, height] = [source.width(), source.height()];
  const data = Buffer.alloc(4 * width * height);
  for (let row = 0, at = 0; row < height; row++) {
    for (let col = 0; col < width; col++, at += 4) {
      const argb = source.getARGB(col, row);
      data.writeInt32BE((argb << 8) | (argb >>> 24), at);
    }
  }
  return { width, height, data };
}

/** A `Picture` with a copy of these pixels. */
export function pictureOf({ width, height, pixels }: Bitmap): Picture {
  const picture = new Picture(width, height);
  bitmapOf(picture).pixels.set(pixels);
  return picture;
}

/** A PNG's bytes as a `Picture`. */
export function pictureOfPng(png: Uint8Array): Picture {
  const { width, height, data } = pixelsOf(png);
  return pictureOf({ width, height, pixels: swapAll(wordsOf(data)) });
}

function decodePng(bytes: Uint8Array, label: string): Pixels {
  try {
    return PNG.sync.read(Buffer.from(bytes));
  } catch (cause) {
    throw new Error(`${label} is not a readable PNG.`, { cause });
  }
}

/** The bytes of a PNG file that holds these pixels. */
export function encodePng({ width, height, data }: Pixels): Buffer {
  return PNG.sync.write({ width, height, data } as PNG, { filterType: 1 });
}
