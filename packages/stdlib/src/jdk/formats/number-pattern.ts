// Reads a pattern such as '#,##0.00;(#)'.
import { IllegalArgumentException } from '../../java/exceptions.js';
import type { Signs } from './symbols.js';

/** Text beside a number, which may hold a locale's signs. */
export type Affix = Array<string | ((signs: Signs) => string)>;

/** How a number is laid out. */
export interface Layout {
  /** The prefix and the suffix of a positive number, and then those of a negative one. */
  affixes: [Affix, Affix, Affix, Affix];
  multiplier: number;
  isMoney: boolean;
  minWhole: number;
  maxWhole: number;
  minFraction: number;
  maxFraction: number;
  /** It is 0 if there is no exponent. */
  minExponent: number;
  isGrouped: boolean;
  groupSize: number;
  alwaysShowsPoint: boolean;
}

/** One side of the semicolon. */
interface Part {
  prefix: Affix;
  digits: string;
  minExponent: number;
  suffix: Affix;
  multiplier: number;
  isMoney: boolean;
}

const UNLIMITED = 2 ** 31 - 1;
const MULTIPLIERS: Record<string, number> = { '%': 100, '‰': 1000 };
const SIGNS: Record<string, Affix[number]> = {
  '-': (signs) => signs.minus,
  '¤': (signs) => signs.currency,
  '¤¤': (signs) => signs.currencyCode,
};
const TOKEN = /''|'(?:''|[^'])*'?|[#0,.]+(?:E0*)?|¤¤|./gs;

export function layoutOf(pattern: string): Layout {
  const [positive, negative] = partsOf(pattern);
  const { prefix, suffix, minExponent, multiplier } = positive;
  const [whole, fraction] = digitsOf(positive.digits, minExponent, pattern);
  const zerosIn = (digits: string) => digits.replaceAll('#', '').length;
  const groupSize = positive.digits.includes(',')
    ? (/[#0]*(?=\.|$)/.exec(positive.digits)?.[0].length ?? 0)
    : 0;
  if (pattern === '') return { ...layoutOf('#,###'), maxFraction: UNLIMITED };
  const isOwn = negative && String([negative.prefix, negative.suffix]) !== String([prefix, suffix]);
  return {
    affixes: isOwn
      ? [prefix, suffix, negative.prefix, negative.suffix]
      : [prefix, suffix, [SIGNS['-'], ...prefix], suffix],
    multiplier,
    isMoney: positive.isMoney || Boolean(negative?.isMoney),
    minWhole: zerosIn(whole),
    maxWhole: minExponent > 0 ? whole.length : UNLIMITED,
    minFraction: zerosIn(fraction ?? ''),
    maxFraction: fraction?.length ?? 0,
    minExponent,
    isGrouped: groupSize > 0,
    groupSize,
    alwaysShowsPoint: fraction === '' || (fraction !== undefined && whole === ''),
  };
}

function partsOf(pattern: string): Part[] {
  const parts: Part[] = [];
  let part: Part | undefined;
  for (const [token] of pattern.matchAll(TOKEN)) {
    part ??= emptyPart();
    if (part !== parts.at(-1)) parts.push(part);
    const affix = part.digits === '' ? part.prefix : part.suffix;
    if (token === ';') {
      if (part.digits === '' || parts.length > 1) refuse("Unquoted special character ';' in", pattern);
      part = undefined;
    } else if (token === "''") affix.push("'");
    else if (token[0] === "'") affix.push(unquoted(token, pattern));
    else if (/^[#0,.]/.test(token)) addDigits(part, token, pattern, parts.length === 1);
    else affix.push(SIGNS[token] ?? token);
    if (part && token[0] === '¤') part.isMoney = true;
    if (part && token in MULTIPLIERS) {
      if (part.multiplier !== 1) refuse('Too many percent/per mille characters in', pattern);
      part.multiplier = MULTIPLIERS[token];
    }
  }
  return parts.length > 0 ? parts : [emptyPart()];
}

function emptyPart(): Part {
  return { prefix: [], digits: '', minExponent: 0, suffix: [], multiplier: 1, isMoney: false };
}

function unquoted(token: string, pattern: string): string {
  if (token.replace(/[^']/g, '').length % 2 === 1) refuse('Malformed', pattern);
  return token.slice(1, -1).replaceAll("''", "'");
}

/** Java minds the digits only in the positive part. */
function addDigits(part: Part, token: string, pattern: string, isMinded: boolean): void {
  const [digits, exponent] = token.split('E');
  part.digits += digits;
  if (!isMinded) return;
  const [mistake] = /\..*\.|0[,.]*#[#,.]*0/.exec(part.digits.replace(/(\..*?\.).*/, '$1')) ?? [];
  if (mistake)
    refuse(mistake.endsWith('0') ? "Unexpected '0' in" : 'Multiple decimal separators in', pattern);
  if (exponent === undefined) return;
  if (part.minExponent > 0) refuse('Multiple exponential symbols in', pattern);
  if (exponent === '' || !/[#0]/.test(part.digits)) refuse('Malformed exponential', pattern);
  part.minExponent = exponent.length;
}

/** The digits before the point, and those after it if there is one. */
function digitsOf(digits: string, minExponent: number, pattern: string): [string, string | undefined] {
  const plain = digits.replaceAll(',', '');
  // With a point and no zero, the digit nearest to the point counts as a zero.
  const read = plain.includes('0') ? plain : plain.replace(/#(?=\.)|(?<=^\.)#/, '0');
  if (
    !/^#*0*(\.0*#*)?$/.test(read) ||
    /,(\.|$)/.test(digits.replace(/(?<=\.).*/, '')) ||
    /\..*,/.test(digits)
  )
    refuse(minExponent > 0 && plain === '' ? 'Malformed exponential' : 'Malformed', pattern);
  const [whole, fraction] = read.split('.');
  return [whole, fraction];
}

function refuse(problem: string, pattern: string): never {
  throw new IllegalArgumentException(`${problem} pattern "${pattern}"`);
}
