import { checkedLong } from '../checks.js';
import { compare, hashCode } from '../equality.js';
import { parseWholeOrThrow, radixToPrint } from './checked-parse.js';
import { bitCount, bitLength } from './number-theory.js';

/**
 * Whole numbers of 64 bits, as `java.lang.Long`. A long is a bigint, and each method also takes a whole number.
 *
 * ```ts
 * const n = Long.parseLong('9007199254740993');
 * StdOut.println(n + 2n); // 9007199254740995
 * ```
 */
export class Long {
  /** The largest long, 9223372036854775807. */
  static readonly MAX_VALUE: bigint = 9223372036854775807n;
  /** The most negative long, -9223372036854775808. */
  static readonly MIN_VALUE: bigint = -9223372036854775808n;
  /** The bits in a long: 64. */
  static readonly SIZE: number = 64;
  /** The bytes in a long: 8. */
  static readonly BYTES: number = 8;

  private constructor() {}

  /**
   * The long that a string spells, in base `radix` (10 if left out).
   * @throws NumberFormatException if the string is not a whole number that fits in a long
   */
  static parseLong(s: string, radix?: number): bigint;
  static parseLong(s: string, ...rest: unknown[]): bigint {
    return parseWholeOrThrow('Long.parseLong', s, 'long', rest);
  }

  /** A whole number as a long, or a string as `parseLong` reads it. */
  static valueOf(value: bigint | number | string, radix?: number): bigint;
  static valueOf(value: bigint | number | string, ...rest: unknown[]): bigint {
    return typeof value === 'string' || value === null
      ? parseWholeOrThrow('Long.valueOf', value, 'long', rest)
      : checkedLong('Long.valueOf', 'value', value);
  }

  /** The digits of a long, in base `radix`. As in Java, the base is 10 unless `radix` is from 2 to 36. */
  static toString(i: bigint | number, radix?: number): string;
  static toString(i: bigint | number, ...rest: unknown[]): string {
    return checkedLong('Long.toString', 'i', i).toString(radixToPrint('Long.toString', i, rest));
  }

  /** The bits of a long, without leading zeros. A negative one has all 64. */
  static toBinaryString(i: bigint | number): string {
    return unsigned('Long.toBinaryString', i).toString(2);
  }

  /** The bits of a long in base 8. */
  static toOctalString(i: bigint | number): string {
    return unsigned('Long.toOctalString', i).toString(8);
  }

  /** The bits of a long in base 16. */
  static toHexString(i: bigint | number): string {
    return unsigned('Long.toHexString', i).toString(16);
  }

  /** -1, 0 or 1 as `a` is below, equal to or above `b`, for sorting. */
  static compare(a: bigint | number, b: bigint | number): number {
    return compare(checkedLong('Long.compare', 'a', a), checkedLong('Long.compare', 'b', b));
  }

  /** The hash of a long: its two halves, combined with `^`. */
  static hashCode(i: bigint | number): number {
    return hashCode(checkedLong('Long.hashCode', 'i', i));
  }

  /** -1, 0 or 1 as the long is negative, zero or positive. */
  static signum(i: bigint | number): number {
    return compare(checkedLong('Long.signum', 'i', i), 0n);
  }

  /** The smaller of two longs. */
  static min(a: bigint | number, b: bigint | number): bigint {
    const [x, y] = [checkedLong('Long.min', 'a', a), checkedLong('Long.min', 'b', b)];
    return a < b ? x : y;
  }

  /** The larger of two longs. */
  static max(a: bigint | number, b: bigint | number): bigint {
    const [x, y] = [checkedLong('Long.max', 'a', a), checkedLong('Long.max', 'b', b)];
    return a > b ? x : y;
  }

  /** `a + b`, wrapped round as a long, as a function to pass to `merge`. */
  static sum(a: bigint | number, b: bigint | number): bigint {
    return BigInt.asIntN(64, checkedLong('Long.sum', 'a', a) + checkedLong('Long.sum', 'b', b));
  }

  /** How many of the 64 bits are ones. */
  static bitCount(i: bigint | number): number {
    return bitCount(unsigned('Long.bitCount', i));
  }

  /** The zeros above the highest one bit: 64 for 0. */
  static numberOfLeadingZeros(i: bigint | number): number {
    return 64 - bitLength(unsigned('Long.numberOfLeadingZeros', i));
  }

  /** The zeros below the lowest one bit: 64 for 0. */
  static numberOfTrailingZeros(i: bigint | number): number {
    const bits = unsigned('Long.numberOfTrailingZeros', i);
    return bits === 0n ? 64 : bitLength(bits & -bits) - 1;
  }

  /** The long with only its highest one bit kept. */
  static highestOneBit(i: bigint | number): bigint {
    const bits = unsigned('Long.highestOneBit', i);
    return bits === 0n ? 0n : BigInt.asIntN(64, 1n << BigInt(bitLength(bits) - 1));
  }

  /** The long with only its lowest one bit kept. */
  static lowestOneBit(i: bigint | number): bigint {
    const bits = unsigned('Long.lowestOneBit', i);
    return BigInt.asIntN(64, bits & -bits);
  }
}

function unsigned(method: string, i: unknown): bigint {
  return BigInt.asUintN(64, checkedLong(method, 'i', i));
}
