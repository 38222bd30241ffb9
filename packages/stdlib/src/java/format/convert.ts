// Prints one argument as its specifier says. A plain number may be an int or a double, but a Boxed one is what it says.
import { Boxed, boxNameOf } from '../boxed.js';
import { describe } from '../checks.js';
import { declaredJavaName } from '../class-name.js';
import { hashCode } from '../equality.js';
import { BigDecimal } from '../numbers/big-decimal.js';
import { BigInteger } from '../numbers/big-integer.js';
import { toText } from '../to-text.js';
import { IllegalFormatCodePointException, IllegalFormatConversionException } from './exceptions.js';
import { formatBigDecimal, formatBits, formatReal, formatWhole } from './numbers.js';
import { refuse, without } from './rules.js';
import { justify, type Specifier } from './specifier.js';

const BITS: Record<string, number> = { byte: 8, short: 16, int: 32 };

/** The text for one specifier, padded to its width. */
export function convert(method: string, specifier: Specifier, value: unknown): string {
  const text = unpadded(method, specifier, value);
  return justify(specifier.upperCase ? text.toUpperCase() : text, specifier);
}

function unpadded(method: string, specifier: Specifier, value: unknown): string {
  const { conversion, precision } = specifier;
  if (conversion === 's') checkWithout('#', method, specifier);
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
      return (hashCode(value) >>> 0).toString(16).slice(0, precision);
    case 'c':
      return character(method, specifier, value);
    case 'o':
    case 'x':
      return bits(method, specifier, value);
    default:
      return real(method, specifier, value);
  }
}

function checkWithout(forbidden: string, method: string, specifier: Specifier): void {
  const fault = specifier.flags && without(forbidden)(specifier);
  if (fault) refuse(method, specifier, fault);
}

function mismatch(method: string, specifier: Specifier, value: unknown, wanted: string, advice = ''): never {
  const hint = typeof value === 'string' ? 'Use %s for a string.' : advice;
  const given = value instanceof Boxed ? `the ${value.kind} ${value}` : describe(value);
  return refuse(method, specifier, [
    IllegalFormatConversionException,
    `needs ${wanted}, but value ${specifier.argument + 1} is ${given}. ${hint}`.trim(),
    `${specifier.conversion} != ${javaClassOf(value)}`,
  ]);
}

function javaClassOf(value: unknown): string {
  if (typeof value === 'number' && !Number.isSafeInteger(value)) return 'java.lang.Double';
  const type = Object(value).constructor;
  const box = boxNameOf(value);
  if (box) return `java.lang.${box}`;
  if (type === BigInteger || type === BigDecimal) return `java.math.${type.name}`;
  return declaredJavaName(type) ?? type?.name ?? 'java.lang.Object';
}

function whole(method: string, specifier: Specifier, value: unknown): number | bigint {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) return value as number | bigint;
  if (value instanceof Boxed && value.kind in BITS) return value.value;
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

/** A negative number shows its two's complement, but a BigInteger has no width, and so shows a sign. */
function bits(method: string, specifier: Specifier, value: unknown): string {
  const number = BigInt(whole(method, specifier, value));
  if (value instanceof BigInteger) return formatBits(number, specifier);
  checkWithout('+ (', method, specifier);
  if (BigInt.asIntN(64, number) !== number) mismatch(method, specifier, value, 'at most 64 bits');
  const isInt = typeof value === 'number' && (value | 0) === value;
  const width = value instanceof Boxed ? BITS[value.kind] : isInt ? 32 : 64;
  return formatBits(BigInt.asUintN(width, number), specifier);
}

function real(method: string, specifier: Specifier, value: unknown): string {
  if (typeof value === 'number') return formatReal(value, specifier);
  if (value instanceof Boxed && (value.kind === 'double' || value.kind === 'float'))
    return formatReal(value.value, specifier);
  if (value instanceof BigDecimal && specifier.conversion !== 'a') return formatBigDecimal(value, specifier);
  const advice = typeof value === 'bigint' ? 'Use %d, or convert it with Number(x).' : '';
  return mismatch(method, specifier, value, value instanceof Boxed ? 'a double' : 'a number', advice);
}

function character(method: string, specifier: Specifier, given: unknown): string {
  const value = given instanceof Boxed && (given.kind === 'char' || given.kind in BITS) ? given.value : given;
  if (typeof value === 'string' && /^.$/su.test(value)) return value;
  if (typeof value !== 'number' || !Number.isInteger(value))
    return mismatch(method, specifier, given, 'one character, or its code');
  if (value >= 0 && value <= 0x10ffff) return String.fromCodePoint(value);
  return refuse(method, specifier, [
    IllegalFormatCodePointException,
    `needs one character, or its code, but value ${specifier.argument + 1} is ${value}.`,
    `Code point = 0x${(value >>> 0).toString(16)}`,
  ]);
}
