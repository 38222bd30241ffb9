// Writes the digits of a number as a layout says.
import { BigDecimal, type RoundingMode } from '../../java/numbers/big-decimal.js';
import type { Layout } from './number-pattern.js';

/** A number to be written. A double has the digits that it prints with, and its exact value settles a tie. */
export interface Amount {
  shown: BigDecimal;
  double?: number;
}

interface Separators {
  point: string;
  comma: string;
}

export function digitsOf(amount: Amount, layout: Layout, mode: RoundingMode, separators: Separators): string {
  return (layout.minExponent > 0 ? scientific : positional)(amount, layout, mode, separators);
}

/** The digits that Java takes a double to have. Just below 2⁶³, they are more than it prints elsewhere. */
export function shownValueOf(double: number): BigDecimal {
  const size = Math.abs(double);
  if (size < 2 ** 53 || size >= 2 ** 63) return new BigDecimal(String(double));
  const unsure = Math.floor((BigInt(size).toString(2).length - 55) * Math.log10(2));
  return new BigDecimal(double).setScale(-Math.max(unsure, 0), 'HALF_UP');
}

/** Java's DecimalFormat strays from the rounding modes in three places, and a port has to stray with it. */
function roundedAsInJava({ shown, double }: Amount, places: number, mode: RoundingMode): BigDecimal {
  if (places >= shown.scale()) return shown;
  const digits = String(shown.unscaledValue().abs());
  if (shown.scale() - digits.length > places) return BigDecimal.ZERO;
  if (double === undefined || !mode.startsWith('HALF')) return shown.setScale(places, mode);
  if (Number.isInteger(double) && Math.abs(double) < 2 ** 63) return shown.setScale(places, 'HALF_UP');
  if (digits === '5' && places >= 3) return shown.setScale(places, mode === 'HALF_EVEN' ? 'DOWN' : 'UP');
  return new BigDecimal(double).setScale(places, mode);
}

/** The digits with no zeros at either end, and how many places come before the point. */
function rounded(amount: Amount, places: number, mode: RoundingMode): [digits: string, pointAt: number] {
  const result = roundedAsInJava(amount, places, mode);
  const digits = String(result.unscaledValue().abs());
  return digits === '0' ? ['', 0] : [digits.replace(/0+$/, ''), digits.length - result.scale()];
}

function positional(
  amount: Amount,
  layout: Layout,
  mode: RoundingMode,
  { point, comma }: Separators,
): string {
  const { minWhole, maxWhole, minFraction, groupSize } = layout;
  const [digits, pointAt] = rounded(amount, layout.maxFraction, mode);
  const all = '0'.repeat(Math.max(-pointAt, 0)) + digits.padEnd(pointAt, '0');
  const long = all.slice(0, Math.max(pointAt, 0)).padStart(minWhole, '0');
  const fraction = all.slice(Math.max(pointAt, 0)).padEnd(minFraction, '0');
  const whole = long.slice(Math.max(long.length - maxWhole, 0)) || (fraction === '' ? '0' : '');
  const isGrouped = layout.isGrouped && groupSize > 0;
  const grouped = Array.from(whole, (digit, i) =>
    isGrouped && i > 0 && (whole.length - i) % groupSize === 0 ? comma + digit : digit,
  );
  return grouped.join('') + (fraction !== '' || layout.alwaysShowsPoint ? point : '') + fraction;
}

function scientific(amount: Amount, layout: Layout, mode: RoundingMode, { point }: Separators): string {
  const { minWhole, maxWhole, minFraction, maxFraction } = layout;
  const unrounded = rounded(amount, Number.POSITIVE_INFINITY, mode);
  const significant = maxWhole + maxFraction;
  const [digits, pointAt] =
    significant > 0
      ? rounded(amount, significant - unrounded[1], mode)
      : amount.double === undefined
        ? unrounded
        : ['', 0];
  // Spare places before the point make the exponent a multiple of their number, as engineers like it.
  const isEngineering = maxWhole > 1 && maxWhole > minWhole;
  const power = isEngineering ? Math.floor((pointAt - 1) / maxWhole) * maxWhole : pointAt - minWhole;
  const [exponent, wholeLength] =
    digits === '' ? [0, isEngineering ? 1 : minWhole] : [power, pointAt - power];
  const all = digits.padEnd(Math.max(minWhole + minFraction, wholeLength), '0');
  const fraction = all.slice(wholeLength);
  const mantissa =
    all.slice(0, wholeLength) + (fraction !== '' || layout.alwaysShowsPoint ? point : '') + fraction;
  return `${mantissa}E${exponent < 0 ? '-' : ''}${String(Math.abs(exponent)).padStart(layout.minExponent, '0')}`;
}
