import { parsedInt } from './checked-parse.js';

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
    return parsedInt('Short.parseShort', s, 'short', rest);
  }

  /** A short as it is, or a string as `parseShort` reads it. */
  static valueOf(value: number | string): number {
    return parsedInt('Short.valueOf', String(value), 'short', []);
  }

  /** The digits of a short. */
  static toString(value: number): string {
    return String(Short.valueOf(value));
  }

  /** `a - b`, for sorting. */
  static compare(a: number, b: number): number {
    return Short.valueOf(a) - Short.valueOf(b);
  }

  /** The 16 bits, read with no sign. */
  static toUnsignedInt(value: number): number {
    return Short.valueOf(value) & 0xffff;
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
    return parsedInt('Byte.parseByte', s, 'byte', rest);
  }

  /** A byte as it is, or a string as `parseByte` reads it. */
  static valueOf(value: number | string): number {
    return parsedInt('Byte.valueOf', String(value), 'byte', []);
  }

  /** The digits of a byte. */
  static toString(value: number): string {
    return String(Byte.valueOf(value));
  }

  /** `a - b`, for sorting. */
  static compare(a: number, b: number): number {
    return Byte.valueOf(a) - Byte.valueOf(b);
  }

  /** The 8 bits, read with no sign. */
  static toUnsignedInt(value: number): number {
    return Byte.valueOf(value) & 0xff;
  }
}
