import { damaged } from './errors.js';

const MAX_CODES = 4096;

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
  const reset = 1 << literalBits;
  const output = new Uint8Array(count);
  const starts = new Int32Array(MAX_CODES);
  const lengths = new Int32Array(MAX_CODES);
  let [codeBits, newest] = [literalBits + 1, reset + 1];
  for (let at = 0, held = 0, heldBits = 0, written = 0; written < count; ) {
    for (; heldBits < codeBits; heldBits += 8)
      held = isTiff ? (held << 8) | packed[at++] : held | (packed[at++] << heldBits);
    heldBits -= codeBits;
    const code = (isTiff ? held >> heldBits : held) & ((1 << codeBits) - 1);
    if (!isTiff) held >>= codeBits;
    if (at > packed.length || code === reset + 1 || code > newest) throw damaged('pixels are missing');
    if (code === reset) {
      codeBits = literalBits + 1;
      newest = reset + 1;
      continue;
    }
    const length = code < reset ? 1 : Math.min(lengths[code], count - written);
    if (code < reset) output[written] = code;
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

/** Compresses bytes in GIF's dialect, with literals of 8 bits. */
export function compressLzw(bytes: Uint8Array): Uint8Array {
  const [reset, end] = [256, 257];
  // At worst each byte takes a code of 12 bits, and a few more codes reset the table.
  const output = new Uint8Array(Math.ceil(1.51 * bytes.length) + 8);
  let [written, held, heldBits, codeBits, newest] = [0, 0, 0, 9, end];
  const emit = (code: number) => {
    held |= code << heldBits;
    for (heldBits += codeBits; heldBits >= 8; heldBits -= 8, held >>= 8) output[written++] = held;
  };

  // A hash table. An entry is a code, a byte, and the code for the two together: 12, 8 and 12 bits.
  const table = new Int32Array(4 * MAX_CODES);
  emit(reset);
  let prefix = bytes[0];
  for (let i = 1; i < bytes.length; i++) {
    const key = (prefix << 8) | bytes[i];
    let slot = Math.imul(key, 0x9e3779b1) >>> 18;
    while (table[slot] !== 0 && table[slot] >>> 12 !== key) slot = (slot + 1) & (4 * MAX_CODES - 1);
    if (table[slot] !== 0) {
      prefix = table[slot] & (MAX_CODES - 1);
      continue;
    }
    emit(prefix);
    prefix = bytes[i];
    if (newest < MAX_CODES - 1) {
      table[slot] = (key << 12) | ++newest;
      if (newest >> codeBits) codeBits++;
    } else {
      emit(reset);
      table.fill(0);
      codeBits = 9;
      newest = end;
    }
  }
  emit(prefix);
  // The reader adds an entry for that last code too.
  if (codeBits < 12 && (newest + 1) >> codeBits) codeBits++;
  emit(end);
  if (heldBits > 0) output[written++] = held;
  return output.subarray(0, written);
}
