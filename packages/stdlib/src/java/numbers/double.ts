import { checkedLong, checkNumber } from '../checks.js';
import { doubleToString } from '../decimal.js';
import { compareDoubles } from '../equality.js';
import { bitsToDouble, doubleToBits, hashOfDouble } from './bits.js';
import { parseRealOrThrow } from './checked-parse.js';

/**
 * Converts between text and numbers with a fraction, as `java.lang.Double` does.
 *
 * ```ts
 * const price = Double.parseDouble('100');
 * StdOut.println(Double.toString(2 * price)); // 200.0
 * ```
 */
export class Double {
  /** The largest finite double, about 1.8E308. */
  static readonly MAX_VALUE: number = Number.MAX_VALUE;
  /** The smallest double above zero, 4.9E-324. The most negative one is `-Double.MAX_VALUE`. */
  static readonly MIN_VALUE: number = Number.MIN_VALUE;
  /** The smallest double above zero that has full precision, about 2.2E-308. */
  static readonly MIN_NORMAL: number = 2 ** -1022;
  /** Greater than every other number: a good start when looking for a minimum. */
  static readonly POSITIVE_INFINITY: number = Number.POSITIVE_INFINITY;
  /** Less than every other number: a good start when looking for a maximum. */
  static readonly NEGATIVE_INFINITY: number = Number.NEGATIVE_INFINITY;
  /** "Not a number", the result of `0 / 0`. It equals nothing, so test for it with {@link Double.isNaN}. */
  static readonly NaN: number = Number.NaN;
  /** The bits in a double: 64. */
  static readonly SIZE: number = 64;
  /** The bytes in a double: 8. */
  static readonly BYTES: number = 8;

  private constructor() {}

  /**
   * The number that a string spells, such as `'2.5'` or `'1e3'`. Spaces around it are ignored.
   * @throws NumberFormatException if the string is not a number
   */
  static parseDouble(s: string): number {
    return parseRealOrThrow('Double.parseDouble', s, 'double');
  }

  /** A number as it is, or a string as `parseDouble` reads it. */
  static valueOf(value: number | string): number {
    return typeof value === 'number' ? value : parseRealOrThrow('Double.valueOf', value, 'double');
  }

  /**
   * A number as Java prints a double: `200.0`, `0.5`, `1.0E7`.
   * @throws IllegalArgumentException if `d` is not a number
   */
  static toString(d: number): string {
    checkNumber('Double.toString', 'd', d);
    return doubleToString(d);
  }

  /**
   * Whether `d` is NaN.
   * @throws IllegalArgumentException if `d` is not of type number
   */
  static isNaN(d: number): boolean {
    checkNumber('Double.isNaN', 'd', d);
    return Number.isNaN(d);
  }

  /**
   * Whether `d` is positive or negative infinity.
   * @throws IllegalArgumentException if `d` is not a number
   */
  static isInfinite(d: number): boolean {
    checkNumber('Double.isInfinite', 'd', d);
    return Math.abs(d) === Number.POSITIVE_INFINITY;
  }

  /**
   * Whether `d` is neither infinite nor NaN.
   * @throws IllegalArgumentException if `d` is not a number
   */
  static isFinite(d: number): boolean {
    checkNumber('Double.isFinite', 'd', d);
    return Number.isFinite(d);
  }

  /**
   * -1, 0 or 1 as `a` is below, equal to or above `b`, for sorting. -0.0 is below 0.0, and NaN is above all.
   * @throws IllegalArgumentException if either is not a number
   */
  static compare(a: number, b: number): number {
    checkNumber('Double.compare', 'a', a);
    checkNumber('Double.compare', 'b', b);
    return compareDoubles(a, b);
  }

  /** The hash of a double. That of 2.0 is not that of the int 2. */
  static hashCode(d: number): number {
    checkNumber('Double.hashCode', 'd', d);
    return hashOfDouble(d);
  }

  /** The 64 bits that store a double, as a long. */
  static doubleToLongBits(d: number): bigint {
    checkNumber('Double.doubleToLongBits', 'd', d);
    return doubleToBits(d);
  }

  /** The double that 64 bits store. */
  static longBitsToDouble(bits: bigint | number): number {
    return bitsToDouble(checkedLong('Double.longBitsToDouble', 'bits', bits));
  }

  /** The smaller of two numbers. */
  static min(a: number, b: number): number {
    checkNumber('Double.min', 'a', a);
    checkNumber('Double.min', 'b', b);
    return Math.min(a, b);
  }

  /** The larger of two numbers. */
  static max(a: number, b: number): number {
    checkNumber('Double.max', 'a', a);
    checkNumber('Double.max', 'b', b);
    return Math.max(a, b);
  }

  /** `a + b`, as a function to pass to `merge`. */
  static sum(a: number, b: number): number {
    checkNumber('Double.sum', 'a', a);
    checkNumber('Double.sum', 'b', b);
    return a + b;
  }
}
