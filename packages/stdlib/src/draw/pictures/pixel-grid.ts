// What the three picture classes share: making, checking and saving a grid of pixels.

import { readImage, saveImage } from '#image-formats';
import { type Bitmap, blankBitmap, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE } from '../../image/bitmap.js';
import { checkInt, reject } from '../../java/checks.js';
import { IllegalArgumentException, IndexOutOfBoundsException } from '../../java/exceptions.js';
import { edition } from '../../runtime/current-edition.js';
import { programName } from '../../runtime/program.js';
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

/** The title of a picture that has no file. */
export function titleOf(bitmap: Bitmap): string {
  return `${programName()} ${sizeOf(bitmap)}`;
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
  throw new (edition().rejectsPositions ? IllegalArgumentException : IndexOutOfBoundsException)(
    `${method}: ${name} must be from 0 to ${limit - 1} in this ${width}-by-${height} picture, but it is ${value}.`,
  );
}

/** 64 bits. Each step can be undone, so pictures that differ in one pixel never share a checksum. */
function checksumOf(rows: Int32Array[]): string {
  let [high, low] = [1, 1];
  for (const row of rows) {
    for (let i = 0; i < row.length; i++) {
      low = Math.imul(low ^ row[i], 0x9e3779b1);
      high = Math.imul(high ^ low ^ (low >>> 16), 0x85ebca6b);
      low ^= high >>> 13;
    }
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

/** What console.log shows of a picture and what a test compares. It stays short for a picture of any size. */
export function summaryOf(rows: Int32Array[]): object {
  const hex = (argb: number) => {
    const digits = (argb >>> 0).toString(16).toUpperCase().padStart(8, '0');
    return `#${digits.slice(2)}${digits.startsWith('FF') ? '' : digits.slice(0, 2)}`;
  };
  const start = (parts: string[], count: number) => (count > parts.length ? [...parts, '…'] : parts);
  const rowText = (row: Int32Array) => start(Array.from(row.subarray(0, SHOWN), hex), row.length).join(' ');
  return {
    width: rows[0].length,
    height: rows.length,
    pixels: start(rows.slice(0, SHOWN).map(rowText), rows.length),
    checksum: checksumOf(rows),
  };
}
