// Our own, because omggif logs to standard output.
import { concat, readBigEndian, readLittleEndian } from '../../runtime/bytes.js';
import { type Bitmap, blankBitmap, checkDecodedSize, OPAQUE_BLACK, rowOf } from '../bitmap.js';
import { damaged, endsTooEarly } from '../errors.js';
import { expandLzw } from '../lzw.js';

const EXTENSION = 0x21;
const GRAPHIC_CONTROL = 0xf9;
const IMAGE = 0x2c;
/** The first row and the row step of each interlaced pass. */
const PASSES = [
  [0, 8],
  [4, 8],
  [2, 4],
  [1, 2],
];

/** Decodes the first frame of a GIF. As in Java, only for drawing is the frame put in its place on the GIF's screen. */
export function decodeGif(file: Uint8Array, isForDrawing = false): Bitmap {
  let at = 6;
  function take(count: number): Uint8Array {
    at += count;
    if (at > file.length) throw endsTooEarly();
    return file.subarray(at - count, at);
  }
  function takePalette(flags: number): Uint8Array | undefined {
    return flags & 0x80 ? take(3 * (2 << (flags & 7))) : undefined;
  }
  function takeBlocks(): Uint8Array {
    const blocks: Uint8Array[] = [];
    for (let [size] = take(1); size > 0; [size] = take(1)) blocks.push(take(size));
    return concat(blocks);
  }

  const screen = take(7);
  const sharedPalette = takePalette(screen[4]);
  let transparent = -1;
  for (let [kind] = take(1); kind !== IMAGE; [kind] = take(1)) {
    if (kind !== EXTENSION) throw damaged('it holds no frame');
    const [label] = take(1);
    const body = takeBlocks();
    if (label === GRAPHIC_CONTROL) transparent = body[0] & 1 ? body[3] : -1;
  }
  const frame = take(9);
  const [width, height, flags] = [readLittleEndian(frame, 4, 2), readLittleEndian(frame, 6, 2), frame[8]];
  checkDecodedSize(width, height);
  const palette = takePalette(flags) ?? sharedPalette;
  if (!palette) throw damaged('it has no colours');
  const [literalBits] = take(1);
  if (literalBits < 1 || literalBits > 8) throw damaged('its code size is impossible');
  const indices = expandLzw(takeBlocks(), width * height, literalBits, 'gif');

  const colors = Int32Array.from({ length: 256 }, (_, index) => {
    const rgb = 3 * index < palette.length ? readBigEndian(palette, 3 * index, 3) : 0;
    return index === transparent ? rgb : rgb | OPAQUE_BLACK;
  });
  const bitmap = blankBitmap(width, height);
  let next = 0;
  for (const [first, step] of flags & 0x40 ? PASSES : [[0, 1]]) {
    for (let row = first; row < height; row += step) {
      for (let col = 0; col < width; col++) bitmap.pixels[row * width + col] = colors[indices[next++]];
    }
  }
  if (!isForDrawing) return bitmap;
  const [left, top] = [readLittleEndian(frame, 0, 2), readLittleEndian(frame, 2, 2)];
  return place(
    bitmap,
    left,
    top,
    readLittleEndian(screen, 0, 2) || width,
    readLittleEndian(screen, 2, 2) || height,
  );
}

/** Puts a frame on a transparent screen, which cuts off whatever sticks out. */
function place(frame: Bitmap, left: number, top: number, width: number, height: number): Bitmap {
  checkDecodedSize(width, height);
  const screen = blankBitmap(width, height);
  for (let y = 0; y < Math.min(frame.height, height - top) && left < width; y++) {
    rowOf(screen, top + y).set(rowOf(frame, y).subarray(0, width - left), left);
  }
  return screen;
}
