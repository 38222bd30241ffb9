import { checkInt, checkNumber } from '../checks.js';
import { floatToString } from '../decimal.js';
import { compareDoubles, floatBits, scratch } from '../equality.js';
import { parsedReal } from './checked-parse.js';
import { parseSingle } from './parse.js';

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
    return parsedReal('Float.parseFloat', s, parseSingle);
  }

  /** A number rounded to a float, or a string as `parseFloat` reads it. */
  static valueOf(value: number | string): number {
    return typeof value === 'number' ? Math.fround(value) : parsedReal('Float.valueOf', value, parseSingle);
  }

  /** A number as Java prints a float: `0.1`, `200.0`, `1.0E10`. */
  static toString(f: number): string {
    return floatToString(float('Float.toString', f));
  }

  /** Whether `f` is NaN. */
  static isNaN(f: number): boolean {
    return Number.isNaN(float('Float.isNaN', f));
  }

  /** Whether `f` is positive or negative infinity. */
  static isInfinite(f: number): boolean {
    return Math.abs(float('Float.isInfinite', f)) === Number.POSITIVE_INFINITY;
  }

  /** Whether `f` is neither infinite nor NaN. */
  static isFinite(f: number): boolean {
    return Number.isFinite(float('Float.isFinite', f));
  }

  /** -1, 0 or 1 as `a` is below, equal to or above `b`, for sorting. -0.0 is below 0.0, and NaN is above all. */
  static compare(a: number, b: number): number {
    return compareDoubles(float('Float.compare', a), float('Float.compare', b));
  }

  /** The hash of a float, which is its bits. */
  static hashCode(f: number): number {
    return floatBits(float('Float.hashCode', f));
  }

  /** The 32 bits that store a float, as an int. */
  static floatToIntBits(f: number): number {
    return floatBits(float('Float.floatToIntBits', f));
  }

  /** The float that 32 bits store. */
  static intBitsToFloat(bits: number): number {
    checkInt('Float.intBitsToFloat', 'bits', bits);
    scratch.setInt32(0, bits);
    return scratch.getFloat32(0);
  }

  /** The smaller of two floats. */
  static min(a: number, b: number): number {
    return Math.min(a, b);
  }

  /** The larger of two floats. */
  static max(a: number, b: number): number {
    return Math.max(a, b);
  }

  /** `a + b`, rounded to a float. */
  static sum(a: number, b: number): number {
    return Math.fround(a + b);
  }
}

function float(method: string, f: unknown): number {
  checkNumber(method, 'f', f);
  return Math.fround(f);
}
