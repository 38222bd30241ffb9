// `#codecs` on Node: the libraries and native loops that image files need.
import { builtFile, load } from '../../runtime/node/modules.js';
import { compileWasm } from '../../runtime/node/wasm.js';
import { undecodable } from '../errors.js';

const SMALLEST_CHUNK = 64;
/** Speed matters more than size, since a running program's picture is saved every second. */
const LEVEL = 4;
const FILTER_UP = 2;

/** Inflates what there is of a zlib stream, which should give about `length` bytes. More than `limit` is an error. */
export function inflate(packed: Uint8Array, length: number, limit: number): Uint8Array {
  const { inflateSync, constants } = process.getBuiltinModule('node:zlib');
  try {
    return inflateSync(packed, {
      // One chunk with room to spare is never copied.
      chunkSize: length + SMALLEST_CHUNK,
      maxOutputLength: limit,
      finishFlush: constants.Z_SYNC_FLUSH,
    });
  } catch (error) {
    throw /^(Z_|ERR_BUFFER_TOO_LARGE|ERR_OUT_OF_RANGE)/.test(Object(error).code) ? undecodable() : error;
  }
}

/** Makes a zlib stream. */
export function deflate(bytes: Uint8Array): Uint8Array {
  return process.getBuiltinModule('node:zlib').deflateSync(bytes, { level: LEVEL });
}

/** The PNG file of pixels whose bytes are R, G, B, A. */
export function writePng(width: number, height: number, rgba: Uint8Array): Uint8Array {
  const { PNG }: typeof import('pngjs') = load('pngjs');
  const data = Buffer.from(rgba.buffer, rgba.byteOffset, rgba.length);
  const image = { width, height, data } as import('pngjs').PNG;
  return PNG.sync.write(image, { filterType: FILTER_UP, deflateLevel: LEVEL, deflateStrategy: 0 });
}

/** A test of whether two images have the same pixels from one index up to another. It is far quicker than a loop. */
export function pixelComparer(a: Int32Array, b: Int32Array): (start: number, end: number) => boolean {
  const [first, second] = [a, b].map(({ buffer, byteOffset, byteLength }) =>
    Buffer.from(buffer, byteOffset, byteLength),
  );
  return (start, end) => first.compare(second, 4 * start, 4 * end, 4 * start, 4 * end) === 0;
}

/** libjpeg-turbo. */
export function jpegModule(): WebAssembly.Module {
  return compileWasm(load.resolve('@cwasm/jpeg-turbo/jpeg-turbo.wasm'));
}

/** Little CMS, which the build copies beside the bundle. */
export function colorProfileModule(): WebAssembly.Module {
  return compileWasm(builtFile('lcms.wasm'));
}
