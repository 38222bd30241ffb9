import { checkInt, reject } from '../checks.js';
import { isRadix, withAsciiDigits } from '../numbers/parse.js';

/** A char, which is a string of length 1, or a character's code. */
export type Char = string | number;

/**
 * Tests and converts characters, as `java.lang.Character` does. Each method takes a string of one character or its
 * code, and throws `IllegalArgumentException` for anything else.
 *
 * ```ts
 * for (const c of 'R2-D2') if (Character.isLetter(c)) StdOut.print(Character.toLowerCase(c));
 * ```
 */
export class Character {
  /** The char with the code 0. */
  static readonly MIN_VALUE: string = '\0';
  /** The char with the code 65535. */
  static readonly MAX_VALUE: string = '\uffff';
  /** The smallest base for digits: 2. */
  static readonly MIN_RADIX: number = 2;
  /** The largest base for digits: 36. */
  static readonly MAX_RADIX: number = 36;
  /** The largest code of any character. */
  static readonly MAX_CODE_POINT: number = 0x10ffff;
  /** The bits in a char: 16. */
  static readonly SIZE: number = 16;
  /** The bytes in a char: 2. */
  static readonly BYTES: number = 2;

  private constructor() {}

  /** Whether it is a digit, in any script. */
  static isDigit(c: Char): boolean {
    return /\p{Nd}/u.test(textOf('isDigit', c));
  }

  /** Whether it is a letter, in any script. */
  static isLetter(c: Char): boolean {
    return /\p{L}/u.test(textOf('isLetter', c));
  }

  /** Whether it is a letter or a digit. */
  static isLetterOrDigit(c: Char): boolean {
    return /[\p{L}\p{Nd}]/u.test(textOf('isLetterOrDigit', c));
  }

  /** Whether it is a letter, or a sign that is written as part of one. */
  static isAlphabetic(c: Char): boolean {
    return /\p{Alphabetic}/u.test(textOf('isAlphabetic', c));
  }

  /** Whether it is a capital letter. */
  static isUpperCase(c: Char): boolean {
    return /\p{Uppercase}/u.test(textOf('isUpperCase', c));
  }

  /** Whether it is a small letter. */
  static isLowerCase(c: Char): boolean {
    return /\p{Lowercase}/u.test(textOf('isLowerCase', c));
  }

  /** Whether it is a space, a tab, a line end or the like. A no-break space is not. */
  static isWhitespace(c: Char): boolean {
    const character = textOf('isWhitespace', c);
    return (character >= '\x1c' && character <= ' ') || /(?![\xa0\u2007\u202f])[\t-\r\p{Z}]/u.test(character);
  }

  /** Whether it is a space of any width, a no-break space included. A tab is not. */
  static isSpaceChar(c: Char): boolean {
    return /\p{Z}/u.test(textOf('isSpaceChar', c));
  }

  /** Whether it is a control character, such as a tab or a line end. */
  static isISOControl(c: Char): boolean {
    return /\p{Cc}/u.test(textOf('isISOControl', c));
  }

  /** Whether Unicode has given this code a meaning. */
  static isDefined(c: Char): boolean {
    return /\P{Cn}/u.test(textOf('isDefined', c));
  }

  /** Whether a name in Java may start with it. */
  static isJavaIdentifierStart(c: Char): boolean {
    return /[\p{L}\p{Nl}\p{Sc}\p{Pc}]/u.test(textOf('isJavaIdentifierStart', c));
  }

  /** Whether a name in Java may have it after its start. */
  static isJavaIdentifierPart(c: Char): boolean {
    if (Character.isISOControl(c)) return !Character.isWhitespace(c);
    return (
      Character.isJavaIdentifierStart(c) ||
      /[\p{Nd}\p{Mc}\p{Mn}\p{Cf}]/u.test(textOf('isJavaIdentifierPart', c))
    );
  }

  /** Whether it is half of a character that takes two chars, such as an emoji. */
  static isSurrogate(c: Char): boolean {
    return codeOf('isSurrogate', c) >> 11 === 0xd800 >> 11;
  }

