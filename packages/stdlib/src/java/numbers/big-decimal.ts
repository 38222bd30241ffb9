import { checkInt, quote } from '../checks.js';
import { doubleToString } from '../decimal.js';
import { ArithmeticException, NumberFormatException } from '../exceptions.js';
import { displayAs } from '../inspect.js';
import { withJavaMessage } from '../java-message.js';
import { rejectObject } from '../null-checks.js';
import { BigInteger } from './big-integer.js';
import type { MathContext } from './math-context.js';

/** How a {@link BigDecimal} drops digits. `HALF_UP` is the rounding that schools teach. */
export const RoundingMode = {
  /** Away from zero. */
  UP: 'UP',
  /** Towards zero. */
  DOWN: 'DOWN',
  /** To the larger number. */
  CEILING: 'CEILING',
  /** To the smaller number. */
  FLOOR: 'FLOOR',
  /** To the nearest, and a half away from zero. */
  HALF_UP: 'HALF_UP',
  /** To the nearest, and a half towards zero. */
  HALF_DOWN: 'HALF_DOWN',
  /** To the nearest, and a half to the even neighbour. */
  HALF_EVEN: 'HALF_EVEN',
  /** Not at all: it is an error if a digit would be lost. */
  UNNECESSARY: 'UNNECESSARY',
} as const;

/** One of the constants of {@link RoundingMode}. */
export type RoundingMode = keyof typeof RoundingMode;

/** Below 10 to this power, Java prints an exponent. */
const LEAST_PLAIN_EXPONENT = -6;

/**
 * Java's exact decimal number, for money and for rounding to a number of places. It never changes.
 * A method that is given a `MathContext` rounds its result to that many digits.
 * Each method throws `IllegalArgumentException` if it needs a BigDecimal and is given something else.
 *
 * ```ts
 * const price = new BigDecimal('2.675').setScale(2, RoundingMode.HALF_UP);
 * StdOut.println(price); // 2.68
 * ```
 */
export class BigDecimal {
  /** The number 0. */
  static readonly ZERO: BigDecimal = new BigDecimal(0n);
  /** The number 1. */
  static readonly ONE: BigDecimal = new BigDecimal(1n);
  /** The number 10. */
  static readonly TEN: BigDecimal = new BigDecimal(10n);

  // The number is digits / 10^places. They are not #private, so that a test's deep equality sees them.
  private readonly digits: bigint;
  private readonly places: number;

  static {
    displayAs(BigDecimal, (number) => ({ value: String(number) }));
  }

  /**
   * The number that a text spells, or a double's exact value, or a whole number divided by 10 to the power `scale`.
   * @throws NumberFormatException if the text is not a number, or the double is not finite
   */
  constructor(value: string | number | bigint | BigInteger, scale = 0) {
    checkInt('new BigDecimal', 'scale', scale);
    [this.digits, this.places] = digitsAndScale(value, scale);
  }

  /** A double as it prints, so that 0.1 is exactly 0.1 and 2 is 2.0. A bigint is taken as it is. */
  static valueOf(value: number | bigint): BigDecimal {
    return new BigDecimal(typeof value === 'number' ? doubleToString(value) : value);
  }

  /** The sum. */
  add(other: BigDecimal, context?: MathContext): BigDecimal {
    checkOperand('add', other);
    const scale = Math.max(this.places, other.places);
    return new BigDecimal(this.digitsAt(scale) + other.digitsAt(scale), scale).round(context);
  }

  /** The difference. */
  subtract(other: BigDecimal, context?: MathContext): BigDecimal {
    checkOperand('subtract', other);
    return this.add(other.negate(), context);
  }

  /** The product. */
  multiply(other: BigDecimal, context?: MathContext): BigDecimal {
    checkOperand('multiply', other);
    return new BigDecimal(this.digits * other.digits, this.places + other.places).round(context);
  }

  /**
   * The quotient: exact, or rounded to this number's decimal places, or rounded to `scale` places.
   * @throws ArithmeticException if the divisor is 0, or an exact quotient would never end
   */
  divide(
    other: BigDecimal,
    ...how: [] | [mode: RoundingMode] | [context: MathContext] | [scale: number, mode: RoundingMode]
  ): BigDecimal {
    checkOperand('divide', other);
    if (typeof how[0] === 'object') return how[0].quotient(this, other);
    if (other.digits === 0n) {
      const exactText = this.digits === 0n ? 'Division undefined' : 'Division by zero';
      fail('divide', 'cannot divide by zero', how.length === 0 ? exactText : '/ by zero');
    }
    if (how.length === 0) return this.#exactQuotient(other);
    const [scale, mode] = how.length === 1 ? [this.places, how[0]] : how;
    checkRounding('divide', scale, mode);
    const shift = scale + other.places - this.places;
    return new BigDecimal(rounded(this.digits * tenTo(shift), other.digits * tenTo(-shift), mode), scale);
  }

