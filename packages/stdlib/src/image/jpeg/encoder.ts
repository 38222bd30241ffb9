// Our own, which writes the very bytes that Java does. Of the builds of libjpeg for WebAssembly, one overruns its
// memory on a small image, and another cannot be loaded synchronously under tsx.
import { concat, latin1, toBigEndian } from '../../runtime/bytes.js';
import { type Bitmap, onWhite } from '../bitmap.js';
import { BitWriter, BlockWriter, type Tables } from './block-writer.js';
import { TABLES } from './tables.js';

/** For Y, Cb and Cr, in 65,536ths: the weights of red, green and blue, and what rounds the sum and centres it on 0. */
const LUMA = Int32Array.of(19595, 38470, 7471, 32768 - (128 << 16));
const BLUENESS = Int32Array.of(-11059, -21709, 32768, 32767);
const REDNESS = Int32Array.of(32768, -27439, -5329, 32767);

/** Encodes at Java's default quality, with white behind and with colour at half the resolution each way. */
export function encodeJpeg(bitmap: Bitmap): Uint8Array {
  const image = onWhite(bitmap);
  const { width, height } = image;
  const tables = TABLES.map(({ steps, dc, ac }) => ({ steps: hex(steps), dc: hex(dc), ac: hex(ac) }));
  const bits = new BitWriter();
  const [luma, blueness, redness] = [0, 1, 1].map((i) => new BlockWriter(bits, tables[i]));
  const block = new Int32Array(64);
  for (let top = 0; top < height; top += 16) {
    for (let left = 0; left < width; left += 16) {
      for (let y = top; y < top + 16; y += 8) {
        for (let x = left; x < left + 16; x += 8) {
          if (x < width && y < height) luma.write(readLuma(image, x, y, block));
          else luma.writeFiller();
        }
      }
      blueness.write(readChroma(image, left, top, BLUENESS, block));
      redness.write(readChroma(image, left, top, REDNESS, block));
    }
  }
  return concat([...header(width, height, tables), bits.finish(), hex('ffd9')]);
}

function hex(digits: string): Uint8Array {
  return Uint8Array.from(digits.match(/\w\w/g) ?? [], (pair) => Number.parseInt(pair, 16));
}

function header(width: number, height: number, tables: Tables[]): Uint8Array[] {
  const segment = (marker: number, ...body: number[]) =>
    Uint8Array.of(0xff, marker, 0, body.length + 2, ...body);
  return [
    hex('ffd8'),
    segment(0xe0, ...latin1('JFIF\0'), ...hex('0102 00 0001 0001 0000')),
    ...tables.map(({ steps }, i) => segment(0xdb, i, ...steps)),
    // Each channel has a number, its blocks across and down, and its tables.
    segment(0xc0, 8, ...toBigEndian(2, height, width), ...hex('03 012200 021101 031101')),
    ...tables.flatMap(({ dc, ac }, i) => [segment(0xc4, i, ...dc), segment(0xc4, 16 + i, ...ac)]),
    segment(0xda, ...hex('03 0100 0211 0311 003f00')),
  ];
}

function level(pixel: number, weights: Int32Array): number {
  const sum =
    weights[0] * ((pixel >> 16) & 255) + weights[1] * ((pixel >> 8) & 255) + weights[2] * (pixel & 255);
  return (sum + weights[3]) >> 16;
}

/** Past the image's edge, its last pixels repeat. */
function readLuma(
  { width, height, pixels }: Bitmap,
  left: number,
  top: number,
  block: Int32Array,
): Int32Array {
  for (let y = 0; y < 8; y++) {
    const row = Math.min(top + y, height - 1) * width;
    for (let x = 0; x < 8; x++) block[8 * y + x] = level(pixels[row + Math.min(left + x, width - 1)], LUMA);
  }
  return block;
}

/** Each sample is the mean of four pixels. Halves are rounded down and up in turn. */
function readChroma(
  image: Bitmap,
  left: number,
  top: number,
  weights: Int32Array,
  block: Int32Array,
): Int32Array {
  const { width, height, pixels } = image;
  for (let y = 0; y < 8; y++) {
    const row = Math.min(top + 2 * y, (height - 1) & ~1);
    const upper = row * width;
    const lower = Math.min(row + 1, height - 1) * width;
    for (let x = 0; x < 8; x++) {
      const first = Math.min(left + 2 * x, width - 1);
      const second = Math.min(first + 1, width - 1);
      const above = level(pixels[upper + first], weights) + level(pixels[upper + second], weights);
      const below = level(pixels[lower + first], weights) + level(pixels[lower + second], weights);
      block[8 * y + x] = (above + below + 1 + (x & 1)) >> 2;
    }
  }
  return block;
}
