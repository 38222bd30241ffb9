// `#image-formats`: all that reads or writes an image file. A browser loads it at first use.
import { path } from '#files';
import { reject } from '../java/checks.js';
import { IllegalArgumentException } from '../java/exceptions.js';
import { textAt } from '../runtime/bytes.js';
import { checkFileName } from '../runtime/find-file.js';
import type { Resource } from '../runtime/resource.js';
import { saveFile } from '../runtime/save-file.js';
import type { Bitmap } from './bitmap.js';
import { decodeBmp } from './bmp/decoder.js';
import { encodeBmp } from './bmp/encoder.js';
import { explain } from './errors.js';
import { decodeGif } from './gif/decoder.js';
import { encodeGif } from './gif/encoder.js';
import { GifRecorder } from './gif/recorder.js';
import { decodeJpeg } from './jpeg/decoder.js';
import { encodeJpeg } from './jpeg/encoder.js';
import { decodePng } from './png/decoder.js';
import { encodePng } from './png/encoder.js';
import { decodeTiff } from './tiff/decoder.js';
import { encodeTiff } from './tiff/encoder.js';

const MAX_FILE_BYTES = 500_000_000;

const FORMATS = [
  { endings: ['.png'], signature: /^\x89PNG/, decode: decodePng, encode: encodePng },
  { endings: ['.jpg', '.jpeg'], signature: /^\xff\xd8/, decode: decodeJpeg, encode: encodeJpeg },
  { endings: ['.gif'], signature: /^GIF8/, decode: decodeGif, encode: encodeGif },
  { endings: ['.bmp'], signature: /^BM/, decode: decodeBmp, encode: encodeBmp },
  { endings: ['.tif', '.tiff'], signature: /^(II\*\0|MM\0\*)/, decode: decodeTiff, encode: encodeTiff },
];

/** What people save from a phone or a browser, whatever the file is called. */
const LOOKALIKES: Array<[RegExp, string]> = [
  [/^$/, 'empty'],
  [/^RIFF.{4}WEBP/s, 'a WebP image'],
  [/^.{4}ftypavif/s, 'an AVIF image'],
  [/^.{4}ftyp(hei|mif)/s, 'a HEIC photo'],
  [/^(II\+\0|MM\0\+)/, 'a BigTIFF image'],
  [/^%PDF/, 'a PDF document'],
  [/<(!doctype )?html/i, 'a web page'],
  [/<svg/i, 'an SVG drawing'],
];

/**
 * Decodes an image by its content, whatever its name says.
 * @param isForDrawing reads it as Java's `StdDraw.picture` does, which is not quite as its `Picture` does
 */
export function readImage(method: string, name: string, resource: Resource, isForDrawing = false): Bitmap {
  const file = resource.read(MAX_FILE_BYTES);
  const start = textAt(file, 0, 512);
  const refusal = (reason: string) =>
    new IllegalArgumentException(`${method}: cannot use "${name}": ${reason}.`);
  const format = FORMATS.find(({ signature }) => signature.test(start));
  if (!format) {
    const kind = LOOKALIKES.find(([pattern]) => pattern.test(start))?.[1] ?? 'not an image that we know';
    throw refusal(`it is ${kind}. Use an image editor to export a PNG, JPEG, GIF, BMP or TIFF file`);
  }
  try {
    return format.decode(file, isForDrawing);
  } catch (error) {
    throw refusal(explain(error));
  }
}

/** Saves an image in the format that the name's ending asks for. `getImage` runs only once the name is accepted. */
export function saveImage(method: string, name: string, getImage: () => Bitmap): void {
  checkFileName(method, name);
  // The x gives a name such as ".png" an ending too.
  const ending = path.extname(`x${name}`).toLowerCase();
  const format = FORMATS.find(({ endings }) => endings.includes(ending));
  if (!format) reject(method, 'filename', name, 'end in .png, .jpg, .jpeg, .gif, .bmp, .tif or .tiff');
  saveFile(method, name, format.encode(getImage()));
}

/** Starts an animated GIF. */
export function recordGif(file: string): GifRecorder {
  return new GifRecorder(file);
}