  /** This number with the context's number of digits, or fewer. */
  round(context?: MathContext): BigDecimal {
    return context === undefined ? this : context.rounded(this);
  }

  /**
   * Its square root.
   * @throws ArithmeticException if it is negative
   */
  sqrt(context: MathContext): BigDecimal {
    return context.root(this);
  }

  /** This number to a power, 0 or more. */
  pow(n: number): BigDecimal {
    checkInt('BigDecimal.pow', 'n', n);
    if (n < 0) fail('pow', 'n must not be negative', 'Invalid operation');
    return new BigDecimal(this.digits ** BigInt(n), this.places * n);
  }

  /**
   * What is left after dividing a whole number of times. It has this number's sign.
   * @throws ArithmeticException if the divisor is 0
   */
  remainder(other: BigDecimal): BigDecimal {
    const whole = this.divide(other, 0, 'DOWN');
    // Java gives the whole quotient as near to this many places as it can.
    const places = this.places - other.places;
    const fewest = whole.digits === 0n ? places : Math.max(places, whole.stripTrailingZeros().places);
    return this.subtract(whole.setScale(fewest).multiply(other));
  }

  /** The larger of the two, or this one if they are level. */
  max(other: BigDecimal): BigDecimal {
    return this.compareTo(other) >= 0 ? this : other;
  }

  /** The smaller of the two, or this one if they are level. */
  min(other: BigDecimal): BigDecimal {
    return this.compareTo(other) <= 0 ? this : other;
  }

  /** This number divided by 10 to a power. */
  movePointLeft(places: number): BigDecimal {
    checkInt('BigDecimal.movePointLeft', 'places', places);
    const moved = new BigDecimal(this.digits, this.places + places);
    return moved.places < 0 ? moved.setScale(0) : moved;
  }

  /** This number times 10 to a power. */
  movePointRight(places: number): BigDecimal {
    return this.movePointLeft(-places);
  }

  /** How many digits it has, from the first that is not 0. */
  precision(): number {
    return String(this.abs().digits).length;
  }

  /** Its whole part. */
  toBigInteger(): BigInteger {
    return this.setScale(0, 'DOWN').unscaledValue();
  }

  /** This number with the other sign. */
  negate(): BigDecimal {
    return new BigDecimal(-this.digits, this.places);
  }

  /** This number without its sign. */
  abs(): BigDecimal {
    return this.digits < 0n ? this.negate() : this;
  }

  /** -1, 0 or 1, as it is negative, zero or positive. */
  signum(): number {
    return Math.sign(Number(this.digits));
  }

  /** Its digits as a whole number, without the decimal point. */
  unscaledValue(): BigInteger {
    return new BigInteger(this.digits);
  }

  /** How many decimal places it has. */
  scale(): number {
    return this.places;
  }

  /**
   * This number with so many decimal places.
   * @throws ArithmeticException if it has to be rounded, and no mode is given
   */
  setScale(scale: number, mode: RoundingMode = 'UNNECESSARY'): BigDecimal {
    checkRounding('setScale', scale, mode);
    return this.divide(BigDecimal.ONE, scale, mode);
  }

  /** The same value with no zeros at its end. */
  stripTrailingZeros(): BigDecimal {
    if (this.digits === 0n) return BigDecimal.ZERO;
    let [digits, scale] = [this.digits, this.places];
    for (; digits % 10n === 0n; scale--) digits /= 10n;
    return new BigDecimal(digits, scale);
  }

  /** -1, 0 or 1, as it is less than, equal to or greater than the other. */
  compareTo(other: BigDecimal): number {
    checkOperand('compareTo', other);
    return this.subtract(other).signum();
  }

  /** Whether the other has the same value and the same decimal places: 2.0 does not equal 2.00. */
  equals(other: unknown): boolean {
    return other instanceof BigDecimal && this.digits === other.digits && this.places === other.places;
  }

  /** A number that is the same for equal BigDecimals. */
  hashCode(): number {
    return (Math.imul(31, new BigInteger(this.digits).hashCode()) + this.places) | 0;
  }

  /** The nearest double. */
  doubleValue(): number {
    return Number(this.toString());
  }

  /** Its whole part, wrapped round to 64 bits. */
  longValue(): bigint {
    return BigInt.asIntN(64, this.setScale(0, 'DOWN').digits);
  }

  /** Its whole part, wrapped round to 32 bits. */
  intValue(): number {
    return Number(BigInt.asIntN(32, this.longValue()));
  }

