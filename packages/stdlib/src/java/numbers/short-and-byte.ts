import { checkedInt, intValueOf, parseIntOrThrow } from './checked-parse.js';

/** Whole numbers of 16 bits, as `java.lang.Short`. For all but these members, use {@link Integer}. */
export class Short {
  /** The largest short, 32767. */
  static readonly MAX_VALUE: number = 32767;
  /** The most negative short, -32768. */
  static readonly MIN_VALUE: number = -32768;
  /** The bits in a short: 16. */
  static readonly SIZE: number = 16;
  /** The bytes in a short: 2. */
  static readonly BYTES: number = 2;

  private constructor() {}

  /**
   * The short that a string spells, in base `radix` (10 if left out).
   * @throws NumberFormatException if the string is not a whole number that fits in a short
   */
  static parseShort(s: string, radix?: number): number;
  static parseShort(s: string, ...rest: unknown[]): number {
    return parseIntOrThrow('Short.parseShort', s, 'short', rest);
  }

  /** A short as it is, or a string as `parseShort` reads it. */
  static valueOf(value: number | string, radix?: number): number;
  static valueOf(value: number | string, ...rest: unknown[]): number {
    return intValueOf('Short.valueOf', value, 'short', rest);
  }

  /** The digits of a short. */
  static toString(value: number): string {
    return String(checkedInt('Short.toString', 'value', value, 'short'));
  }

  /** `a - b`, for sorting. */
  static compare(a: number, b: number): number {
    return checkedInt('Short.compare', 'a', a, 'short') - checkedInt('Short.compare', 'b', b, 'short');
  }

  /** The hash of a short, which is the short itself. */
  static hashCode(value: number): number {
    return checkedInt('Short.hashCode', 'value', value, 'short');
  }

  /** The 16 bits, read with no sign. */
  static toUnsignedInt(value: number): number {
    return checkedInt('Short.toUnsignedInt', 'value', value, 'short') & 0xffff;
  }
}

/** Whole numbers of 8 bits, as `java.lang.Byte`. For all but these members, use {@link Integer}. */
export class Byte {
  /** The largest byte, 127. */
  static readonly MAX_VALUE: number = 127;
  /** The most negative byte, -128. */
  static readonly MIN_VALUE: number = -128;
  /** The bits in a byte: 8. */
  static readonly SIZE: number = 8;
  /** The bytes in a byte: 1. */
  static readonly BYTES: number = 1;

  private constructor() {}

  /**
   * The byte that a string spells, in base `radix` (10 if left out).
   * @throws NumberFormatException if the string is not a whole number that fits in a byte
   */
  static parseByte(s: string, radix?: number): number;
  static parseByte(s: string, ...rest: unknown[]): number {
    return parseIntOrThrow('Byte.parseByte', s, 'byte', rest);
  }

  /** A byte as it is, or a string as `parseByte` reads it. */
  static valueOf(value: number | string, radix?: number): number;
  static valueOf(value: number | string, ...rest: unknown[]): number {
    return intValueOf('Byte.valueOf', value, 'byte', rest);
  }

  /** The digits of a byte. */
  static toString(value: number): string {
    return String(checkedInt('Byte.toString', 'value', value, 'byte'));
  }

  /** `a - b`, for sorting. */
  static compare(a: number, b: number): number {
    return checkedInt('Byte.compare', 'a', a, 'byte') - checkedInt('Byte.compare', 'b', b, 'byte');
  }

  /** The hash of a byte, which is the byte itself. */
  static hashCode(value: number): number {
    return checkedInt('Byte.hashCode', 'value', value, 'byte');
  }

  /** The 8 bits, read with no sign. */
  static toUnsignedInt(value: number): number {
    return checkedInt('Byte.toUnsignedInt', 'value', value, 'byte') & 0xff;
  }
}
