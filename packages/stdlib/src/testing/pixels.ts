import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { Picture } from '../index.js';

/** A PNG file's name, a PNG's bytes, or a `Picture`. */
export type PictureSource = string | Uint8Array | Pick<Picture, 'width' | 'height' | 'getARGB'>;

/** Rows of red, green, blue and alpha bytes, from the upper left. */
export interface Pixels {
  width: number;
  height: number;
  data: Uint8Array;
}

/** The pixels of a picture in any of its forms. */
export function pixelsOf(source: PictureSource): Pixels {
  if (typeof source === 'string') return decodePng(readFileSync(source), `"${source}"`);
  if (source instanceof Uint8Array) return decodePng(source, 'The data');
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

/** A PNG's bytes as a `Picture`. */
export function pictureOf(png: Uint8Array): Picture {
  const { width, height, data } = pixelsOf(png);
  const picture = new Picture(width, height);
  for (let row = 0, at = 0; row < height; row++) {
    for (let col = 0; col < width; col++, at += 4) {
      picture.setARGB(col, row, (data[at + 3] << 24) | (data[at] << 16) | (data[at + 1] << 8) | data[at + 2]);
    }
  }
  return picture;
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
