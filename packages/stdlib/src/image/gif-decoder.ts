// Our own, because node-canvas scrambles interlaced GIFs and indexes palettes unchecked, and omggif logs to standard output.
import { type Bitmap, blankBitmap, checkDecodedSize } from './bitmap.js';
import { damaged, endsTooEarly } from './errors.js';

const EXTENSION = 0x21;
const GRAPHIC_CONTROL = 0xf9;
const IMAGE = 0x2c;
const MAX_CODES = 4096;
/** The first row and the row step of each interlaced pass. */
const PASSES = [
  [0, 8],
  [4, 8],
  [2, 4],
  [1, 2],
];

/** Decodes the first frame of a GIF, as Java does. */
export function decodeGif(file: Buffer): Bitmap {
  let at = 6;
  function take(count: number): Buffer {
    at += count;
    if (at > file.length) throw endsTooEarly();
    return file.subarray(at - count, at);
  }
  function takePalette(flags: number): Buffer | undefined {
    return flags & 0x80 ? take(3 * (2 << (flags & 7))) : undefined;
  }
  function takeBlocks(): Buffer {
    const blocks: Buffer[] = [];
    for (let [size] = take(1); size > 0; [size] = take(1)) blocks.push(take(size));
    return Buffer.concat(blocks);
  }

  const sharedPalette = takePalette(take(7)[4]);
  let transparent = -1;
  for (let [kind] = take(1); kind !== IMAGE; [kind] = take(1)) {
    if (kind !== EXTENSION) throw damaged('it holds no frame');
    const [label] = take(1);
    const body = takeBlocks();
    if (label === GRAPHIC_CONTROL) transparent = body[0] & 1 ? body[3] : -1;
  }
  const frame = take(9);
  const [width, height, flags] = [frame.readUInt16LE(4), frame.readUInt16LE(6), frame[8]];
  checkDecodedSize(width, height);
  const palette = takePalette(flags) ?? sharedPalette;
  if (!palette) throw damaged('it has no colours');
  const indices = expand(take(1)[0], takeBlocks(), width * height);

  const colors = Int32Array.from({ length: 256 }, (_, index) => {
    const rgb = 3 * index < palette.length ? palette.readUIntBE(3 * index, 3) : 0;
    return index === transparent ? rgb : rgb | 0xff000000;
  });
  const bitmap = blankBitmap(width, height);
  let next = 0;
  for (const [first, step] of flags & 0x40 ? PASSES : [[0, 1]]) {
    for (let row = first; row < height; row += step) {
      for (let col = 0; col < width; col++) bitmap.pixels[row * width + col] = colors[indices[next++]];
    }
  }
  return bitmap;
}

/** LZW. Each code past the literals names a stretch of the output so far. */
function expand(literalBits: number, packed: Buffer, count: number): Uint8Array {
  if (literalBits < 1 || literalBits > 8) throw damaged('its code size is impossible');
  const reset = 1 << literalBits;
  const output = new Uint8Array(count);
  const starts = new Int32Array(MAX_CODES);
  const lengths = new Int32Array(MAX_CODES);
  let [codeBits, newest, written] = [literalBits + 1, reset + 1, 0];
  for (let bit = 0; written < count; ) {
    const at = Math.floor(bit / 8);
    const code =
      ((packed[at] | (packed[at + 1] << 8) | (packed[at + 2] << 16)) >> (bit % 8)) & ((1 << codeBits) - 1);
    bit += codeBits;
    if (bit > 8 * packed.length || code === reset + 1 || code > newest) throw damaged('pixels are missing');
    if (code === reset) {
      [codeBits, newest] = [literalBits + 1, reset + 1];
      continue;
    }
    const length = code < reset ? 1 : lengths[code];
    for (let i = 0; i < length; i++) output[written + i] = code < reset ? code : output[starts[code] + i];
    if (newest < MAX_CODES - 1) {
      newest++;
      starts[newest] = written;
      lengths[newest] = length + 1;
      if (newest >> codeBits) codeBits++;
    }
    written += length;
  }
  return output;
}
