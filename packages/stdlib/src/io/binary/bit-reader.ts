import { fromLatin1 } from '#encoding';
import { checkInt } from '../../java/checks.js';
import { IllegalArgumentException, NoSuchElementException } from '../../java/exceptions.js';
import { bitsToFloat } from '../../java/numbers/bits.js';
import { type MethodNames, methodNames } from '../method-names.js';
import { MAX_TEXT_BYTES } from '../tokenizer.js';
import type { BitInput } from './bit-input.js';

const scratch = new DataView(new ArrayBuffer(8));

/**
 * The methods that {@link BinaryStdIn} and {@link BinaryIn} share. Bits come most significant first, and a value
 * may start in the middle of a byte. A read that finds too few bits uses them up.
 */
export class BitReader {
  readonly #names: MethodNames<BitReader>;
  readonly #open: () => BitInput;

  /** @internal */
  constructor(owner: string, open: () => BitInput) {
    this.#names = methodNames(owner, BitReader.prototype);
    this.#open = open;
  }

  /** Whether no bit is left. The zeros that fill the last byte count as bits. */
  isEmpty(): boolean {
    return this.#open().isEmpty(this.#names.isEmpty);
  }

  /**
   * The next bit: `true` for 1.
   * @throws NoSuchElementException if the input has ended
   */
  readBoolean(): boolean {
    return this.#open().read(this.#names.readBoolean, 1) === 1;
  }

  /**
   * The character whose code is the next 8 bits, or the next `r`.
   * @throws IllegalArgumentException unless `r` is from 1 to 16
   * @throws NoSuchElementException if too few bits are left
   */
  readChar(r?: number): string;
  readChar(...width: unknown[]): string {
    const method = this.#names.readChar;
    const r = width.length === 0 ? 8 : width[0];
    checkInt(method, 'r', r, 1, 16);
    return String.fromCharCode(this.#open().read(method, r));
  }

  /**
   * All that is left, as one character for each 8 bits. It is not decoded as UTF-8.
   * @throws NoSuchElementException if nothing is left, or the bits left are not a multiple of 8
   * @throws IllegalArgumentException if it is longer than 256 MiB
   */
  readString(): string {
    const method = this.#names.readString;
    const input = this.#open();
    const oddBits = input.dropOddBits();
    let text = '';
    for (let chunk = input.readChunk(method); chunk.length > 0; chunk = input.readChunk(method)) {
      if (text.length + chunk.length > MAX_TEXT_BYTES) {
        throw new IllegalArgumentException(
          `${method}: ${input.origin} is longer than the limit of ${MAX_TEXT_BYTES / 2 ** 20} MiB. Use readChar() in a loop.`,
        );
      }
      text += fromLatin1(chunk);
    }
    if (text !== '' && oddBits === 0) return text;
    throw new NoSuchElementException(
      oddBits === 0
        ? `${method}: expected 8 bits or more, but ${input.origin} has ended. Check isEmpty() first.`
        : `${method}: the bits left in ${input.origin} must be a multiple of 8, but there are ${8 * text.length + oddBits}.`,
    );
  }

  /**
   * The next 8 bits, as a number from -128 to 127. For 0 to 255, use `readInt(8)`.
   * @throws NoSuchElementException if too few bits are left
   */
  readByte(): number {
    return (this.#open().read(this.#names.readByte, 8) << 24) >> 24;
  }

  /**
   * The next 16 bits, as a number from -32768 to 32767.
   * @throws NoSuchElementException if too few bits are left
   */
  readShort(): number {
    return (this.#open().read(this.#names.readShort, 16) << 16) >> 16;
  }

  /**
   * The next 32 bits as an int, or the next `r` bits as a number. It can be negative only with all 32.
   * @throws IllegalArgumentException unless `r` is from 1 to 32
   * @throws NoSuchElementException if too few bits are left
   */
  readInt(r?: number): number;
  readInt(...width: unknown[]): number {
    const method = this.#names.readInt;
    const r = width.length === 0 ? 32 : width[0];
    checkInt(method, 'r', r, 1, 32);
    return this.#open().read(method, r);
  }

  /**
   * The next 64 bits, as a long.
   * @throws NoSuchElementException if too few bits are left
   */
  readLong(): bigint {
    return this.#read64(this.#names.readLong).getBigInt64(0);
  }

  /**
   * The next 32 bits, as a float.
   * @throws NoSuchElementException if too few bits are left
   */
  readFloat(): number {
    return bitsToFloat(this.#open().read(this.#names.readFloat, 32));
  }

  /**
   * The next 64 bits, as a double.
   * @throws NoSuchElementException if too few bits are left
   */
  readDouble(): number {
    return this.#read64(this.#names.readDouble).getFloat64(0);
  }

  #read64(method: string): DataView {
    const input = this.#open();
    const high = input.read(method, 32, 64);
    scratch.setInt32(4, input.read(method, 32, 64));
    scratch.setInt32(0, high);
    return scratch;
  }
}
