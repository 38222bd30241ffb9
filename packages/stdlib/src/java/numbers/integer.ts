import { checkInt } from '../checks.js';
import { intValueOf, parseIntOrThrow, radixToPrint } from './checked-parse.js';

/**
 * Converts between text and whole numbers, as `java.lang.Integer` does.
 *
 * ```ts
 * const n = Integer.parseInt('42');
 * StdOut.println(Integer.toBinaryString(n)); // 101010
 * ```
 */
export class Integer {
  /** The largest int, 2147483647. */
  static readonly MAX_VALUE: number = 2147483647;
  /** The most negative int, -2147483648. */
  static readonly MIN_VALUE: number = -2147483648;
  /** The bits in an int: 32. */
  static readonly SIZE: number = 32;
  /** The bytes in an int: 4. */
  static readonly BYTES: number = 4;

  private constructor() {}

  /**
   * The int that a string spells, in base `radix` (10 if left out). Unlike JavaScript's `parseInt`, it refuses `'12abc'`.
   * @throws NumberFormatException if the string is not a whole number that fits in an int, or `radix` is not from 2 to 36
   */
  static parseInt(s: string, radix?: number): number;
  static parseInt(s: string, ...rest: unknown[]): number {
    return parseIntOrThrow('Integer.parseInt', s, 'int', rest);
  }

  /** An int as it is, or a string as `parseInt` reads it. */
  static valueOf(value: number | string, radix?: number): number;
  static valueOf(value: number | string, ...rest: unknown[]): number {
    return intValueOf('Integer.valueOf', value, 'int', rest);
  }

  /**
   * The digits of an int, in base `radix`. As in Java, the base is 10 unless `radix` is from 2 to 36.
   * @throws IllegalArgumentException if `i` is not an int
   */
  static toString(i: number, radix?: number): string;
  static toString(i: number, ...rest: unknown[]): string {
    checkInt('Integer.toString', 'i', i);
    return i.toString(radixToPrint('Integer.toString', i, rest));
  }

  /**
   * The bits of an int, without leading zeros. A negative one has all 32.
   * @throws IllegalArgumentException if `i` is not an int
   */
  static toBinaryString(i: number): string {
    checkInt('Integer.toBinaryString', 'i', i);
    return (i >>> 0).toString(2);
  }

  /**
   * The bits of an int in base 16: `ff` for 255, `ffffffff` for -1.
   * @throws IllegalArgumentException if `i` is not an int
   */
  static toHexString(i: number): string {
    checkInt('Integer.toHexString', 'i', i);
    return (i >>> 0).toString(16);
  }

  /**
   * -1, 0 or 1 as `a` is below, equal to or above `b`, for sorting.
   * @throws IllegalArgumentException if either is not an int
   */
  static compare(a: number, b: number): number {
    checkInt('Integer.compare', 'a', a);
    checkInt('Integer.compare', 'b', b);
    return Math.sign(a - b) | 0;
  }

  /** The bits of an int in base 8. */
  static toOctalString(i: number): string {
    checkInt('Integer.toOctalString', 'i', i);
    return (i >>> 0).toString(8);
  }

  /** The 32 bits of an int, read with no sign. */
  static toUnsignedLong(i: number): bigint {
    checkInt('Integer.toUnsignedLong', 'i', i);
    return BigInt(i >>> 0);
  }

  /** The hash of an int, which is the int itself. */
  static hashCode(i: number): number {
    checkInt('Integer.hashCode', 'i', i);
    return i | 0;
  }

  /** -1, 0 or 1 as the int is negative, zero or positive. */
  static signum(i: number): number {
    checkInt('Integer.signum', 'i', i);
    return Math.sign(i) | 0;
  }

  /** The smaller of two ints. */
  static min(a: number, b: number): number {
    checkInt('Integer.min', 'a', a);
    checkInt('Integer.min', 'b', b);
    return Math.min(a, b);
  }

  /** The larger of two ints. */
  static max(a: number, b: number): number {
    checkInt('Integer.max', 'a', a);
    checkInt('Integer.max', 'b', b);
    return Math.max(a, b);
  }

  /** `a + b`, wrapped round as an int, as a function to pass to `merge`. */
  static sum(a: number, b: number): number {
    checkInt('Integer.sum', 'a', a);
    checkInt('Integer.sum', 'b', b);
    return (a + b) | 0;
  }

  /** How many of the 32 bits are ones. */
  static bitCount(i: number): number {
    checkInt('Integer.bitCount', 'i', i);
    let count = 0;
    for (let rest = i; rest !== 0; rest &= rest - 1) count++;
    return count;
  }

  /** The zeros above the highest one bit: 32 for 0. */
  static numberOfLeadingZeros(i: number): number {
    checkInt('Integer.numberOfLeadingZeros', 'i', i);
    return Math.clz32(i);
  }

  /** The zeros below the lowest one bit: 32 for 0. */
  static numberOfTrailingZeros(i: number): number {
    checkInt('Integer.numberOfTrailingZeros', 'i', i);
    return i === 0 ? 32 : 31 - Math.clz32(i & -i);
  }

  /** The int with only its highest one bit kept. */
  static highestOneBit(i: number): number {
    checkInt('Integer.highestOneBit', 'i', i);
    return i === 0 ? 0 : 1 << (31 - Math.clz32(i));
  }

  /** The int with only its lowest one bit kept. */
  static lowestOneBit(i: number): number {
    checkInt('Integer.lowestOneBit', 'i', i);
    return i & -i;
  }

  /** The int with its 32 bits in the opposite order. */
  static reverse(i: number): number {
    checkInt('Integer.reverse', 'i', i);
    let reversed = 0;
    for (let bit = 0; bit < 32; bit++) reversed = (reversed << 1) | ((i >>> bit) & 1);
    return reversed;
  }

  /** Shifts left, and brings the bits that fall off back in at the right. */
  static rotateLeft(i: number, distance: number): number {
    checkInt('Integer.rotateLeft', 'i', i);
    checkInt('Integer.rotateLeft', 'distance', distance);
    return (i << distance) | (i >>> -distance);
  }

  /** Shifts right, and brings the bits that fall off back in at the left. */
  static rotateRight(i: number, distance: number): number {
    checkInt('Integer.rotateRight', 'i', i);
    checkInt('Integer.rotateRight', 'distance', distance);
    return (i >>> distance) | (i << -distance);
  }
}
