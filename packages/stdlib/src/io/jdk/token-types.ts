// What Scanner's next… and hasNext… methods can ask a token to be.

import { checkInt } from '../../java/checks.js';
import { inJavasWords } from '../../java/java-message.js';
import { NUMBER_TYPES, numberAdvice } from '../../java/numbers/advice.js';
import { BigInteger } from '../../java/numbers/big-integer.js';
import { javaParseMessage } from '../../java/numbers/checked-parse.js';
import {
  BITS,
  isWholeNumeral,
  parseBigInt,
  parseDouble,
  parseSingle,
  parseWhole,
  type WholeType,
} from '../../java/numbers/parse.js';
import { Pattern } from '../../java/text/pattern.js';
import { normalizeDouble, normalizeInteger } from '../scanner-numbers.js';

/** How to read a token, and what to say if it is of another type. */
export interface TokenType<T> {
  /** The type, in words that fit after "expected". */
  wanted: string;
  /** The token's value, or undefined. */
  parse(token: string): T | undefined;
  /** A sentence on the likely cause, with a space before it. */
  advice?(token: string): string;
  /** What Java's exception says, which is usually nothing. */
  javaMessage?(token: string): string | null;
}

/** A regular expression, given in either form. */
export function toPattern(pattern: string | Pattern): Pattern {
  return pattern instanceof Pattern ? pattern : Pattern.compile(pattern);
}

/** Any token, or one that matches a regular expression. */
export function textToken(pattern: string | Pattern | undefined): TokenType<string> {
  if (pattern === undefined) return { wanted: 'a token', parse: (token) => token };
  const compiled = toPattern(pattern);
  return {
    wanted: `a match for ${pattern}`,
    parse: (token) => (compiled.matcher(token).matches() ? token : undefined),
  };
}

/** A whole number. A short decimal one comes as a number, which is quicker to make. */
export function wholeToken(type: WholeType, radix: number): TokenType<number | bigint> {
  if (radix !== 10) inJavasWords(`radix:${radix}`, () => checkInt('Scanner', 'radix', radix, 2, 36));
  const holdsNineDigits = radix === 10 && BITS[type] >= BITS.int;
  return {
    wanted: NUMBER_TYPES[type],
    parse: (token) =>
      holdsNineDigits && /^-?\d{1,9}$/.test(token)
        ? Number(token) | 0
        : parseWhole(normalizeInteger(token), type, radix),
    advice: (token) => numberAdvice(token, type),
    javaMessage(token) {
      // Java gives a message only for what looks like a number, and in any base 0 to 9 look like digits.
      const spelling = normalizeInteger(token);
      return isWholeNumeral(spelling, Math.max(radix, 10)) ? javaParseMessage(spelling, type, radix) : null;
    },
  };
}

/** A double or a float. */
export function realToken(type: 'double' | 'float'): TokenType<number> {
  const parse = type === 'double' ? parseDouble : parseSingle;
  return {
    wanted: NUMBER_TYPES[type],
    parse: (token) => parse(normalizeDouble(token)),
    advice: (token) => numberAdvice(token, type),
  };
}

/** `true` or `false`, in any letter case. */
export const BOOLEAN_TOKEN: TokenType<boolean> = {
  wanted: 'true or false',
  parse: (token) => (/^(true|false)$/i.test(token) ? token.toLowerCase() === 'true' : undefined),
};

/** A whole number of any size. */
export const BIG_INTEGER_TOKEN: TokenType<BigInteger> = {
  wanted: 'a whole number',
  parse(token) {
    const value = parseBigInt(normalizeInteger(token));
    return value === undefined ? undefined : new BigInteger(value);
  },
};
