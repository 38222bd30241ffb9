// What parseInt, parseDouble and their kin share: the checks and the messages.
import { addedByLoop } from '../callbacks.js';
import { checkInt, checkString, quote } from '../checks.js';
import { NumberFormatException } from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';
import { KINDS, type Kind, numberAdvice } from './advice.js';
import { parseWhole } from './parse.js';

const BITS = { byte: 8, short: 16, int: 32, long: 64 };
type WholeKind = keyof typeof BITS;

/** The radix among the arguments that follow `value`, or 10. */
export function radixAmong(method: string, value: unknown, rest: unknown[]): number {
  const [radix] = rest;
  if (radix === undefined || addedByLoop(value, rest)) return 10;
  checkInt(method, 'radix', radix);
  return radix;
}

/** A byte, a short or an int. */
export function parsedInt(method: string, s: string, kind: WholeKind, rest: unknown[]): number {
  if (kind === 'int' && rest.length === 0 && typeof s === 'string' && /^-?\d{1,9}$/.test(s))
    return Number(s) | 0;
  return Number(parsedWhole(method, s, kind, rest));
}

/** A whole number of any kind. */
export function parsedWhole(method: string, s: string, kind: WholeKind, rest: unknown[]): bigint {
  checkString(method, 's', s);
  const radix = radixAmong(method, s, rest);
  if (radix < 2 || radix > 36)
    throw new NumberFormatException(`${method}: radix must be from 2 to 36, but it is ${radix}.`);
  const value = parseWhole(s, BITS[kind], radix);
  if (value !== undefined) return value;
  const javaText = `For input string: "${s}"${radix === 10 ? '' : ` under radix ${radix}`}`;
  throw withJavaMessage(misspelt(method, s, kind, radix === 10 ? '' : ` in base ${radix}`), javaText);
}

/** A double or a float, as `parse` reads it. */
export function parsedReal(method: string, s: string, parse: (s: string) => number | undefined): number {
  checkString(method, 's', s);
  const value = parse(s);
  if (value !== undefined) return value;
  const javaText = s.trim() === '' ? 'empty String' : `For input string: "${s.trim()}"`;
  throw withJavaMessage(misspelt(method, s, 'double'), javaText);
}

function misspelt(method: string, s: string, kind: Kind, base = ''): Error {
  const advice = numberAdvice(kind === 'double' ? s.trim() : s, kind);
  return new NumberFormatException(
    `${method}: s must spell ${KINDS[kind]}${base}, but it is ${quote(s)}.${advice}`,
  );
}
