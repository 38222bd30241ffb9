// Reads typed values from a tokenizer. One value at a time follows Scanner; many at once follow parseInt and parseDouble.
import { quote } from '../java/checks.js';
import {
  IllegalArgumentException,
  InputMismatchException,
  NoSuchElementException,
  NumberFormatException,
} from '../java/exceptions.js';
import { MAX_ARRAY_LENGTH } from '../java/limits.js';
import { NUMBER_TYPES, type NumberType, numberAdvice } from '../java/numbers/advice.js';
import { BITS, parseDouble, parseSingle, parseWhole } from '../java/numbers/parse.js';
import { edition } from '../runtime/current-edition.js';
import { fastParseDouble, fastParseInteger } from './fast-parse.js';
import { normalizeDouble, normalizeInteger } from './scanner-numbers.js';
import { MAX_TEXT_BYTES, type Tokenizer } from './tokenizer.js';

/** Moves past a token, or says that `wanted` is missing. */
export function expectToken(input: Tokenizer, wanted: string): void {
  if (!input.nextToken()) throw endOfInput(input, wanted, 'isEmpty()');
}

/** The error for reading past the end. */
export function endOfInput({ method, origin }: Tokenizer, wanted: string, test: string): Error {
  return new NoSuchElementException(
    `${method}: expected ${wanted}, but ${origin} has ended. Supply more input, or check ${test} first.`,
  );
}

function mismatchMessage(input: Tokenizer, wanted: string): string {
  return `${input.method}: expected ${wanted}, but found ${quote(input.token())} on line ${input.line} of ${input.origin}.`;
}

function numberMismatchMessage(input: Tokenizer, type: NumberType): string {
  return mismatchMessage(input, NUMBER_TYPES[type]) + numberAdvice(input.token(), type);
}

function refuseToken(input: Tokenizer, type: NumberType): never {
  const message = numberMismatchMessage(input, type);
  if (edition().keepsWrongToken) input.unreadToken();
  throw new InputMismatchException(message);
}

/** The next token as a byte, a short or an int. */
export function nextWhole(input: Tokenizer, type: 'byte' | 'short' | 'int'): number {
  expectToken(input, 'a whole number');
  const plain = fastParseInteger(input.bytes, input.start, input.position);
  const spareBits = 32 - BITS[type];
  const fitted = (plain << spareBits) >> spareBits;
  return fitted === plain
    ? fitted
    : Number(parseWhole(normalizeInteger(input.token()), type) ?? refuseToken(input, type));
}

/** The next token as an int. */
export function nextInt(input: Tokenizer): number {
  const small = input.nextSmallInt();
  return Number.isNaN(small) ? nextWhole(input, 'int') : small;
}

/** The next token as a long. */
export function nextLong(input: Tokenizer): bigint {
  expectToken(input, 'a whole number');
  return (
    fastParseLong(input) ?? parseWhole(normalizeInteger(input.token()), 'long') ?? refuseToken(input, 'long')
  );
}

function fastParseLong(input: Tokenizer): bigint | undefined {
  const plain = fastParseInteger(input.bytes, input.start, input.position);
  return Number.isNaN(plain) ? undefined : BigInt(plain);
}

/** The next token as a double. */
export function nextDouble(input: Tokenizer): number {
  expectToken(input, 'a number');
  const plain = fastParseDouble(input.bytes, input.start, input.position);
  return Number.isNaN(plain)
    ? (parseDouble(normalizeDouble(input.token())) ?? refuseToken(input, 'double'))
    : plain;
}

/** The next token as a float. */
export function nextFloat(input: Tokenizer): number {
  expectToken(input, 'a number');
  return parseSingle(normalizeDouble(input.token())) ?? refuseToken(input, 'float');
}

/** The next token as a boolean. */
export function nextBoolean(input: Tokenizer): boolean {
  const wanted = 'true, false, 1 or 0';
  expectToken(input, wanted);
  if (/^(true|1)$/i.test(input.token())) return true;
  // With the flag u, the long s (ſ) counts as an s, as it does in Java.
  if (/^(false|0)$/iu.test(input.token())) return false;
  const Mismatch = edition().mismatchesBooleans ? InputMismatchException : NoSuchElementException;
  throw new Mismatch(mismatchMessage(input, wanted));
}

/** Collects values until `next` gives null, within the limits on an array and on text. */
export function collect<T>(input: Tokenizer, next: () => T | null): T[] {
  const values: T[] = [];
  let textLength = 0;
  for (let value = next(); value !== null; value = next()) {
    if (typeof value === 'string') textLength += value.length;
    if (values.push(value) > MAX_ARRAY_LENGTH || textLength > MAX_TEXT_BYTES) {
      const limit =
        textLength > MAX_TEXT_BYTES ? `${MAX_TEXT_BYTES} characters` : `${MAX_ARRAY_LENGTH} values`;
      throw new IllegalArgumentException(
        `${input.method}: ${input.origin} has more than the limit of ${limit}. Read it a piece at a time, in a loop.`,
      );
    }
  }
  return values;
}

/** All remaining tokens as numbers. A bad one still consumes the rest, as in Java. */
function allNumbers<T>(input: Tokenizer, type: NumberType, parse: () => T | undefined): T[] {
  return collect(input, () => {
    const value = input.nextToken() ? parse() : null;
    if (value !== undefined) return value;
    const message = numberMismatchMessage(input, type);
    while (input.nextToken());
    throw new NumberFormatException(message);
  });
}

/** All remaining tokens as ints. */
export function allInts(input: Tokenizer): number[] {
  return allNumbers(input, 'int', () => {
    const plain = fastParseInteger(input.bytes, input.start, input.position);
    if ((plain | 0) === plain) return plain | 0;
    const value = parseWhole(input.token(), 'int');
    return value === undefined ? value : Number(value);
  });
}

/** All remaining tokens as longs. */
export function allLongs(input: Tokenizer): bigint[] {
  return allNumbers(input, 'long', () => fastParseLong(input) ?? parseWhole(input.token(), 'long'));
}

/** All remaining tokens as doubles. */
export function allDoubles(input: Tokenizer): number[] {
  return allNumbers(input, 'double', () => {
    const plain = fastParseDouble(input.bytes, input.start, input.position);
    return Number.isNaN(plain) ? parseDouble(input.token()) : plain;
  });
}
