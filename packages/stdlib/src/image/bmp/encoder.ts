import { latin1, toLittleEndian } from '../../runtime/bytes.js';
import { type Bitmap, onWhite } from '../bitmap.js';

const HEADER_BYTES = 54;

/** Encodes 24 bits a pixel, with white behind. */
export function encodeBmp(bitmap: Bitmap): Uint8Array {
  const { width, height, pixels } = onWhite(bitmap);
  const rowBytes = 4 * Math.ceil((3 * width) / 4);
  const file = new Uint8Array(HEADER_BYTES + rowBytes * height);
  file.set(latin1('BM'));
  const onePlaneOf24Bits = 1 | (24 << 16);
  const fields = [file.length, 0, HEADER_BYTES, 40, width, height, onePlaneOf24Bits, 0, rowBytes * height];
  file.set(toLittleEndian(4, ...fields), 2);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0, at = file.length - (y + 1) * rowBytes; x < width; x++, i++) {
      file[at++] = pixels[i];
      file[at++] = pixels[i] >> 8;
      file[at++] = pixels[i] >> 16;
    }
  }
  return file;
}
