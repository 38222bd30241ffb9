import { areCallbackArguments } from '../../java/callbacks.js';
import {
  checkBoolean,
  checkedLong,
  checkInt,
  checkNumber,
  reject,
  rejectArgumentCount,
} from '../../java/checks.js';
import { floatToBits } from '../../java/numbers/bits.js';
import { type MethodNames, methodNames } from '../method-names.js';
import type { BitOutput } from './bit-output.js';

const scratch = new DataView(new ArrayBuffer(8));

/** Where a writer's bits go. */
export interface BitTarget {
  /** The output for a call of the named method, or none if the bits are to be dropped. */
  open(method: string): BitOutput | undefined;
  close(): void;
  /** Whether a negative int may be cut to its low bits. Java's two writers differ in this. */
  cutsNegatives: boolean;
}

/**
 * The methods that {@link BinaryStdOut} and {@link BinaryOut} share. Bits go most significant first, with no gaps
 * between values. Whatever has not been flushed is written when the program ends.
 *
 * Java chooses a width by the type of a number. Here the method's name says it: `writeByte`, `writeDouble`.
 */
export class BitWriter {
  readonly #names: MethodNames<BitWriter>;
  readonly #target: BitTarget;

  /** @internal */
  constructor(owner: string, target: BitTarget) {
    this.#names = methodNames(owner, BitWriter.prototype);
    this.#target = target;
  }

  /**
   * Writes a boolean as 1 bit, an int as 32, a bigint as 64, or a string as 8 for each character.
   * @throws IllegalArgumentException for a fraction, or a character whose code is above 255
   */
  write(x: boolean | number | bigint | string): void;
  /**
   * Writes an int as `r` bits, from 1 to 32, or a string as `r` bits for each character, from 1 to 16.
   * @throws IllegalArgumentException if `r` is outside that range, or `x` does not fit in `r` bits
   */
  write(x: number | string, r: number): void;
  write(x: unknown, ...rest: unknown[]): void {
    const method = this.#names.write;
    const hasWidth = rest.length === 1;
    if (rest.length > 1) checkOnlyCallbackArguments(method, x, rest);
    if (typeof x === 'boolean' && !hasWidth) this.#target.open(method)?.write(x ? 1 : 0, 1);
    else if (typeof x === 'string') this.#writeText(method, x, hasWidth ? rest[0] : 8);
    else if (typeof x === 'number') this.#writeInt(method, x, hasWidth ? rest[0] : 32);
    else if (typeof x === 'bigint' && !hasWidth) this.#writeLong(method, x);
    else if (hasWidth) reject(method, 'x', x, 'be an int or a string when r is given');
    else reject(method, 'x', x, 'be a boolean, an int, a bigint or a string');
  }

  /**
   * Writes one bit: 1 for `true`.
   * @throws IllegalArgumentException if `x` is not a boolean
   */
  writeBoolean(x: boolean): void {
    const method = this.#names.writeBoolean;
    checkBoolean(method, 'x', x);
    this.#target.open(method)?.write(x ? 1 : 0, 1);
  }

  /**
   * Writes a whole number as 8 bits.
   * @throws IllegalArgumentException unless `x` is from -128 to 255
   */
  writeByte(x: number): void {
    const method = this.#names.writeByte;
    checkInt(method, 'x', x, -0x80, 0xff);
    this.#target.open(method)?.write(x, 8);
  }

  /**
   * Writes a character's code as 8 bits, or as `r` bits, from 1 to 16.
   * @throws IllegalArgumentException if `x` is not one character, or its code does not fit
   */
  writeChar(x: string, r?: number): void;
  writeChar(x: unknown, ...rest: unknown[]): void {
    const method = this.#names.writeChar;
    if (rest.length > 1) checkOnlyCallbackArguments(method, x, rest);
    if (typeof x !== 'string' || x.length !== 1) {
      const advice = typeof x === 'number' ? 'For a code, use String.fromCharCode(x).' : '';
      reject(method, 'x', x, 'be one character', advice);
    }
    this.#writeText(method, x, rest.length === 1 ? rest[0] : 8);
  }

