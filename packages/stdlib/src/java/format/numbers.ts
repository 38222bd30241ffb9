// The conversions %d, %o, %x, %e, %f, %g and %a.

import { type Decimal, isNegative, roundDecimal, toDecimal } from '../decimal.js';
import type { BigDecimal } from '../numbers/big-decimal.js';
import { doubleToBits } from '../numbers/bits.js';
import type { Specifier } from './specifier.js';

const DEFAULT_PRECISION = 6;
const SCALES = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];
const HEX_PLACES = 13;

/** %d. */
export function formatWhole(value: number | bigint, specifier: Specifier): string {
  if (specifier.flags === '') return String(value);
  return signed(value < 0, grouped(String(value < 0 ? -value : value), specifier), specifier);
}

/** %o and %x. */
export function formatBits(value: bigint, specifier: Specifier): string {
  const [radix, prefix] = specifier.conversion === 'o' ? [8, '0'] : [16, '0x'];
  const digits = (value < 0n ? -value : value).toString(radix);
  return signed(value < 0n, digits, specifier, specifier.flags.includes('#') ? prefix : '');
}

/** %e, %f, %g and %a. */
export function formatReal(value: number, specifier: Specifier): string {
  if (Number.isNaN(value)) return 'NaN';
  const negative = isNegative(value);
  const magnitude = Math.abs(value);
  const { conversion, precision = DEFAULT_PRECISION } = specifier;
  if (!Number.isFinite(value)) return signed(negative, 'Infinity', { ...specifier, width: 0 });
  if (conversion === 'f') return signed(negative, fixed(magnitude, precision, specifier), specifier);
  if (conversion === 'a') {
    // Java pads to the width first and to the precision after, so the result can be wider than was asked.
    const text = signed(negative, hexadecimal(magnitude, specifier.precision), specifier, '0x');
    return text.replace(/(?<=\.)\w+(?=p)/, (fraction) => fraction.padEnd(specifier.precision ?? 0, '0'));
  }
  return signed(negative, scientific(toDecimal(magnitude), specifier), specifier);
}

/** %e, %f and %g, from a BigDecimal's own digits. */
export function formatBigDecimal(value: BigDecimal, specifier: Specifier): string {
  const { conversion, precision = DEFAULT_PRECISION } = specifier;
  const digits = String(value.unscaledValue().abs());
  const exponent = digits === '0' && conversion === 'f' ? 0 : digits.length - 1 - value.scale();
  const text =
    conversion === 'f'
      ? positional(roundDecimal({ digits, exponent }, exponent + 1 + precision), precision, specifier)
      : scientific({ digits, exponent }, specifier);
  return signed(value.signum() < 0, text, specifier);
}

/** %e, and %g, which has no exponent for a number of moderate size. */
function scientific(decimal: Decimal, specifier: Specifier): string {
  const { conversion, precision = DEFAULT_PRECISION } = specifier;
  const count = conversion === 'e' ? precision + 1 : Math.max(precision, 1);
  const rounded = roundDecimal(decimal, count);
  const { digits, exponent } = rounded;
  // A BigDecimal of zero, such as 0.00, keeps its exponent.
  const isModerate = digits === '0' ? exponent === 0 : exponent >= -4 && exponent < count;
  if (conversion === 'g' && isModerate) return positional(rounded, count - exponent - 1, specifier);
  const power = `e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
  return positional({ digits, exponent: 0 }, count - 1, specifier) + power;
}

function fixed(magnitude: number, places: number, specifier: Specifier): string {
  if (places > 0 && places < SCALES.length) {
    // Clear of a tie, the double and its printed digits round alike, and arithmetic is far quicker than digits.
    const scale = SCALES[places];
    const scaled = magnitude * scale;
    const units = Math.round(scaled);
    if (scaled < 1e12 && Math.abs(scaled - units) < 0.499) {
      const whole = Math.floor(units / scale);
      return `${grouped(String(whole), specifier)}.${String(units - whole * scale + scale).slice(1)}`;
    }
  }
  const decimal = toDecimal(magnitude);
  return positional(roundDecimal(decimal, decimal.exponent + 1 + places), places, specifier);
}

function positional({ digits, exponent }: Decimal, places: number, specifier: Specifier): string {
  const wholeLength = Math.max(exponent, 0) + 1;
  const all = ('0'.repeat(Math.max(-exponent, 0)) + digits).padEnd(wholeLength + places, '0');
  const point = places > 0 || specifier.flags.includes('#') ? '.' : '';
  return grouped(all.slice(0, wholeLength), specifier) + point + all.slice(wholeLength, wholeLength + places);
}

function hexadecimal(magnitude: number, precision: number | undefined): string {
  const places = precision === undefined ? undefined : Math.max(precision, 1);
  const rounds = places !== undefined && places < HEX_PLACES && magnitude > 0;
  // To round a subnormal number, Java first moves its leading bit in front of the point.
  const lift = rounds && magnitude < 2 ** -1022 ? 64 : 0;
  let bits = doubleToBits(magnitude * 2 ** lift);
  if (rounds) {
    const dropped = BigInt(4 * (HEX_PLACES - places));
    bits = ((bits + (1n << (dropped - 1n)) - 1n + ((bits >> dropped) & 1n)) >> dropped) << dropped;
  }
  const stored = Number(bits >> 52n);
  const fraction = BigInt.asUintN(52, bits).toString(16).padStart(HEX_PLACES, '0').replace(/0+$/, '');
  const exponent = magnitude === 0 ? 0 : Math.max(stored, 1) - 1023 - lift;
  return `${Math.min(stored, 1)}.${fraction || '0'}p${exponent}`;
}

function grouped(digits: string, { flags }: Specifier): string {
  if (flags === '' || !flags.includes(',')) return digits;
  let text = digits.slice(0, digits.length % 3 || 3);
  for (let i = digits.length % 3 || 3; i < digits.length; i += 3) text += `,${digits.slice(i, i + 3)}`;
  return text;
}

/** Adds the sign that the flags ask for, and any zeros between it and the digits. */
function signed(negative: boolean, digits: string, { flags, width }: Specifier, prefix = ''): string {
  if (flags === '') return (negative ? '-' : '') + prefix + digits;
  const negativeSigns = flags.includes('(') ? ['(', ')'] : ['-'];
  const [before = '', after = ''] = negative ? negativeSigns : (/[+ ]/.exec(flags) ?? []);
  const room = flags.includes('0') ? width - before.length - prefix.length - after.length : 0;
  return before + prefix + digits.padStart(room, '0') + after;
}
