// PNG goes through pngjs: Cairo rounds translucent pixels, and node-canvas reads past the end of a truncated file.
import { load } from '../runtime/modules.js';
import { type Bitmap, bytesOf, checkDecodedSize, swapAll, wordsOf } from './bitmap.js';
import { damaged, endsTooEarly } from './errors.js';

const CHANNELS_BY_COLOR_TYPE: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const SIGNATURE_BYTES = 8;
const CHUNK_OVERHEAD = 12;
const PIXEL_CHUNKS = ['PLTE', 'tRNS', 'IDAT', 'IEND'];
const FILTER_UP = 2;

function codec(): typeof import('pngjs').PNG {
  return load('pngjs').PNG;
}

/** Encodes a bitmap exactly, favouring speed since a running program's picture is saved every second. */
export function encodePng({ width, height, pixels }: Bitmap): Buffer {
  const image = { width, height, data: bytesOf(swapAll(pixels)) } as import('pngjs').PNG;
  return codec().sync.write(image, { filterType: FILTER_UP, deflateLevel: 4, deflateStrategy: 0 });
}

/** Decodes a PNG exactly. */
export function decodePng(file: Buffer): Bitmap {
  const [header, ...rest] = chunksOf(file);
  if (typeOf(header) !== 'IHDR') throw damaged('its header is missing');
  const [width, height] = [header.readUInt32BE(8), header.readUInt32BE(12)];
  checkDecodedSize(width, height);
  const chunks = rest.filter((chunk) => PIXEL_CHUNKS.includes(typeOf(chunk)));
  checkPixelData(chunks, width, height, header[16] * CHANNELS_BY_COLOR_TYPE[header[17]]);
  const essentials = Buffer.concat([file.subarray(0, SIGNATURE_BYTES), header, ...chunks]);
  // Java ignores checksums too.
  const { data } = codec().sync.read(essentials, { checkCRC: false });
  return { width, height, pixels: swapAll(wordsOf(data)) };
}

function typeOf(chunk: Buffer): string {
  return chunk.toString('latin1', 4, 8);
}

function chunksOf(file: Buffer): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = SIGNATURE_BYTES; at + CHUNK_OVERHEAD <= file.length; ) {
    const chunk = file.subarray(at, at + CHUNK_OVERHEAD + file.readUInt32BE(at));
    chunks.push(chunk);
    if (typeOf(chunk) === 'IEND') return chunks;
    at += chunk.length;
  }
  throw endsTooEarly();
}

/** pngjs would fill missing rows with stray memory, and inflate an interlaced file without bound. */
function checkPixelData(chunks: Buffer[], width: number, height: number, bitsPerPixel: number): void {
  if (!(bitsPerPixel >= 1 && bitsPerPixel <= 64)) throw damaged('its colour type is unknown');
  const { inflateSync }: typeof import('node:zlib') = load('node:zlib');
  const expected = height * (1 + Math.ceil((width * bitsPerPixel) / 8));
  const packed = chunks.filter((chunk) => typeOf(chunk) === 'IDAT').map((chunk) => chunk.subarray(8, -4));
  // Interlacing adds a few bytes a row.
  const rows = inflateSync(Buffer.concat(packed), { maxOutputLength: 2 * expected + 8 * height + 1024 });
  if (rows.length < expected) throw damaged('rows are missing');
}
