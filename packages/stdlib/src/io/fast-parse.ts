// Reads the commonest spellings straight from bytes. NaN means "not sure": the caller then parses the text.
import { fromLatin1 } from '#encoding';
import { Ascii } from './ascii.js';

/** The powers of ten that a double holds exactly. */
const POWERS = [
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
  1e20, 1e21, 1e22,
];
const EXACT_DIGITS = 15;
const EXTRA_DIGITS = 4;

/** An optional sign and at most 15 digits. */
export function fastParseInteger(bytes: Uint8Array, start: number, end: number): number {
  const sign = bytes[start];
  let i = sign === Ascii.MINUS || sign === Ascii.PLUS ? start + 1 : start;
  if (i >= end || end - i > EXACT_DIGITS) return Number.NaN;
  let value = 0;
  for (; i < end; i++) {
    const digit = bytes[i] - Ascii.ZERO;
    if (digit < 0 || digit > 9) return Number.NaN;
    value = 10 * value + digit;
  }
  return sign === Ascii.MINUS ? 0 - value : value;
}

/** An optional sign, digits with an optional point, and an optional exponent. */
export function fastParseDouble(bytes: Uint8Array, start: number, end: number): number {
  const sign = bytes[start];
  const first = sign === Ascii.MINUS || sign === Ascii.PLUS ? start + 1 : start;
  let leading = 0;
  let extra = 0;
  let extraDigits = 0;
  let point = -1;
  let i = first;
  for (; i < end; i++) {
    const digit = bytes[i] - Ascii.ZERO;
    if (digit < 0 || digit > 9) {
      if (bytes[i] !== Ascii.POINT || point >= 0) break;
      point = i;
    } else if (leading < 1e14) leading = 10 * leading + digit;
    else {
      extra = 10 * extra + digit;
      extraDigits++;
    }
  }
  if (i - first === (point < 0 ? 0 : 1)) return Number.NaN;
  let exponent = point < 0 ? 0 : point + 1 - i;
  if (i < end)
    exponent +=
      bytes[i] === Ascii.LOWER_E || bytes[i] === Ascii.UPPER_E
        ? fastParseInteger(bytes, i + 1, end)
        : Number.NaN;
  if (Number.isNaN(exponent)) return Number.NaN;

  const inReach = Math.abs(exponent) < POWERS.length && extraDigits <= EXTRA_DIGITS;
  let magnitude = inReach ? scaled(leading, extra, extraDigits, exponent) : Number.NaN;
  if (Number.isNaN(magnitude)) magnitude = Number(fromLatin1(bytes.subarray(first, end)));
  return sign === Ascii.MINUS ? -magnitude : magnitude;
}

/** The nearest double to the digits of `leading` and `extra` times 10^exponent, or NaN if it is too close to call. */
function scaled(leading: number, extra: number, extraDigits: number, exponent: number): number {
  const power = POWERS[Math.abs(exponent)];
  // With both operands exact, one operation rounds correctly.
  if (extraDigits === 0) return exponent < 0 ? leading / power : leading * power;

  // Otherwise carry the digits as the exact sum high + low, and correct a first estimate.
  const high = leading * POWERS[extraDigits];
  const low = productError(leading, POWERS[extraDigits]) + extra;
  const estimate = exponent < 0 ? high / power : high * power;
  const correction =
    exponent < 0
      ? (high - estimate * power - productError(estimate, power) + low) / power
      : productError(high, power) + low * power;
  const result = estimate + correction * (1 + 1e-9);
  return result === estimate + correction * (1 - 1e-9) ? result : Number.NaN;
}

/** Exactly what `a * b` loses to rounding, by Dekker's splitting of each factor into halves. */
function productError(a: number, b: number): number {
  const aSpread = a * (2 ** 27 + 1);
  const bSpread = b * (2 ** 27 + 1);
  const aHigh = aSpread - (aSpread - a);
  const bHigh = bSpread - (bSpread - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}