  /**
   * Writes a whole number as 16 bits.
   * @throws IllegalArgumentException unless `x` is from -32768 to 65535
   */
  writeShort(x: number): void {
    const method = this.#names.writeShort;
    checkInt(method, 'x', x, -0x8000, 0xffff);
    this.#target.open(method)?.write(x, 16);
  }

  /**
   * Writes an int as 32 bits, or as `r` bits, from 1 to 32.
   * @throws IllegalArgumentException if `x` is not an int, or does not fit in `r` bits
   */
  writeInt(x: number, r?: number): void;
  writeInt(x: unknown, ...rest: unknown[]): void {
    const method = this.#names.writeInt;
    if (rest.length > 1) checkOnlyCallbackArguments(method, x, rest);
    this.#writeInt(method, x, rest.length === 1 ? rest[0] : 32);
  }

  /**
   * Writes a whole number as 64 bits.
   * @throws IllegalArgumentException if `x` does not fit in a long
   */
  writeLong(x: bigint | number): void {
    this.#writeLong(this.#names.writeLong, x);
  }

  /**
   * Writes a number as a float, in 32 bits.
   * @throws IllegalArgumentException if `x` is not a number
   */
  writeFloat(x: number): void {
    const method = this.#names.writeFloat;
    checkNumber(method, 'x', x);
    this.#target.open(method)?.write(floatToBits(x), 32);
  }

  /**
   * Writes a number as a double, in 64 bits.
   * @throws IllegalArgumentException if `x` is not a number
   */
  writeDouble(x: number): void {
    const method = this.#names.writeDouble;
    checkNumber(method, 'x', x);
    // A NaN has many spellings, and Java writes only one. `doubleToBits` would make a bigint for every number.
    if (Number.isNaN(x)) scratch.setBigInt64(0, 0x7ff8n << 48n);
    else scratch.setFloat64(0, x);
    this.#writeScratch(method);
  }

  /** Fills the last byte with zeros, and writes out everything now. */
  flush(): void {
    this.#target.open(this.#names.flush)?.flush();
  }

  /** Flushes, and closes the file if there is one. */
  close(): void {
    this.#target.close();
  }

  #writeInt(method: string, x: unknown, r: unknown): void {
    if (typeof x !== 'number' || (x | 0) !== x) rejectInt(method, x);
    checkInt(method, 'r', r, 1, 32);
    const fits = r === 32 || x >> r === 0 || (x < 0 && this.#target.cutsNegatives);
    if (!fits) reject(method, 'x', x, `be from 0 to ${2 ** r - 1} to fit in ${r} bits`);
    this.#target.open(method)?.write(x, r);
  }

  #writeText(method: string, text: string, r: unknown): void {
    checkInt(method, 'r', r, 1, 16);
    const output = this.#target.open(method);
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code >> r !== 0) rejectCharacter(method, text[i], r);
      output?.write(code, r);
    }
  }

  #writeLong(method: string, x: unknown): void {
    scratch.setBigInt64(0, checkedLong(method, 'x', x));
    this.#writeScratch(method);
  }

  #writeScratch(method: string): void {
    const output = this.#target.open(method);
    const low = scratch.getInt32(4);
    output?.write(scratch.getInt32(0), 32);
    output?.write(low, 32);
  }
}

function checkOnlyCallbackArguments(method: string, x: unknown, rest: unknown[]): void {
  if (!areCallbackArguments(x, rest)) rejectArgumentCount(method, 1 + rest.length, '(x) or (x, r)');
}

function rejectInt(method: string, x: unknown): never {
  checkNumber(method, 'x', x);
  const advice = Number.isInteger(x)
    ? 'Use writeLong for 64 bits, or x | 0 for the low 32.'
    : 'Use writeDouble or writeFloat for a fraction, or Math.trunc(x) where Java divides ints.';
  reject(method, 'x', x, 'be an int', advice);
}

function rejectCharacter(method: string, character: string, r: number): never {
  const advice = `Its code is ${character.charCodeAt(0)}. With r = 16, any character fits.`;
  reject(method, 'each character', character, `fit in ${r} bits`, advice);
}
