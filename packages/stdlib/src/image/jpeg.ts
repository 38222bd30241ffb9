import { renderer } from '../draw/renderer.js';
import { type Bitmap, checkDecodedSize, onWhite } from './bitmap.js';

const EXIF = 0xe1;
const START_OF_SCAN = 0xda;
/** The start-of-frame markers are C0 to CF, less these three. */
const NOT_FRAMES = [0xc4, 0xc8, 0xcc];

/** Encodes at Java's default quality, with white behind. */
export function encodeJpeg(bitmap: Bitmap): Uint8Array {
  return renderer().ask('encodeJpeg', onWhite(bitmap));
}

/** Decodes a JPEG. Its Exif block is dropped first: Java does not turn a photo upright, and node-canvas would. */
export function decodeJpeg(file: Buffer): Bitmap {
  const kept = [file.subarray(0, 2)];
  for (let at = 2; at + 4 <= file.length; ) {
    const marker = file[at + 1];
    if (file[at] !== 0xff || marker === 0xff || marker === 0) {
      at++;
      continue;
    }
    if (marker === START_OF_SCAN)
      return renderer().ask('decodeImage', Buffer.concat([...kept, file.subarray(at)]));
    // Markers without a length do not belong here, and could hide a frame from the size check.
    if (marker < 0xc0 || (marker >= 0xd0 && marker <= 0xd9))
      throw new Error('it is damaged: a marker is out of place');
    const segment = file.subarray(at, at + 2 + Math.max(2, file.readUInt16BE(at + 2)));
    if (marker >> 4 === 0xc && !NOT_FRAMES.includes(marker))
      checkDecodedSize(segment.readUInt16BE(7), segment.readUInt16BE(5));
    if (marker !== EXIF) kept.push(segment);
    at += segment.length;
  }
  throw new Error('it is damaged: it ends too early');
}
