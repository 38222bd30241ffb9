import { checkInt } from '../checks.js';
import { ArithmeticException, IllegalArgumentException } from '../exceptions.js';
import { notNull } from '../runtime-checks.js';
import { BigDecimal, RoundingMode } from './big-decimal.js';

/**
 * A number of significant digits for a {@link BigDecimal}, and a way to round to them, as `java.math.MathContext`.
 *
 * ```ts
 * StdOut.println(BigDecimal.ONE.divide(new BigDecimal('3'), new MathContext(5))); // 0.33333
 * ```
 */
export class MathContext {
  /** Its name in Java. */
  static readonly javaName = 'java.math.MathContext';
  /** Exact: nothing is rounded. */
  static readonly UNLIMITED: MathContext = new MathContext(0);
  /** 7 digits, and a half to the even neighbour. */
  static readonly DECIMAL32: MathContext = new MathContext(7, RoundingMode.HALF_EVEN);
  /** 16 digits, and a half to the even neighbour. */
  static readonly DECIMAL64: MathContext = new MathContext(16, RoundingMode.HALF_EVEN);
  /** 34 digits, and a half to the even neighbour. */
  static readonly DECIMAL128: MathContext = new MathContext(34, RoundingMode.HALF_EVEN);
  // Not #private, so that a test's deep equality sees them.
  private readonly digits: number;
  private readonly mode: RoundingMode;

  /**
   * Takes the number of digits, or 0 for as many as are needed.
   * @throws IllegalArgumentException if it is negative
   */
  constructor(digits: number, mode: RoundingMode = RoundingMode.HALF_UP) {
    checkInt('new MathContext', 'digits', digits);
    if (digits < 0) throw new IllegalArgumentException('Digits < 0');
    [this.digits, this.mode] = [digits, notNull(mode)];
  }

  /** Its number of digits. */
  getPrecision(): number {
    return this.digits;
  }

  /** Its way to round. */
  getRoundingMode(): RoundingMode {
    return this.mode;
  }

  /** Whether the other has the same digits and way to round. */
  equals(other: unknown): boolean {
    return other instanceof MathContext && String(other) === String(this);
  }

  /** As in `precision=7 roundingMode=HALF_EVEN`. */
  toString(): string {
    return `precision=${this.digits} roundingMode=${this.mode}`;
  }

  /** @internal */
  rounded(number: BigDecimal): BigDecimal {
    const surplus = number.precision() - this.digits;
    if (this.digits === 0 || surplus <= 0) return number;
    // A carry, as from 99.9 to 100, adds a digit again.
    return this.rounded(number.setScale(number.scale() - surplus, this.mode));
  }

  /** @internal */
  quotient(a: BigDecimal, b: BigDecimal): BigDecimal {
    if (this.digits === 0 || a.signum() === 0 || b.signum() === 0) return a.divide(b);
    const scale = this.digits + 1 - wholeDigitsOf(a) + wholeDigitsOf(b);
    const cut = a.divide(b, scale, RoundingMode.DOWN);
    const isExact = cut.multiply(b).compareTo(a) === 0;
    const result = this.#roundedFrom(cut, isExact);
    return isExact && result.compareTo(cut) === 0 ? this.#nearScale(result, a.scale() - b.scale()) : result;
  }

  /** @internal */
  root(number: BigDecimal): BigDecimal {
    if (number.signum() < 0) throw new ArithmeticException('Attempted square root of negative BigDecimal');
    const preferred = Math.trunc(number.scale() / 2);
    if (number.signum() === 0) return new BigDecimal(0n, preferred);
    const scale = Math.abs(number.scale()) + this.digits + 1;
    const cut = new BigDecimal(
      number
        .setScale(2 * scale)
        .unscaledValue()
        .sqrt(),
      scale,
    );
    const isExact = cut.multiply(cut).compareTo(number) === 0;
    const mustBeExact = this.digits === 0 || this.mode === RoundingMode.UNNECESSARY;
    const fits = this.digits === 0 || cut.stripTrailingZeros().precision() <= this.digits;
    if (mustBeExact && !(isExact && fits)) throw new ArithmeticException('Computed square root not exact.');
    return this.#nearScale(this.#roundedFrom(cut, isExact), preferred);
  }

  /** Rounds a result that was cut off after more digits than are wanted. One more digit stands for what was lost. */
  #roundedFrom(cut: BigDecimal, isExact: boolean): BigDecimal {
    return this.rounded(isExact ? cut : cut.add(new BigDecimal(BigInt(cut.signum()), cut.scale() + 1)));
  }

  /** The same value, with as near to so many decimal places as its digits allow. */
  #nearScale(number: BigDecimal, scale: number): BigDecimal {
    return this.rounded(number.setScale(Math.max(number.stripTrailingZeros().scale(), scale)));
  }
}

const wholeDigitsOf = (number: BigDecimal) => number.precision() - number.scale();