  /** Whether it is the first half of such a character. */
  static isHighSurrogate(c: Char): boolean {
    return codeOf('isHighSurrogate', c) >> 10 === 0xd800 >> 10;
  }

  /** Whether it is the second half of such a character. */
  static isLowSurrogate(c: Char): boolean {
    return codeOf('isLowSurrogate', c) >> 10 === 0xdc00 >> 10;
  }

  /** The capital of a letter. Unlike a string's `toUpperCase`, it never gives two letters, so ß stays ß. */
  static toUpperCase(c: string): string;
  /** The code of the capital of a letter. */
  static toUpperCase(c: number): number;
  static toUpperCase(c: Char): Char {
    const given = textOf('toUpperCase', c);
    const upper = given.toUpperCase();
    if (upper.length === given.length) return sameFormAs(c, upper);
    // A Greek letter with an iota below it has a capital of one char, a little further on.
    const capital = [8, 9].map((step) => String.fromCharCode(given.charCodeAt(0) + step));
    return sameFormAs(c, capital.find((letter) => letter.toLowerCase() === given) ?? given);
  }

  /** The small form of a letter. Anything else stays as it is. */
  static toLowerCase(c: string): string;
  /** The code of the small form of a letter. */
  static toLowerCase(c: number): number;
  static toLowerCase(c: Char): Char {
    const given = textOf('toLowerCase', c);
    return sameFormAs(c, given.toLowerCase().slice(0, given.length));
  }

  /** The value of a digit in base `radix`, such as 11 for `'b'` in base 16, or -1 if it is not one. */
  static digit(c: Char, radix: number): number {
    checkInt('Character.digit', 'radix', radix);
    const given = textOf('digit', c);
    const ascii = /[\uff21-\uff3a\uff41-\uff5a]/.test(given)
      ? given.normalize('NFKC')
      : withAsciiDigits(given);
    const value = Number.parseInt(ascii, 36);
    return value < radix && isRadix(radix) ? value : -1;
  }

  /** 0 to 9 for a digit, 10 to 35 for a letter from A to Z, and otherwise -1. */
  static getNumericValue(c: Char): number {
    return textOf('getNumericValue', c) === '' ? -1 : Character.digit(c, 36);
  }

  /** The character for a digit in base `radix`, or `'\0'` if there is none. */
  static forDigit(digit: number, radix: number): string {
    checkInt('Character.forDigit', 'digit', digit);
    checkInt('Character.forDigit', 'radix', radix);
    return digit >= 0 && digit < radix && isRadix(radix) ? digit.toString(radix) : '\0';
  }

  /** The one or two chars of the character with a code. */
  static toChars(codePoint: number): string[] {
    return Character.toString(codePoint).split('');
  }

  /** A character as a string. */
  static toString(c: Char): string {
    if (typeof c === 'number') checkInt('Character.toString', 'c', c, 0, Character.MAX_CODE_POINT);
    return textOf('toString', c);
  }

  /** The char itself. */
  static valueOf(c: string): string {
    return textOf('valueOf', c);
  }

  /** The difference of two characters' codes, for sorting. */
  static compare(a: Char, b: Char): number {
    return codeOf('compare', a) - codeOf('compare', b);
  }

  /** The hash of a char, which is its code. */
  static hashCode(c: Char): number {
    return codeOf('hashCode', c);
  }
}

function codeOf(name: string, c: unknown): number {
  if (Number.isInteger(c)) return c as number;
  const first = typeof c === 'string' ? c.codePointAt(0) : undefined;
  if (first !== undefined && (c as string).length === (first > 0xffff ? 2 : 1)) return first;
  return reject(`Character.${name}`, 'c', c, 'be one character, or its code');
}

/** A code that is no character's, such as the -1 that ends an input, gives an empty string, which passes no test. */
function textOf(name: string, c: unknown): string {
  const point = codeOf(name, c);
  return point >= 0 && point <= 0x10ffff ? String.fromCodePoint(point) : '';
}

/** A string for a string, and a code for a code. */
function sameFormAs(given: Char, result: string): Char {
  return typeof given === 'string' ? result : (result.codePointAt(0) ?? given);
}
