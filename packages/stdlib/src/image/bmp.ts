import { renderer } from '../draw/renderer.js';
import { load } from '../runtime/modules.js';
import { type Bitmap, bytesOf, checkDecodedSize, onWhite } from './bitmap.js';

const OLDEST_HEADER_BYTES = 12;

/** Encodes 24 bits a pixel, with white behind. */
export function encodeBmp(bitmap: Bitmap): Uint8Array {
  const { encode }: typeof import('bmp-ts') = load('bmp-ts');
  // The encoder wants the bytes A, B, G, R.
  const data = bytesOf(onWhite(bitmap).pixels.map((pixel) => (pixel << 8) | 255));
  return encode({ width: bitmap.width, height: bitmap.height, bitPP: 24, data }).data;
}

/** Decodes a BMP. A negative height means that its rows run downwards. */
export function decodeBmp(file: Buffer): Bitmap {
  if (file.readUInt32LE(14) === OLDEST_HEADER_BYTES)
    checkDecodedSize(file.readUInt16LE(18), file.readUInt16LE(20));
  else checkDecodedSize(file.readInt32LE(18), Math.abs(file.readInt32LE(22)));
  return renderer().ask('decodeImage', file);
}
