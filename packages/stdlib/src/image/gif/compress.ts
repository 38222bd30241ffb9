import { MAX_CODES } from '../lzw.js';
import { TRANSPARENT_INDEX } from './quantize.js';

const [RESET, END] = [256, 257];
const NOTHING = -1;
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
export class Compressor {
  private readonly writer: CodeWriter;
  /** A hash table. An entry is a code, an index, and the code for the two together: 12, 8 and 12 bits. */
  private readonly table = new Int32Array(SLOTS);
  private newest = END;
  /** The code for the indices that are not yet written. */
  private code = NOTHING;
  /** By length, the codes for transparent runs. */
  private readonly runCodes = [NOTHING, TRANSPARENT_INDEX];

  /** Makes room for so many indices: at worst each takes a code of 12 bits, and a few more codes reset the table. */
  constructor(most: number) {
    this.writer = new CodeWriter(new Uint8Array(Math.ceil(1.51 * most) + 8));
    this.writer.write(RESET);
  }

  /** Adds the indices from `start` up to `end`. */
  add(indices: Uint8Array, start: number, end: number): void {
    let { code } = this;
    for (let at = start; at < end; at++) code = this.extend(code, indices[at]);
    this.code = code;
  }

  addTransparent(count: number): void {
    const { runCodes } = this;
    // The length of the run that `code` stands for, if it is one.
    let length = 0;
    for (let left = count; left > 0; ) {
      const stride = length === 0 ? 0 : Math.min(left, runCodes.length - 1 - length);
      if (stride > 0) {
        length += stride;
        this.code = runCodes[length];
      } else {
        this.code = this.extend(this.code, TRANSPARENT_INDEX);
        length = this.code === TRANSPARENT_INDEX ? 1 : 0;
      }
      left -= stride || 1;
    }
  }

  finish(): Uint8Array {
    this.writer.write(this.code);
    // A decoder adds a code for the last one too, which may widen the one that ends the data.
    if (this.newest < MAX_CODES - 1 && (this.newest + 1) >> this.writer.bits) this.writer.bits++;
    this.writer.write(END);
    return this.writer.finish();
  }

  /** The code for what `code` stands for and one more index. If there is none yet, it writes `code` and starts afresh. */
  private extend(code: number, index: number): number {
    if (code === NOTHING) return index;
    const { table } = this;
    const key = (code << 8) | index;
    let slot = Math.imul(key, 0x9e3779b1) >>> 18;
    for (; table[slot] !== 0; slot = (slot + 1) & (SLOTS - 1)) {
      if (table[slot] >>> 12 === key) return table[slot] & (MAX_CODES - 1);
    }
    this.writer.write(code);
    if (this.newest < MAX_CODES - 1) this.addCode(slot, key);
    else this.reset();
    return index;
  }

  private addCode(slot: number, key: number): void {
    const { runCodes, writer } = this;
    this.table[slot] = (key << 12) | ++this.newest;
    if (key === ((runCodes[runCodes.length - 1] << 8) | TRANSPARENT_INDEX)) runCodes.push(this.newest);
    if (this.newest >> writer.bits) writer.bits++;
  }

  private reset(): void {
    this.writer.write(RESET);
    this.writer.bits = 9;
    this.table.fill(0);
    this.runCodes.length = 2;
    this.newest = END;
  }
}
