import { writePng } from '#codecs';
import { bytesOf } from '../../runtime/bytes.js';
import { type Bitmap, swapAll } from '../bitmap.js';

/** Encodes a bitmap exactly. */
export function encodePng({ width, height, pixels }: Bitmap): Uint8Array {
  return writePng(width, height, bytesOf(swapAll(pixels)));
}
