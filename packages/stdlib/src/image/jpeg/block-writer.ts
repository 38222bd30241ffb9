import { cosineTransform } from './dct.js';

const [END_OF_BLOCK, SIXTEEN_ZEROS] = [0x00, 0xf0];

/** A channel's tables, as a file holds them. */
export type Tables = Record<'steps' | 'dc' | 'ac', Uint8Array>;

/** Collects bits, the highest first. */
export class BitWriter {
  private bytes = new Uint8Array(65_536);
  private length = 0;
  private held = 0;
  private heldBits = 0;

  /** Writes the low `count` bits of a value, 16 at most. */
  write(value: number, count: number): void {
    if (this.length + 8 > this.bytes.length) {
      const larger = new Uint8Array(2 * this.bytes.length);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.held = (this.held << count) | (value & ((1 << count) - 1));
    for (this.heldBits += count; this.heldBits >= 8; this.heldBits -= 8) {
      const byte = (this.held >> (this.heldBits - 8)) & 255;
      this.bytes[this.length] = byte;
      // A zero follows 255, which would otherwise start a marker.
      this.length += byte === 255 ? 2 : 1;
    }
  }

  finish(): Uint8Array {
    this.write(-1, 7);
    return this.bytes.subarray(0, this.length);
  }
}

/** Compresses the 8-by-8 blocks of one channel. */
export class BlockWriter {
  private readonly order = zigzagOrder();
  private readonly steps: Int32Array;
  private readonly dcCodes: Int32Array;
  private readonly acCodes: Int32Array;
  private lastMean = 0;

  constructor(
    private readonly bits: BitWriter,
    { steps, dc, ac }: Tables,
  ) {
    this.steps = Int32Array.from(steps, (step) => 8 * step);
    this.dcCodes = huffmanCodes(dc);
    this.acCodes = huffmanCodes(ac);
  }

  /** Writes a block of levels from −128 to 127, and overwrites it. */
  write(block: Int32Array): void {
    cosineTransform(block);
    const mean = this.quantized(block, 0);
    this.writeValue(this.dcCodes, 0, mean - this.lastMean);
    this.lastMean = mean;
    let zeros = 0;
    for (let i = 1; i < 64; i++) {
      const value = this.quantized(block, i);
      if (value === 0) zeros++;
      else {
        for (; zeros >= 16; zeros -= 16) this.writeValue(this.acCodes, SIXTEEN_ZEROS, 0);
        this.writeValue(this.acCodes, zeros << 4, value);
        zeros = 0;
      }
    }
    if (zeros > 0) this.writeValue(this.acCodes, END_OF_BLOCK, 0);
  }

  /** Writes the shortest block there is, for a place outside the image. */
  writeFiller(): void {
    this.writeValue(this.dcCodes, 0, 0);
    this.writeValue(this.acCodes, END_OF_BLOCK, 0);
  }

  private quantized(block: Int32Array, i: number): number {
    const value = block[this.order[i]];
    const step = this.steps[i];
    return 2 * Math.abs(value) < step ? 0 : ((value + (value < 0 ? -step >> 1 : step >> 1)) / step) | 0;
  }

  /** A code tells the zeros before a value and the value's length, and its bits follow. */
  private writeValue(codes: Int32Array, symbol: number, value: number): void {
    const length = 32 - Math.clz32(Math.abs(value));
    const code = codes[symbol | length];
    this.bits.write(code >> 8, code & 255);
    this.bits.write(value < 0 ? value - 1 : value, length);
  }
}

/** A block's places along its diagonals, which run up and down in turn. */
function zigzagOrder(): Uint8Array {
  const diagonal = (place: number) => (place >> 3) + (place & 7);
  const places = Uint8Array.from({ length: 64 }, (_, place) => place);
  return places.sort((a, b) => diagonal(a) - diagonal(b) || (diagonal(a) % 2 ? a - b : b - a));
}

/** By symbol, its code times 256 plus the code's length. A table counts the codes of 16 lengths, then lists the symbols. */
function huffmanCodes(table: Uint8Array): Int32Array {
  const codes = new Int32Array(256);
  for (let length = 1, code = 0, at = 16; length <= 16; length++, code *= 2) {
    for (let i = 0; i < table[length - 1]; i++) codes[table[at++]] = (code++ << 8) | length;
  }
  return codes;
}
