import { damaged } from './errors.js';

export const MAX_CODES = 4096;

/**
 * Expands LZW to `count` bytes. Each code past the literals names a stretch of the output so far.
 * TIFF's dialect packs the highest bit first, and widens its codes one step sooner than GIF's.
 */
export function expandLzw(
  packed: Uint8Array,
  count: number,
  literalBits: number,
  dialect: 'gif' | 'tiff',
): Uint8Array {
  const isTiff = dialect === 'tiff';
  const clearCode = 1 << literalBits;
  const endCode = clearCode + 1;
  const output = new Uint8Array(count);
  const starts = new Int32Array(MAX_CODES);
  const lengths = new Int32Array(MAX_CODES);
  let [codeBits, newest] = [literalBits + 1, endCode];
  for (let at = 0, held = 0, heldBits = 0, written = 0; written < count; ) {
    for (; heldBits < codeBits; heldBits += 8)
      held = isTiff ? (held << 8) | packed[at++] : held | (packed[at++] << heldBits);
    heldBits -= codeBits;
    const code = (isTiff ? held >> heldBits : held) & ((1 << codeBits) - 1);
    if (!isTiff) held >>= codeBits;
    if (at > packed.length || code === endCode || code > newest) throw damaged('pixels are missing');
    if (code === clearCode) {
      codeBits = literalBits + 1;
      newest = endCode;
      continue;
    }
    const length = code < clearCode ? 1 : Math.min(lengths[code], count - written);
    if (code < clearCode) output[written] = code;
    else for (let i = 0, from = starts[code]; i < length; i++) output[written + i] = output[from + i];
    if (newest < MAX_CODES - 1) {
      newest++;
      starts[newest] = written;
      lengths[newest] = length + 1;
      if (codeBits < 12 && (newest + Number(isTiff)) >> codeBits) codeBits++;
    }
    written += length;
  }
  return output;
}
