import { checkInt, checkNumber } from '../checks.js';
import { floatToString } from '../decimal.js';
import { compareDoubles } from '../equality.js';
import { bitsToFloat, floatToBits } from './bits.js';
import { parseRealOrThrow } from './checked-parse.js';

/**
 * Numbers of 32 bits with a fraction, as `java.lang.Float`. A float is a number that `Math.fround` has rounded.
 *
 * ```ts
 * StdOut.println(Float.toString(Math.fround(1 / 3))); // 0.33333334
 * ```
 */
export class Float {
  /** The largest finite float, 3.4028235E38. */
  static readonly MAX_VALUE: number = 3.4028234663852886e38;
  /** The smallest float above zero, 1.4E-45. */
  static readonly MIN_VALUE: number = 2 ** -149;
  /** The smallest float above zero that has full precision. */
  static readonly MIN_NORMAL: number = 2 ** -126;
  /** Greater than every other number. */
  static readonly POSITIVE_INFINITY: number = Number.POSITIVE_INFINITY;
  /** Less than every other number. */
  static readonly NEGATIVE_INFINITY: number = Number.NEGATIVE_INFINITY;
  /** "Not a number", the result of `0 / 0`. */
  static readonly NaN: number = Number.NaN;
  /** The bits in a float: 32. */
  static readonly SIZE: number = 32;
  /** The bytes in a float: 4. */
  static readonly BYTES: number = 4;

  private constructor() {}

  /**
   * The float nearest to the number that a string spells.
   * @throws NumberFormatException if the string is not a number
   */
  static parseFloat(s: string): number {
    return parseRealOrThrow('Float.parseFloat', s, 'float');
  }

  /** A number rounded to a float, or a string as `parseFloat` reads it. */
  static valueOf(value: number | string): number {
    return typeof value === 'number' ? Math.fround(value) : parseRealOrThrow('Float.valueOf', value, 'float');
  }

  /** A number as Java prints a float: `0.1`, `200.0`, `1.0E10`. */
  static toString(f: number): string {
    return floatToString(checkedFloat('Float.toString', 'f', f));
  }

  /** Whether `f` is NaN. */
  static isNaN(f: number): boolean {
    return Number.isNaN(checkedFloat('Float.isNaN', 'f', f));
  }

  /** Whether `f` is positive or negative infinity. */
  static isInfinite(f: number): boolean {
    return Math.abs(checkedFloat('Float.isInfinite', 'f', f)) === Number.POSITIVE_INFINITY;
  }

  /** Whether `f` is neither infinite nor NaN. */
  static isFinite(f: number): boolean {
    return Number.isFinite(checkedFloat('Float.isFinite', 'f', f));
  }

  /** -1, 0 or 1 as `a` is below, equal to or above `b`, for sorting. -0.0 is below 0.0, and NaN is above all. */
  static compare(a: number, b: number): number {
    return compareDoubles(checkedFloat('Float.compare', 'a', a), checkedFloat('Float.compare', 'b', b));
  }

  /** The hash of a float, which is its bits. */
  static hashCode(f: number): number {
    return floatToBits(checkedFloat('Float.hashCode', 'f', f));
  }

  /** The 32 bits that store a float, as an int. */
  static floatToIntBits(f: number): number {
    return floatToBits(checkedFloat('Float.floatToIntBits', 'f', f));
  }

  /** The float that 32 bits store. */
  static intBitsToFloat(bits: number): number {
    checkInt('Float.intBitsToFloat', 'bits', bits);
    return bitsToFloat(bits);
  }

  /** The smaller of two floats. */
  static min(a: number, b: number): number {
    return Math.min(checkedFloat('Float.min', 'a', a), checkedFloat('Float.min', 'b', b));
  }

  /** The larger of two floats. */
  static max(a: number, b: number): number {
    return Math.max(checkedFloat('Float.max', 'a', a), checkedFloat('Float.max', 'b', b));
  }

  /** `a + b`, rounded to a float. */
  static sum(a: number, b: number): number {
    return Math.fround(checkedFloat('Float.sum', 'a', a) + checkedFloat('Float.sum', 'b', b));
  }
}

function checkedFloat(method: string, name: string, value: unknown): number {
  checkNumber(method, name, value);
  return Math.fround(value);
}
