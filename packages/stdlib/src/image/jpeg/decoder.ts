import { concat, readBigEndian, textAt } from '../../runtime/bytes.js';
import { type Bitmap, checkDecodedSize } from '../bitmap.js';
import { applyProfile, cmykToArgb } from '../color-spaces.js';
import { damaged, endsTooEarly, ImageError, unsupported } from '../errors.js';
import { decompress } from './libjpeg.js';

const PROFILE = 0xe2;
const PROFILE_LABEL = 'ICC_PROFILE\0';
const END_OF_IMAGE = 0xd9;
const START_OF_SCAN = 0xda;
/** The start-of-frame markers are C0 to CF, less these three. */
const NOT_FRAMES = [0xc4, 0xc8, 0xcc];
/** Each pass of a progressive JPEG visits every pixel, and real files have about ten. */
const MAX_SCANS = 100;
/** An 8-by-8 block takes at least a bit. */
const MOST_PIXELS_A_BYTE = 512;

/** What a JPEG says before its pixels. */
export interface JpegHeader {
  width: number;
  height: number;
  channels: number;
  profile: Uint8Array;
}

/** Decodes a JPEG. As in Java, its Exif orientation is ignored, and so is its colour profile when it is for drawing. */
export function decodeJpeg(file: Uint8Array, isForDrawing = false): Bitmap {
  const { width, height, channels, profile } = readJpegHeader(file);
  if (channels === 4) {
    // JPEG stores inks inverted.
    const inks = decompress(file, width, height, 'cmyk').map((pixel) => ~pixel);
    return { width, height, pixels: cmykToArgb(inks, profile) };
  }
  const pixels = decompress(file, width, height, 'argb');
  if (channels === 3 && !isForDrawing) applyProfile(pixels, profile);
  return { width, height, pixels };
}

/** Reads the header, and refuses a file that would take too much time or memory. */
export function readJpegHeader(file: Uint8Array): JpegHeader {
  const segments = segmentsBeforePixels(file);
  const frame = segments.find(({ marker }) => marker >> 4 === 0xc && !NOT_FRAMES.includes(marker));
  if (!frame) throw damaged('its header gives no size');
  const [bits, height, width] = [
    frame.body[0],
    readBigEndian(frame.body, 1, 2),
    readBigEndian(frame.body, 3, 2),
  ];
  checkDecodedSize(width, height);
  if (frame.marker % 4 === 3) throw unsupported('a lossless JPEG');
  if (bits !== 8) throw unsupported(`a ${bits}-bit JPEG`);
  if (width * height > MOST_PIXELS_A_BYTE * file.length) throw endsTooEarly();

  const pieces = segments
    .filter(
      ({ marker, body }) => marker === PROFILE && textAt(body, 0, PROFILE_LABEL.length) === PROFILE_LABEL,
    )
    .map(({ body }) => body.subarray(PROFILE_LABEL.length))
    // A piece starts with its number and the count of pieces.
    .sort((a, b) => a[0] - b[0])
    .map((piece) => piece.subarray(2));
  return { width, height, channels: frame.body[5], profile: concat(pieces) };
}

/** Finds markers as libjpeg does, past any stray bytes, so that both see the same frame. */
function segmentsBeforePixels(file: Uint8Array): Array<{ marker: number; body: Uint8Array }> {
  const segments = [];
  let scans = 0;
  for (let at = file.indexOf(0xff, 2); at >= 0 && at + 4 <= file.length; at = file.indexOf(0xff, at)) {
    const marker = file[++at];
    if (marker === END_OF_IMAGE) break;
    // These are stuffing, padding and restarts, which have no body.
    if (marker <= 1 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd8)) continue;
    if (marker === START_OF_SCAN && ++scans > MAX_SCANS)
      throw new ImageError(`it is a progressive JPEG of more than ${MAX_SCANS} passes, which is the limit`);
    const end = at + 1 + Math.max(2, readBigEndian(file, at + 1, 2));
    if (scans === 0) segments.push({ marker, body: file.subarray(at + 3, end) });
    at = end;
  }
  if (scans === 0) throw endsTooEarly();
  return segments;
}
