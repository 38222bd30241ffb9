import { load } from '../../runtime/modules.js';
import { type Bitmap, bytesOf, swapAll } from '../bitmap.js';

const FILTER_UP = 2;

/** Encodes a bitmap exactly, favouring speed since a running program's picture is saved every second. */
export function encodePng({ width, height, pixels }: Bitmap): Buffer {
  const { PNG }: typeof import('pngjs') = load('pngjs');
  const image = { width, height, data: bytesOf(swapAll(pixels)) } as import('pngjs').PNG;
  return PNG.sync.write(image, { filterType: FILTER_UP, deflateLevel: 4, deflateStrategy: 0 });
}
