// `#codecs` in a browser. Its own decoders are asynchronous and change colours, so libraries load at first use.
import { assetModule, assetWasm } from '../../runtime/browser/assets.js';
import type * as Zlib from './zlib.js';

const zlib = () => assetModule<typeof Zlib>('zlib');

export const inflate: typeof Zlib.inflate = (...args) => zlib().inflate(...args);
export const deflate: typeof Zlib.deflate = (bytes) => zlib().deflate(bytes);
export const writePng: typeof Zlib.writePng = (...args) => zlib().writePng(...args);

/** A test of whether two images have the same pixels from one index up to another. */
export function pixelComparer(a: Int32Array, b: Int32Array): (start: number, end: number) => boolean {
  return (start, end) => {
    for (let i = start; i < end; i++) if (a[i] !== b[i]) return false;
    return true;
  };
}

/** libjpeg-turbo. */
export function jpegModule(): WebAssembly.Module {
  return assetWasm('jpeg-turbo.wasm');
}

/** Little CMS. */
export function colorProfileModule(): WebAssembly.Module {
  return assetWasm('lcms.wasm');
}
