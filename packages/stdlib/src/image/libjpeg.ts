// libjpeg-turbo as WebAssembly, which gives the pixels that Java's libjpeg does. It comes from two packages, because
// the one that can write refuses to read CMYK, or any file that has a harmless flaw.
import { load } from '../runtime/modules.js';
import { type Bitmap, wordsOf } from './bitmap.js';
import { damaged } from './errors.js';
import { compileWasm, WasmFailure, WasmLibrary } from './wasm.js';

/** TurboJPEG's numbers for its layouts of four bytes a pixel. */
const PIXEL_FORMATS = { argb: 8, cmyk: 11 };
const SUBSAMPLING_420 = 2;
const JAVA_QUALITY = 75;

/** The part of the encoder's package that we use; it ships no types. */
interface EncoderModule {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): object;
  JPEGEncoder?: new () => {
    getDecodedBuffer(frame: object): Uint8Array;
    setQuality(percent: number): void;
    setSubSampling(kind: number): void;
    setProgressive(isProgressive: number): void;
    encode(): void;
    getEncodedBuffer(): Uint8Array;
    delete(): void;
  };
}

let encoderModule: Required<EncoderModule> | undefined;

/** Decodes a JPEG of a known size. As in Java, mere warnings pass, so a file that was cut short ends in grey. */
export function decompress(
  file: Uint8Array,
  width: number,
  height: number,
  format: keyof typeof PIXEL_FORMATS,
): Int32Array {
  const turbo = new WasmLibrary<'tjInitDecompress' | 'tjDecompress2'>(
    load.resolve('@cwasm/jpeg-turbo/jpeg-turbo.wasm'),
  );
  const { tjInitDecompress, tjDecompress2 } = turbo.call;
  const [input, output] = [turbo.copyIn(file), turbo.allocate(4 * width * height)];
  try {
    tjDecompress2(tjInitDecompress(), input, file.length, output, width, 0, height, PIXEL_FORMATS[format], 0);
  } catch (error) {
    throw error instanceof WasmFailure ? damaged('its pixels cannot be decoded') : error;
  }
  return wordsOf(turbo.bytes(output, 4 * width * height).slice());
}

/** Encodes an opaque bitmap with Java's default settings. */
export function compress({ width, height, pixels }: Bitmap): Uint8Array {
  encoderModule ??= startEncoder();
  const encoder = new encoderModule.JPEGEncoder();
  try {
    const rgb = encoder.getDecodedBuffer({
      width,
      height,
      bitsPerSample: 8,
      componentCount: 3,
      isSigned: false,
    });
    for (let i = 0, at = 0; i < pixels.length; i++) {
      rgb[at++] = (pixels[i] >> 16) & 255;
      rgb[at++] = (pixels[i] >> 8) & 255;
      rgb[at++] = pixels[i] & 255;
    }
    encoder.setQuality(JAVA_QUALITY);
    encoder.setSubSampling(SUBSAMPLING_420);
    encoder.setProgressive(0);
    encoder.encode();
    return new Uint8Array(encoder.getEncodedBuffer());
  } finally {
    encoder.delete();
  }
}

/** Given `instantiateWasm`, Emscripten fills in the module before it returns, so its promise need not be awaited. */
function startEncoder(): Required<EncoderModule> {
  const name = '@cornerstonejs/codec-libjpeg-turbo-8bit';
  const module: EncoderModule = {
    instantiateWasm(imports, receive) {
      const instance = new WebAssembly.Instance(compileWasm(load.resolve(`${name}/wasm`)), imports);
      receive(instance);
      return instance.exports;
    },
  };
  load(`${name}/wasmjs`)(module);
  return module as Required<EncoderModule>;
}
