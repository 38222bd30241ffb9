// The decimal digits of a double, as Java 21 chooses them.

/** The number d.ddd × 10^exponent. */
export interface Decimal {
  digits: string;
  exponent: number;
}

/** Whether a number has a minus sign, as -0 does. */
export function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

/** The fewest digits that identify a finite magnitude, and at least two: the smallest double is 4.9e-324. */
export function toDecimal(magnitude: number): Decimal {
  let text = magnitude.toExponential();
  if (text[1] !== '.') text = magnitude.toExponential(1);
  const e = text.indexOf('e');
  return { digits: text[0] + text.slice(2, e), exponent: Number(text.slice(e + 1)) };
}

/** Keeps `count` significant digits. Java rounds the printed digits half up, so 1.005 becomes 1.01. */
export function roundDecimal({ digits, exponent }: Decimal, count: number): Decimal {
  if (count >= digits.length) return { digits, exponent };
  if (count < 0 || digits[count] < '5') {
    return count > 0 ? { digits: digits.slice(0, count), exponent } : { digits: '0', exponent: 0 };
  }
  let last = count - 1;
  while (last >= 0 && digits[last] === '9') last--;
  if (last < 0) return { digits: '1', exponent: exponent + 1 };
  return { digits: digits.slice(0, last) + (Number(digits[last]) + 1), exponent };
}

/** What Java prints for a double: `200.0`, `1.0E-5`. */
export function doubleToString(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  const magnitude = Math.abs(value);
  const sign = isNegative(value) ? '-' : '';
  if (magnitude === 0 || (magnitude >= 1e-3 && magnitude < 1e7)) {
    // The same digits as String gives, without its cache, which doubles the cost of a number that is new.
    return Number.isInteger(value) ? `${sign}${magnitude}.0` : JSON.stringify(value);
  }
  const { digits, exponent } = toDecimal(magnitude);
  return `${sign}${digits[0]}.${digits.slice(1)}E${exponent}`;
}

/** What Java prints for a float: the fewest digits that tell it from every other float. */
export function floatToString(value: number): string {
  const float = Math.fround(value);
  if (!Number.isFinite(float) || float === 0) return doubleToString(float);
  const magnitude = Math.abs(float);
  const [mantissa, exponent] = magnitude.toExponential(40).split('e');
  const digits = mantissa.replace('.', '');
  for (let count = 2; ; count++) {
    const below = Number(digits.slice(0, count));
    const rest = digits.slice(count).replace(/0+$/, '');
    const roundsUp = rest === '5' ? below % 2 === 1 : rest > '5';
    const shortest = (roundsUp ? [below + 1, below] : [below, below + 1])
      .map((whole) => Number(`${whole}e${Number(exponent) - count + 1}`))
      .find((candidate) => Math.fround(candidate) === magnitude);
    if (shortest !== undefined) return doubleToString(Math.sign(float) * shortest);
  }
}
