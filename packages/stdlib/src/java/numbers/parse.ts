// The spellings that Java's Integer.parseInt and Double.parseDouble accept. Anything else gives undefined.

const DECIMAL = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)[fFdD]?$/;
const HEXADECIMAL = /^[+-]?0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)[fd]?$/i;
const NOT_FINITE = /^[+-]?(?:NaN|Infinity)$/;
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
/** No rounding depends on more digits than this, beyond whether the rest are all zero. */
const DECIDING_DIGITS = 800;

const DOUBLE = { bits: 53, lowestExponent: -1074 };
const FLOAT = { bits: 24, lowestExponent: -149 };
type Precision = typeof DOUBLE;

/** The bits in each type of whole number. */
export const BITS = { byte: 8, short: 16, int: 32, long: 64 };

/** The name of one of Java's types of whole number. */
export type WholeType = keyof typeof BITS;

/** Whether Java has digits for a base. */
export function isRadix(radix: number): boolean {
  return radix >= 2 && radix <= 36;
}

/** Respells the digits of other scripts, such as ２ and ٢, which Java reads too. */
export function withAsciiDigits(text: string): string {
  if (!/[\u0660-\uffff]/.test(text) || /[^\p{ASCII}\p{Nd}]/u.test(text)) return text;
  const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCharCode(code));
  return text.replace(/[\u0660-\uffff]/g, (character) => {
    const code = character.charCodeAt(0);
    if (!isDigit(code)) return character;
    // Unicode lays each script's digits out in order, from 0 to 9.
    let zero = code;
    while (isDigit(zero - 1)) zero--;
    return String((code - zero) % 10);
  });
}

/** Whether a text spells a whole number, of any size. */
export function isWholeNumeral(text: string, radix: number): boolean {
  const digits = radix === 10 ? /^[+-]?\d+$/ : new RegExp(`^[+-]?[${DIGITS.slice(0, radix)}]+$`, 'i');
  return digits.test(withAsciiDigits(text));
}

/** A whole number of up to `mostDigits` digits, not counting leading zeros. */
export function parseBigInt(text: string, radix = 10, mostDigits = Infinity): bigint | undefined {
  if (!isWholeNumeral(text, radix)) return undefined;
  const digits = withAsciiDigits(text).replace(/^[+-]?0*/, '');
  if (digits.length > mostDigits) return undefined;
  const addDigit = (sum: bigint, digit: string) =>
    sum * BigInt(radix) + BigInt(Number.parseInt(digit, radix));
  const size = radix === 10 ? BigInt(digits) : [...digits].reduce(addDigit, 0n);
  return text[0] === '-' ? -size : size;
}

/** A whole number that fits in a type. */
export function parseWhole(text: string, type: WholeType, radix = 10): bigint | undefined {
  const value = parseBigInt(text, radix, BITS[type]);
  return value !== undefined && BigInt.asIntN(BITS[type], value) === value ? value : undefined;
}

/** A double, in decimal or hexadecimal, with any spaces and control characters around it. */
export function parseDouble(spaced: string): number | undefined {
  let [start, end] = [0, spaced.length];
  while (start < end && spaced[start] <= ' ') start++;
  while (start < end && spaced[end - 1] <= ' ') end--;
  const text = spaced.slice(start, end);
  const decimal = DECIMAL.exec(text);
  if (decimal) return Number(decimal[1]);
  return NOT_FINITE.test(text) ? Number(text) : parseHexadecimal(text, DOUBLE);
}

/** A float, rounded once: going through a double would round twice. */
export function parseSingle(text: string): number | undefined {
  const double = parseDouble(text);
  if (double === undefined) return undefined;
  const nearTie = Math.fround(double * (1 - Number.EPSILON)) !== Math.fround(double * (1 + Number.EPSILON));
  if (!nearTie || Number.isNaN(double)) return Math.fround(double);
  if (HEXADECIMAL.test(text)) return Math.fround(parseHexadecimal(text, FLOAT) as number);
  const [, whole, fraction = '', power = '0'] =
    /(?=[\d.])(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?/i.exec(text) ?? [];
  const { digits, dropped } = decidingDigits(whole + fraction);
  const exponent = Number(power) - fraction.length + dropped;
  return Math.sign(double) * Math.fround(nearest(BigInt(digits), 10n, exponent, FLOAT));
}

function parseHexadecimal(text: string, precision: Precision): number | undefined {
  const match = HEXADECIMAL.exec(text);
  if (!match) return undefined;
  const [, whole, fraction = '', power] = match;
  const { digits, dropped } = decidingDigits(whole + fraction);
  const exponent = Number(power) + 4 * (dropped - fraction.length);
  // Beyond this the answer is 0 or Infinity whatever the digits are.
  const bound = 8 * DECIDING_DIGITS;
  const magnitude = nearest(
    BigInt(`0x0${digits}`),
    2n,
    Math.max(-bound, Math.min(exponent, bound)),
    precision,
  );
  return text[0] === '-' ? -magnitude : magnitude;
}

function decidingDigits(all: string): { digits: string; dropped: number } {
  const digits = all.replace(/^0+/, '');
  if (digits.length <= DECIDING_DIGITS) return { digits, dropped: 0 };
  const rest = /[^0]/.test(digits.slice(DECIDING_DIGITS)) ? '1' : '0';
  return { digits: digits.slice(0, DECIDING_DIGITS) + rest, dropped: digits.length - DECIDING_DIGITS - 1 };
}

/** Rounds significand × base^exponent exactly, with ties to even. */
function nearest(significand: bigint, base: bigint, exponent: number, precision: Precision): number {
  if (significand === 0n) return 0;
  let top = significand * base ** BigInt(Math.max(exponent, 0));
  let bottom = base ** BigInt(Math.max(-exponent, 0));
  const size = top.toString(2).length - bottom.toString(2).length;
  let shift = Math.max(size - precision.bits, precision.lowestExponent);
  if (shift < 0) top <<= BigInt(-shift);
  else bottom <<= BigInt(shift);
  if ((top / bottom) >> BigInt(precision.bits)) {
    bottom *= 2n;
    shift++;
  }
  const quotient = top / bottom;
  const roundsUp = 2n * (top % bottom) + (quotient & 1n) > bottom;
  return Number(roundsUp ? quotient + 1n : quotient) * 2 ** shift;
}
