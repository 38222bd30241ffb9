import { type Bitmap, onWhite } from '../bitmap.js';

const HEADER_BYTES = 54;

/** Encodes 24 bits a pixel, with white behind. */
export function encodeBmp(bitmap: Bitmap): Buffer {
  const { width, height, pixels } = onWhite(bitmap);
  const rowBytes = 4 * Math.ceil((3 * width) / 4);
  const file = Buffer.alloc(HEADER_BYTES + rowBytes * height);
  file.write('BM');
  const onePlaneOf24Bits = 1 | (24 << 16);
  const fields = [file.length, 0, HEADER_BYTES, 40, width, height, onePlaneOf24Bits, 0, rowBytes * height];
  for (const [i, field] of fields.entries()) file.writeUInt32LE(field, 2 + 4 * i);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0, at = file.length - (y + 1) * rowBytes; x < width; x++, i++) {
      file[at++] = pixels[i];
      file[at++] = pixels[i] >> 8;
      file[at++] = pixels[i] >> 16;
    }
  }
  return file;
}
