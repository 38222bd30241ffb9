import { MAX_CODES } from '../lzw.js';
import { TRANSPARENT_INDEX } from './quantize.js';

const [RESET, END] = [256, 257];
const SLOTS = 4 * MAX_CODES;

/** Packs codes, the lowest bit first. */
class CodeWriter {
  bits = 9;
  private length = 0;
  private held = 0;
  private heldBits = 0;

  constructor(private readonly bytes: Uint8Array) {}

  write(code: number): void {
    const held = this.held | (code << this.heldBits);
    const heldBits = this.heldBits + this.bits;
    this.bytes[this.length] = held;
    this.bytes[this.length + 1] = held >> 8;
    this.length += heldBits >> 3;
    this.held = held >> (heldBits & ~7);
    this.heldBits = heldBits & 7;
  }

  finish(): Uint8Array {
    this.bytes[this.length] = this.held;
    return this.bytes.subarray(0, this.length + Math.sign(this.heldBits));
  }
}

/** Compresses a frame's indices by LZW. Most of an animation is transparent, so such runs are passed in strides. */
export function compress(indices: Uint8Array): Uint8Array {
  // At worst each index takes a code of 12 bits, and a few more codes reset the table.
  const writer = new CodeWriter(new Uint8Array(Math.ceil(1.51 * indices.length) + 8));
  // A hash table. An entry is a code, an index, and the code for the two together: 12, 8 and 12 bits.
  const table = new Int32Array(SLOTS);
  // By length, the codes for transparent runs.
  const runCodes = [0, TRANSPARENT_INDEX];
  const words = new Int32Array(indices.buffer, indices.byteOffset, indices.length >> 2);
  writer.write(RESET);
  for (let at = 0, newest = END, runEnd = 0; at < indices.length; ) {
    let code = indices[at++];
    if (code === TRANSPARENT_INDEX) {
      if (runEnd < at) runEnd = endOfRun(indices, words, at);
      const length = Math.min(runEnd - at + 1, runCodes.length - 1);
      code = runCodes[length];
      at += length - 1;
    }
    let [key, slot] = [0, 0];
    for (; at < indices.length; at++) {
      key = (code << 8) | indices[at];
      slot = Math.imul(key, 0x9e3779b1) >>> 18;
      while (table[slot] !== 0 && table[slot] >>> 12 !== key) slot = (slot + 1) & (SLOTS - 1);
      if (table[slot] === 0) break;
      code = table[slot] & (MAX_CODES - 1);
    }
    writer.write(code);
    if (newest < MAX_CODES - 1) {
      table[slot] = (key << 12) | ++newest;
      if (key === ((runCodes[runCodes.length - 1] << 8) | TRANSPARENT_INDEX)) runCodes.push(newest);
      if (newest >> writer.bits) writer.bits++;
    } else {
      writer.write(RESET);
      writer.bits = 9;
      table.fill(0);
      runCodes.length = 2;
      newest = END;
    }
  }
  writer.write(END);
  return writer.finish();
}

/** Where the transparent indices from `start` onwards end. `words` holds them four at a time. */
function endOfRun(indices: Uint8Array, words: Int32Array, start: number): number {
  let at = start;
  while (at < indices.length && indices[at] === TRANSPARENT_INDEX) {
    at++;
    if (at % 4 === 0) while (at >> 2 < words.length && words[at >> 2] === -1) at += 4;
  }
  return at;
}
