// What the three picture classes share: making, checking and saving a grid of pixels.
import { type Bitmap, blankBitmap, bytesOf, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE } from '../../image/bitmap.js';
import { readImage, saveImage } from '../../image/formats.js';
import { checkInt, reject } from '../../java/checks.js';
import { IndexOutOfBoundsException } from '../../java/exceptions.js';
import { findResource } from '../../runtime/resource.js';
import { pictureFile } from '../output/picture-file.js';

/** How many rows and columns of a picture are spelt out for console.log. */
const SHOWN = 4;

/** Transparent black pixels, once their size has been checked. */
export function newBitmap(method: string, width: unknown, height: unknown): Bitmap {
  checkInt(method, 'width', width, 1, MAX_IMAGE_SIDE);
  checkInt(method, 'height', height, 1, MAX_IMAGE_SIDE);
  if (width * height > MAX_IMAGE_PIXELS)
    reject(method, 'width × height', width * height, `be at most ${MAX_IMAGE_PIXELS}`);
  return blankBitmap(width, height);
}

export function readBitmap(method: string, filename: string): Bitmap {
  return readImage(method, filename, findResource(method, filename));
}

export function saveBitmap(method: string, filename: string, bitmap: Bitmap): void {
  saveImage(method, filename, () => bitmap);
  pictureFile().noteOwnSave(filename);
}

/** Such as `640-by-480`. */
export function sizeOf({ width, height }: Bitmap): string {
  return `${width}-by-${height}`;
}

/** Reads a pixel, or refuses its position. It is kept short so that V8 inlines it into a filter's loop. */
export function pixelAt(method: string, rows: Int32Array[], col: number, row: number): number {
  const argb = rows[row]?.[col];
  return argb !== undefined && typeof (col + row) === 'number'
    ? argb
    : rejectPosition(method, rows, col, row);
}

function rejectPosition(method: string, rows: Int32Array[], col: number, row: number): never {
  const [width, height] = [rows[0].length, rows.length];
  checkInt(method, 'col', col);
  checkInt(method, 'row', row);
  const [name, value, limit] = col >= 0 && col < width ? ['row', row, height] : ['col', col, width];
  throw new IndexOutOfBoundsException(
    `${method}: ${name} must be from 0 to ${limit - 1} in this ${width}-by-${height} picture, but it is ${value}.`,
  );
}

/** What console.log shows of a picture and what a test compares. It stays short for a picture of any size. */
export function summaryOf(rows: Int32Array[]): object {
  const hex = (argb: number) => {
    const digits = (argb >>> 0).toString(16).toUpperCase().padStart(8, '0');
    return `#${digits.slice(2)}${digits.startsWith('FF') ? '' : digits.slice(0, 2)}`;
  };
  const start = (parts: string[], count: number) => (count > parts.length ? [...parts, '…'] : parts);
  const rowText = (row: Int32Array) => start(Array.from(row.subarray(0, SHOWN), hex), row.length).join(' ');
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
  for (const row of rows) hash.update(bytesOf(row));
  return {
    width: rows[0].length,
    height: rows.length,
    pixels: start(rows.slice(0, SHOWN).map(rowText), rows.length),
    checksum: hash.digest('hex').slice(0, 16),
  };
}
