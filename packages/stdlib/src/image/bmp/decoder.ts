// Our own, because node-canvas and bmp-ts each misread many ordinary kinds.
import { readLittleEndian } from '../../runtime/bytes.js';
import { type Bitmap, blankBitmap, checkDecodedSize, OPAQUE_BLACK, rowOf } from '../bitmap.js';
import { damaged, endsTooEarly, unsupported } from '../errors.js';
import { decodeJpeg } from '../jpeg/decoder.js';
import { decodePng } from '../png/decoder.js';

const FILE_HEADER_BYTES = 14;
const OS2_HEADER_BYTES = 12;
const MASKS_OFFSET = 54;
const [PLAIN, RUNS_8, RUNS_4, MASKS, JPEG, PNG, ALPHA_MASKS] = [0, 1, 2, 3, 4, 5, 6];
const [END_OF_ROW, END_OF_IMAGE, JUMP] = [0, 1, 2];

type Header = ReturnType<typeof readHeader>;
/** Fills a row of pixels from the bytes that start at an offset. */
type RowReader = (row: Int32Array, at: number) => void;

/** Decodes a BMP of any version, from Windows or OS/2. */
export function decodeBmp(file: Uint8Array): Bitmap {
  const header = readHeader(file);
  const { width, height, bits, compression, start } = header;
  checkDecodedSize(width, height);
  if (compression === JPEG) return decodeJpeg(file.subarray(start));
  if (compression === PNG) return decodePng(file.subarray(start));
  if (compression === RUNS_8 || compression === RUNS_4) return expandRuns(file, header);
  if (![PLAIN, MASKS, ALPHA_MASKS].includes(compression)) throw unsupported('a BMP with a rare compression');
  if (![1, 2, 4, 8, 16, 24, 32].includes(bits)) throw unsupported(`a ${bits}-bit BMP`);

  const usedBytes = Math.ceil((width * bits) / 8);
  const rowBytes = 4 * Math.ceil(usedBytes / 4);
  if (start + (height - 1) * rowBytes + usedBytes > file.length) throw endsTooEarly();
  const readRow = bits <= 8 ? indexReader(file, header) : colorReader(file, header);
  const bitmap = blankBitmap(width, height);
  for (let y = 0; y < height; y++) readRow(storedRow(bitmap, header, y), start + y * rowBytes);
  return bitmap;
}

function readHeader(file: Uint8Array) {
  const size = readLittleEndian(file, FILE_HEADER_BYTES, 4);
  const isOs2 = size === OS2_HEADER_BYTES;
  const height = isOs2 ? readLittleEndian(file, 20, 2) : readLittleEndian(file, 22, 4) | 0;
  return {
    size,
    start: readLittleEndian(file, 10, 4),
    width: isOs2 ? readLittleEndian(file, 18, 2) : readLittleEndian(file, 18, 4) | 0,
    height: Math.abs(height),
    isTopDown: height < 0,
    bits: readLittleEndian(file, isOs2 ? 24 : 28, 2),
    compression: size >= 20 ? readLittleEndian(file, 30, 4) : PLAIN,
  };
}

function storedRow(bitmap: Bitmap, { isTopDown }: Header, y: number): Int32Array {
  return rowOf(bitmap, isTopDown ? y : bitmap.height - 1 - y);
}

/** The palette is whatever lies between the header and the pixels, since its stated length is often 0. */
function readPalette(file: Uint8Array, { size, start }: Header): Int32Array {
  const entries = file.subarray(FILE_HEADER_BYTES + size, start);
  const step = size === OS2_HEADER_BYTES ? 3 : 4;
  if (entries.length < step) throw damaged('it has no colours');
  return new Int32Array(256).map(
    (_, i) => OPAQUE_BLACK | (step * i + 3 <= entries.length ? readLittleEndian(entries, step * i, 3) : 0),
  );
}

function indexReader(file: Uint8Array, header: Header): RowReader {
  const [palette, { bits }] = [readPalette(file, header), header];
  return (row, at) => {
    for (let x = 0, bit = 0; x < row.length; x++, bit += bits) {
      row[x] = palette[(file[at + (bit >> 3)] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1)];
    }
  };
}

function colorReader(file: Uint8Array, header: Header): RowReader {
  if (header.bits === 24) {
    return (row, at) => {
      for (let x = 0; x < row.length; x++, at += 3)
        row[x] = OPAQUE_BLACK | (file[at + 2] << 16) | (file[at + 1] << 8) | file[at];
    };
  }
  const [red, green, blue, alpha] = readMasks(file, header).map((mask) => {
    const shift = 31 - Math.clz32(mask & -mask);
    return { mask, shift, scale: mask && 255 / (mask >>> shift) };
  });
  const level = (value: number, { mask, shift, scale }: typeof red) =>
    ((value & mask) >>> shift) * scale + 0.5;
  const step = header.bits / 8;
  return (row, at) => {
    for (let x = 0; x < row.length; x++, at += step) {
      const value = readLittleEndian(file, at, step) | 0;
      const opacity = alpha.mask === 0 ? 255 : level(value, alpha);
      row[x] = (opacity << 24) | (level(value, red) << 16) | (level(value, green) << 8) | level(value, blue);
    }
  };
}

/** Which bits of a pixel are red, green, blue and alpha. */
function readMasks(file: Uint8Array, { size, bits, compression }: Header): number[] {
  const mask = (index: number) => readLittleEndian(file, MASKS_OFFSET + 4 * index, 4) | 0;
  if (compression === PLAIN) return bits === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0];
  // Java takes alpha only from 32 bits.
  const hasAlpha = bits === 32 && (size >= 56 || compression === ALPHA_MASKS);
  return [mask(0), mask(1), mask(2), hasAlpha ? mask(3) : 0];
}

/** Run-length encoding. Pixels that the file skips get the palette's first colour. */
function expandRuns(file: Uint8Array, header: Header): Bitmap {
  const { width, height } = header;
  const palette = readPalette(file, header);
  const hasFourBits = header.compression === RUNS_4;
  const bitmap = blankBitmap(width, height);
  bitmap.pixels.fill(palette[0]);
  for (let at = header.start, x = 0, y = 0; y < height; ) {
    if (at + 2 > file.length) {
      if (y === height - 1 && x >= width) break;
      throw endsTooEarly();
    }
    const [count, value] = [file[at++], file[at++]];
    if (count === 0 && value === END_OF_IMAGE) break;
    if (count === 0 && value === END_OF_ROW) [x, y] = [0, y + 1];
    else if (count === 0 && value === JUMP)
      [x, y] = [x + readLittleEndian(file, at++, 1), y + readLittleEndian(file, at++, 1)];
    else {
      // A count repeats the value. Otherwise the value counts the literal pixels that follow.
      const rowStart = (header.isTopDown ? y : height - 1 - y) * width;
      for (let i = 0; i < (count || value) && x < width; i++) {
        const byte = count ? value : file[at + (hasFourBits ? i >> 1 : i)];
        bitmap.pixels[rowStart + x++] = palette[hasFourBits ? (i & 1 ? byte & 15 : byte >> 4) : byte];
      }
      if (count === 0) at += 2 * Math.ceil(value / (hasFourBits ? 4 : 2));
    }
  }
  return bitmap;
}
