// What parseInt, parseDouble and their kin share: the checks and the messages.
import { areCallbackArguments } from '../callbacks.js';
import { checkInt, quote } from '../checks.js';
import { NumberFormatException } from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';
import { requireString } from '../null-checks.js';
import { NUMBER_TYPES, type NumberType, numberAdvice } from './advice.js';
import { BITS, isRadix, parseDouble, parseSingle, parseWhole, type WholeType } from './parse.js';

/** The types that a number holds exactly. */
type IntType = Exclude<WholeType, 'long'>;

/** The radix among the arguments that follow `value`, or 10. */
function radixArgument(method: string, value: unknown, rest: unknown[]): number {
  const [radix] = rest;
  if (radix === undefined || areCallbackArguments(value, rest)) return 10;
  checkInt(method, 'radix', radix);
  return radix;
}

/** The radix for a `toString`. As in Java, one that has no digits counts as 10. */
export function radixToPrint(method: string, value: unknown, rest: unknown[]): number {
  const radix = radixArgument(method, value, rest);
  return isRadix(radix) ? radix : 10;
}

/** A number that must fit in a byte, a short or an int. */
export function checkedInt(method: string, name: string, value: unknown, type: IntType): number {
  const limit = 2 ** (BITS[type] - 1);
  checkInt(method, name, value, -limit, limit - 1);
  return value;
}

/** The `valueOf` of Byte, Short and Integer. */
export function intValueOf(method: string, value: number | string, type: IntType, rest: unknown[]): number {
  return typeof value === 'number'
    ? checkedInt(method, 'value', value, type)
    : parseIntOrThrow(method, value, type, rest);
}

/** A byte, a short or an int. `rest` is the arguments that follow `s`. */
export function parseIntOrThrow(method: string, s: string, type: IntType, rest: unknown[]): number {
  if (type === 'int' && rest.length === 0 && typeof s === 'string' && /^-?\d{1,9}$/.test(s))
    return Number(s) | 0;
  return Number(parseWholeOrThrow(method, s, type, rest));
}

/** A whole number of any type. */
export function parseWholeOrThrow(method: string, s: string, type: WholeType, rest: unknown[]): bigint {
  if (s === null)
    throw withJavaMessage(
      new NumberFormatException(`${method}: s must not be null.`),
      'Cannot parse null string',
    );
  requireString(method, 's', s);
  const radix = radixArgument(method, s, rest);
  if (!isRadix(radix))
    throw withJavaMessage(
      new NumberFormatException(`${method}: radix must be from 2 to 36, but it is ${radix}.`),
      `radix ${radix} ${radix < 2 ? 'less than Character.MIN_RADIX' : 'greater than Character.MAX_RADIX'}`,
    );
  const value = parseWhole(s, type, radix);
  if (value !== undefined) return value;
  const error = notANumber(method, s, type, radix === 10 ? '' : ` in base ${radix}`);
  throw withJavaMessage(error, javaParseMessage(s, type, radix));
}

/** What Java says of a text that is not a whole number of a type. */
export function javaParseMessage(s: string, type: WholeType, radix: number): string {
  const fitsAnInt = BITS[type] < BITS.int && parseWhole(s, 'int', radix) !== undefined;
  if (fitsAnInt) return `Value out of range. Value:"${s}" Radix:${radix}`;
  return `For input string: "${s}"${radix === 10 ? '' : ` under radix ${radix}`}`;
}

/** A double or a float. */
export function parseRealOrThrow(method: string, s: string, type: 'double' | 'float'): number {
  requireString(method, 's', s);
  const value = type === 'double' ? parseDouble(s) : parseSingle(s);
  if (value !== undefined) return value;
  const javaText = s.trim() === '' ? 'empty String' : `For input string: "${s.trim()}"`;
  throw withJavaMessage(notANumber(method, s, 'double'), javaText);
}

function notANumber(method: string, s: string, type: NumberType, base = ''): Error {
  const advice = numberAdvice(type === 'double' ? s.trim() : s, type);
  return new NumberFormatException(
    `${method}: s must spell ${NUMBER_TYPES[type]}${base}, but it is ${quote(s)}.${advice}`,
  );
}
