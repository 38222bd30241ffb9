import { addedByLoop } from './callbacks.js';
import { checkInt, checkString, quote } from './checks.js';
import { NumberFormatException } from './exceptions.js';
import { KINDS, numberAdvice } from './number-advice.js';
import { parseWhole } from './parse-numbers.js';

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

  private constructor() {}

  /**
   * The int that a string spells, in base `radix` (10 if left out). Unlike JavaScript's `parseInt`, it refuses `'12abc'`.
   * @throws NumberFormatException if the string is not a whole number that fits in an int, or `radix` is not from 2 to 36
   */
  static parseInt(s: string, radix?: number): number;
  static parseInt(s: string, ...rest: unknown[]): number {
    checkString('Integer.parseInt', 's', s);
    const radix = radixAmong('Integer.parseInt', s, rest);
    if (radix < 2 || radix > 36) {
      throw new NumberFormatException(`Integer.parseInt: radix must be from 2 to 36, but it is ${radix}.`);
    }
    if (radix === 10 && /^-?\d{1,9}$/.test(s)) return Number(s) | 0;
    const value = parseWhole(s, 32, radix);
    if (value !== undefined) return Number(value);
    const base = radix === 10 ? '' : ` in base ${radix}`;
    throw new NumberFormatException(
      `Integer.parseInt: s must spell ${KINDS.int}${base}, but it is ${quote(s)}.${numberAdvice(s, 'int')}`,
    );
  }

  /**
   * The digits of an int, in base `radix`. As in Java, the base is 10 unless `radix` is from 2 to 36.
   * @throws IllegalArgumentException if `i` is not an int
   */
  static toString(i: number, radix?: number): string;
  static toString(i: number, ...rest: unknown[]): string {
    checkInt('Integer.toString', 'i', i);
    const radix = radixAmong('Integer.toString', i, rest);
    return i.toString(radix < 2 || radix > 36 ? 10 : radix);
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
}

function radixAmong(method: string, value: unknown, rest: unknown[]): number {
  const [radix] = rest;
  if (radix === undefined || addedByLoop(value, rest)) return 10;
  checkInt(method, 'radix', radix);
  return radix;
}
