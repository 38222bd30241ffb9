// libjpeg-turbo as WebAssembly, which gives the pixels that Java's libjpeg does. Its package's own wrapper refuses
// CMYK and any file with a harmless flaw, so we call the library directly.
import { jpegModule } from '#codecs';
import { wordsOf } from '../bitmap.js';
import { undecodable } from '../errors.js';
import { WasmFailure, WasmLibrary } from '../wasm.js';

/** TurboJPEG's numbers for its layouts of four bytes a pixel. */
const PIXEL_FORMATS = { rgba: 7, argb: 8, cmyk: 11 };

/** Decodes a JPEG of a known size. As in Java, mere warnings pass, so a file that was cut short ends in grey. */
export function decompress(
  file: Uint8Array,
  width: number,
  height: number,
  format: keyof typeof PIXEL_FORMATS,
): Int32Array {
  const turbo = new WasmLibrary<'tjInitDecompress' | 'tjDecompress2'>(jpegModule());
  const { tjInitDecompress, tjDecompress2 } = turbo.call;
  const [input, output] = [turbo.copyIn(file), turbo.allocate(4 * width * height)];
  try {
    tjDecompress2(tjInitDecompress(), input, file.length, output, width, 0, height, PIXEL_FORMATS[format], 0);
  } catch (error) {
    throw error instanceof WasmFailure ? undecodable() : error;
  }
  return wordsOf(turbo.bytes(output, 4 * width * height).slice());
}