  /** Its digits, never with an exponent. */
  toPlainString(): string {
    if (this.places <= 0) return String(this.digitsAt(0));
    const digits = String(this.abs().digits).padStart(this.places + 1, '0');
    return `${this.digits < 0n ? '-' : ''}${digits.slice(0, -this.places)}.${digits.slice(-this.places)}`;
  }

  /** Its digits, with an exponent if it is tiny or has negative decimal places. */
  toString(): string {
    const afterFirst = String(this.abs().digits).length - 1;
    const exponent = afterFirst - this.places;
    if (this.places >= 0 && exponent >= LEAST_PLAIN_EXPONENT) return this.toPlainString();
    return `${new BigDecimal(this.digits, afterFirst).toPlainString()}E${exponent > 0 ? '+' : ''}${exponent}`;
  }

  private digitsAt(scale: number): bigint {
    return this.digits * tenTo(scale - this.places);
  }

  #exactQuotient(other: BigDecimal): BigDecimal {
    // Each further place takes up one 2 and one 5 of the divisor, which has fewer of them than it has bits.
    for (let places = 0; places <= other.digits.toString(2).length; places++) {
      const digits = this.digits * tenTo(places);
      if (digits % other.digits === 0n)
        return new BigDecimal(digits / other.digits, this.places - other.places + places);
    }
    return fail(
      'divide',
      'the quotient never ends. Give a number of places and a RoundingMode',
      'Non-terminating decimal expansion; no exact representable decimal result.',
    );
  }
}

function fail(name: string, problem: string, javaText: string): never {
  throw withJavaMessage(new ArithmeticException(`BigDecimal.${name}: ${problem}.`), javaText);
}

function checkOperand(name: string, other: unknown): void {
  if (!(other instanceof BigDecimal))
    rejectObject(
      `BigDecimal.${name}`,
      'its argument',
      other,
      'be a BigDecimal',
      'Use BigDecimal.valueOf(x).',
    );
}

function checkRounding(name: string, scale: number, mode: RoundingMode): void {
  if (!Object.hasOwn(RoundingMode, mode))
    rejectObject(`BigDecimal.${name}`, 'mode', mode, 'be a RoundingMode, such as RoundingMode.HALF_UP');
  checkInt(`BigDecimal.${name}`, 'scale', scale);
}

function digitsAndScale(value: unknown, scale: number): [digits: bigint, scale: number] {
  if (typeof value === 'bigint') return [value, scale];
  if (value instanceof BigInteger) return [value.toBigInt(), scale];
  if (typeof value === 'string') return parsed(value);
  if (typeof value === 'number') return exactly(value);
  return rejectObject('new BigDecimal', 'value', value, 'be a string, a number, a bigint or a BigInteger');
}

/** 1 for a negative power. */
function tenTo(power: number): bigint {
  return 10n ** BigInt(Math.max(power, 0));
}

function parsed(text: string): [digits: bigint, scale: number] {
  const match = /^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d{1,9}))?$/i.exec(text);
  if (!match) throw new NumberFormatException(`new BigDecimal: ${quote(text)} is not a number.`);
  const [, sign, whole, fraction, exponent = '0'] = match;
  return [BigInt(sign + whole + fraction), fraction.length - Number(exponent)];
}

/** A double is a whole number over 2ⁿ, and so that number times 5ⁿ over 10ⁿ. */
function exactly(value: number): [digits: bigint, scale: number] {
  if (!Number.isFinite(value)) throw new NumberFormatException(`new BigDecimal: ${value} is not finite.`);
  let [whole, scale] = [value, 0];
  for (; !Number.isInteger(whole); scale++) whole *= 2;
  return [BigInt(whole) * 5n ** BigInt(scale), scale];
}

function rounded(dividend: bigint, divisor: bigint, mode: RoundingMode): bigint {
  const [quotient, remainder] = [dividend / divisor, dividend % divisor];
  if (remainder === 0n) return quotient;
  if (mode === 'UNNECESSARY') {
    const error = new ArithmeticException(
      'BigDecimal: digits would be lost. Give a RoundingMode, such as HALF_UP.',
    );
    throw withJavaMessage(error, 'Rounding necessary');
  }
  const isPositive = dividend < 0n === divisor < 0n;
  const overHalf = 4n * remainder * remainder - divisor * divisor;
  const goesAway = {
    UP: true,
    DOWN: false,
    CEILING: isPositive,
    FLOOR: !isPositive,
    HALF_UP: overHalf >= 0n,
    HALF_DOWN: overHalf > 0n,
    HALF_EVEN: overHalf > 0n || (overHalf === 0n && quotient % 2n !== 0n),
  }[mode];
  return goesAway ? quotient + (isPositive ? 1n : -1n) : quotient;
}
