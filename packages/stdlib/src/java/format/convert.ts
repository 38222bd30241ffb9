// Prints one argument as its specifier says.
import { describe } from '../checks.js';
import { hashCode } from '../equality.js';
import { BigInteger } from '../numbers/big-integer.js';
import { toText } from '../to-text.js';
import { formatBits, formatReal, formatWhole } from './numbers.js';
import { justify, refuse, type Specifier } from './specifier.js';

/** The text for one specifier, padded to its width. */
export function convert(method: string, specifier: Specifier, value: unknown): string {
  const text = unpadded(method, specifier, value);
  return justify(specifier.upperCase ? text.toUpperCase() : text, specifier);
}

function unpadded(method: string, specifier: Specifier, value: unknown): string {
  const { conversion, precision, source, flags } = specifier;
  if (conversion === 's' && flags.includes('#'))
    refuse(method, source, 'has the flag "#", which %s does not take.');
  if (value === undefined) mismatch(method, specifier, value, 'a value');
  if (value === null) return (conversion === 'b' ? 'false' : 'null').slice(0, precision);
  switch (conversion) {
    case 'd':
      return formatWhole(whole(method, specifier, value), specifier);
    case 's':
      return toText(method, 'the value for %s', value).slice(0, precision);
    case 'b':
      return String(value !== false).slice(0, precision);
    case 'h':
      return (hash(method, specifier, value) >>> 0).toString(16).slice(0, precision);
    case 'c':
      return character(method, specifier, value);
    case 'o':
    case 'x': {
      const bits = whole(method, specifier, value);
      if (/[+ (]/.test(flags)) refuse(method, source, `cannot show a sign with %${conversion}.`);
      if (BigInt.asIntN(64, BigInt(bits)) !== BigInt(bits))
        mismatch(method, specifier, value, 'at most 64 bits');
      return formatBits(bits, specifier);
    }
    default:
      if (typeof value !== 'number' && typeof value !== 'bigint')
        mismatch(method, specifier, value, 'a number');
      return formatReal(Number(value), specifier);
  }
}

function mismatch(
  method: string,
  { source, argument }: Specifier,
  value: unknown,
  wanted: string,
  advice = '',
): never {
  const hint = typeof value === 'string' ? 'Use %s for a string.' : advice;
  return refuse(
    method,
    source,
    `needs ${wanted}, but value ${argument + 1} is ${describe(value)}. ${hint}`.trim(),
  );
}

function whole(method: string, specifier: Specifier, value: unknown): number | bigint {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return value as number | bigint;
  if (value instanceof BigInteger) return value.toBigInt();
  if (typeof value === 'number' && Number.isInteger(value)) {
    if (Math.abs(value) <= 2 ** 63) return BigInt(value);
    mismatch(method, specifier, value, 'a whole number that fits in a long', 'Use %.0f, or a bigint.');
  }
  const advice = Number.isFinite(value)
    ? 'Use %f, or Math.trunc(x) where Java divides ints or casts with (int).'
    : '';
  return mismatch(method, specifier, value, 'a whole number', advice);
}

function character(method: string, specifier: Specifier, value: unknown): string {
  if (typeof value === 'string' && /^.$/su.test(value)) return value;
  const isCode = typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= 0x10ffff;
  return isCode
    ? String.fromCodePoint(value)
    : mismatch(method, specifier, value, 'one character, or its code');
}

function hash(method: string, specifier: Specifier, value: unknown): number {
  if (typeof value !== 'object' || typeof (value as { hashCode?: unknown }).hashCode === 'function')
    return hashCode(value);
  return mismatch(method, specifier, value, 'a string, a number, a boolean or an object with hashCode()');
}
