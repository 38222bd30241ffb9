import { Boxed, boxed } from '../../java/boxed.js';
import { checkInt, describe } from '../../java/checks.js';
import { isNegative } from '../../java/decimal.js';
import { ArithmeticException, IllegalArgumentException } from '../../java/exceptions.js';
import { inJavasWords, withJavaMessage } from '../../java/java-message.js';
import { rejectObject, requireString } from '../../java/null-checks.js';
import { BigDecimal, RoundingMode } from '../../java/numbers/big-decimal.js';
import { BigInteger } from '../../java/numbers/big-integer.js';
import { notNull } from '../../java/runtime-checks.js';
import { digitsOf, shownValueOf } from './digits.js';
import { conventionsOf, Locale } from './locale.js';
import { type Layout, layoutOf } from './number-pattern.js';
import { ParseException } from './parse-exception.js';
import { DecimalFormatSymbols, type Signs } from './symbols.js';

/** Java writes no more of a double's or a long's digits than these, before and after the point. */
const [MOST_WHOLE, MOST_FRACTION] = [309, 340];

/**
 * Writes and reads numbers, money and percentages, as `java.text.NumberFormat`. A half is rounded to the even neighbour.
 *
 * ```ts
 * StdOut.println(NumberFormat.getCurrencyInstance().format(1234.5)); // $1,234.50
 * ```
 */
export abstract class NumberFormat {
  /** @internal */
  protected layout: Layout;
  /** @internal */
  protected signs: Signs;
  #mode: RoundingMode = 'HALF_EVEN';
  #readsOnlyWhole = false;

  /** @internal */
  protected constructor(pattern: string, symbols: DecimalFormatSymbols) {
    requireString('new DecimalFormat', 'pattern', pattern);
    this.signs = notNull(symbols).signs;
    this.layout = layoutOf(pattern);
  }

  /** A format with groups of thousands, and up to three decimal places. */
  static getInstance(locale: Locale = Locale.US): NumberFormat {
    return new DecimalFormat(undefined, new DecimalFormatSymbols(locale));
  }

  /** The same as `getInstance`. */
  static getNumberInstance(locale: Locale = Locale.US): NumberFormat {
    return NumberFormat.getInstance(locale);
  }

  /** A format that rounds to a whole number. */
  static getIntegerInstance(locale: Locale = Locale.US): NumberFormat {
    const format = new DecimalFormat('#,##0', new DecimalFormatSymbols(locale));
    format.setParseIntegerOnly(true);
    return format;
  }

  /** A format for a locale's money. */
  static getCurrencyInstance(locale: Locale = Locale.US): NumberFormat {
    const [, , , , pattern] = conventionsOf('NumberFormat.getCurrencyInstance', locale);
    return new DecimalFormat(pattern, new DecimalFormatSymbols(locale));
  }

  /** A format that writes 0.25 as `25%`. */
  static getPercentInstance(locale: Locale = Locale.US): NumberFormat {
    const [, , , , , pattern] = conventionsOf('NumberFormat.getPercentInstance', locale);
    return new DecimalFormat(pattern, new DecimalFormatSymbols(locale));
  }

  /**
   * A number, a bigint, a BigInteger or a BigDecimal as text.
   * @throws IllegalArgumentException if it is given anything else
   */
  format(number: unknown): string {
    const unboxed = number instanceof Boxed ? number.value : number;
    const given =
      number instanceof Boxed && /^(int|short|byte)$/.test(number.kind) ? BigInt(number.value) : unboxed;
    const { multiplier } = this.layout;
    if (typeof given !== 'number') {
      const exact = exactValueOf(given).multiply(new BigDecimal(multiplier));
      return this.#dressed(exact.signum() < 0, this.#digits(exact, undefined, typeof given === 'bigint'));
    }
    const double = given * multiplier;
    if (Number.isNaN(given)) return 'NaN';
    const digits = Number.isFinite(double) ? this.#digits(shownValueOf(double), double, true) : '∞';
    return this.#dressed(isNegative(double), digits);
  }

  /**
   * The number at the start of some text: a bigint if it is whole, and otherwise a boxed double. `numberIn` takes either.
   * @throws ParseException if the text does not start with a number in this format
   */
  parse(text: string): bigint | Boxed {
    requireString('NumberFormat.parse', 'text', text);
    if (text.startsWith('NaN')) return boxed(Number.NaN, 'double');
    const sides = [this.#affixes(false), this.#affixes(true)].map(([prefix, suffix], i) => ({
      prefix,
      suffix,
      sign: i ? '-' : '',
    }));
    const started = longest(
      sides.filter(({ prefix }) => text.startsWith(prefix)),
      'prefix',
    );
    const start = started[0]?.prefix.length ?? 0;
    const [digits, length] = this.#readDigits(text.slice(start));
    const ended = longest(
      started.filter(({ suffix }) => text.startsWith(suffix, start + length)),
      'suffix',
    );
    if (length > 0 && ended.length === 1) return this.#valueOf(ended[0].sign + digits);
    throw new ParseException(
      `Unparseable number: "${text}"`,
      length > 0 && started.length > 0 ? start + length : 0,
    );
  }

  /** The fewest digits after the point. */
  getMinimumFractionDigits(): number {
    return this.layout.minFraction;
  }

  /** Sets the fewest digits after the point. */
  setMinimumFractionDigits(count: number): void {
    this.layout.minFraction = checkedCount('setMinimumFractionDigits', count);
    this.layout.maxFraction = Math.max(this.layout.minFraction, this.layout.maxFraction);
  }

  /** The most digits after the point. */
  getMaximumFractionDigits(): number {
    return this.layout.maxFraction;
  }

  /** Sets the most digits after the point. */
  setMaximumFractionDigits(count: number): void {
    this.layout.maxFraction = checkedCount('setMaximumFractionDigits', count);
    this.layout.minFraction = Math.min(this.layout.minFraction, this.layout.maxFraction);
  }

  /** The fewest digits before the point. */
  getMinimumIntegerDigits(): number {
    return this.layout.minWhole;
  }

  /** Sets the fewest digits before the point. */
  setMinimumIntegerDigits(count: number): void {
    this.layout.minWhole = checkedCount('setMinimumIntegerDigits', count);
    this.layout.maxWhole = Math.max(this.layout.minWhole, this.layout.maxWhole);
  }

  /** The most digits before the point. */
  getMaximumIntegerDigits(): number {
    return this.layout.maxWhole;
  }

  /** Sets the most digits before the point. */
  setMaximumIntegerDigits(count: number): void {
    this.layout.maxWhole = checkedCount('setMaximumIntegerDigits', count);
    this.layout.minWhole = Math.min(this.layout.minWhole, this.layout.maxWhole);
  }

  /** Whether the thousands are set apart. */
  isGroupingUsed(): boolean {
    return this.layout.isGrouped;
  }

  /** Sets whether the thousands are set apart. */
  setGroupingUsed(isUsed: boolean): void {
    this.layout.isGrouped = isUsed;
  }

  /** How digits are dropped. */
  getRoundingMode(): RoundingMode {
    return this.#mode;
  }

  /** Sets how digits are dropped. `RoundingMode.HALF_UP` is the rounding that schools teach. */
  setRoundingMode(mode: RoundingMode): void {
    if (!Object.hasOwn(RoundingMode, mode))
      rejectObject(
        'NumberFormat.setRoundingMode',
        'mode',
        mode,
        'be a RoundingMode, such as RoundingMode.HALF_UP',
      );
    this.#mode = mode;
  }

  /** Sets whether `parse` stops at the point. */
  setParseIntegerOnly(isOnlyWhole: boolean): void {
    this.#readsOnlyWhole = isOnlyWhole;
  }

  #separators(): { point: string; comma: string } {
    const { decimal, grouping, moneyDecimal, moneyGrouping } = this.signs;
    return this.layout.isMoney
      ? { point: moneyDecimal, comma: moneyGrouping }
      : { point: decimal, comma: grouping };
  }

  #digits(shown: BigDecimal, double: number | undefined, isPrimitive: boolean): string {
    const layout = { ...this.layout };
    for (const key of isPrimitive ? (['minWhole', 'maxWhole', 'minFraction', 'maxFraction'] as const) : [])
      layout[key] = Math.min(layout[key], key.endsWith('Whole') ? MOST_WHOLE : MOST_FRACTION);
    try {
      return digitsOf({ shown: shown.stripTrailingZeros(), double }, layout, this.#mode, this.#separators());
    } catch (error) {
      if (!(error instanceof ArithmeticException)) throw error;
      throw withJavaMessage(
        error,
        'Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY',
      );
    }
  }

  #affixes(isNegative: boolean): string[] {
    const affixes = this.layout.affixes.slice(isNegative ? 2 : 0, isNegative ? 4 : 2);
    return affixes.map((affix) =>
      affix.map((part) => (typeof part === 'string' ? part : part(this.signs))).join(''),
    );
  }

  #dressed(isNegative: boolean, digits: string): string {
    return this.#affixes(isNegative).join(digits);
  }

  /** The number at the start of some text in JavaScript's spelling, and how many characters it took. */
  #readDigits(text: string): [digits: string, length: number] {
    if (text.startsWith('∞')) return ['Infinity', 1];
    const { point, comma } = this.#separators();
    const code = (c: string) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`;
    const groups = this.layout.isGrouped ? `${code(comma)}*` : '';
    const fraction = this.#readsOnlyWhole ? '()' : `(?:${groups}${code(point)}(\\d*))?`;
    const [all, whole, places = '', exponent = '0'] =
      new RegExp(`^((?:${groups}\\d)*)${fraction}(?:E(-?\\d+))?`).exec(text) ?? [];
    const digits = `${whole?.replace(/\D/g, '')}.${places}`;
    return digits === '.' ? ['', 0] : [`${digits}e${exponent}`, all?.length ?? 0];
  }

  #valueOf(digits: string): bigint | Boxed {
    const double = Number(digits) / this.layout.multiplier;
    const isZero = /^[0.]+e/.test(digits);
    if (!Number.isInteger(double) || (double === 0 && !isZero) || Math.abs(double) > 2 ** 63)
      return boxed(double, 'double');
    const exact = isZero ? BigDecimal.ZERO : new BigDecimal(digits).stripTrailingZeros();
    if (exact.scale() > 0) return boxed(double, 'double');
    const whole = exact.setScale(0).unscaledValue().toBigInt() / BigInt(this.layout.multiplier);
    return BigInt.asIntN(64, whole) === whole ? whole : boxed(double, 'double');
  }
}

/**
 * A {@link NumberFormat} made from a pattern, as `java.text.DecimalFormat`. In a pattern, `0` is a digit, `#` is a digit
 * that is left out if it is not needed, `,` sets groups apart, `%` multiplies by 100, and `E0` is an exponent.
 *
 * ```ts
 * StdOut.println(new DecimalFormat('#,##0.00').format(9999.999)); // 10,000.00
 * ```
 */
export class DecimalFormat extends NumberFormat {
  /**
   * Takes a pattern, and the signs to write with.
   * @throws IllegalArgumentException if the pattern is malformed
   */
  constructor(pattern = '#,##0.###', symbols: DecimalFormatSymbols = new DecimalFormatSymbols()) {
    super(pattern, symbols);
  }

  /**
   * Changes to another pattern.
   * @throws IllegalArgumentException if it is malformed
   */
  applyPattern(pattern: string): void {
    requireString('DecimalFormat.applyPattern', 'pattern', pattern);
    this.layout = layoutOf(pattern);
  }

  /** A copy of the signs that it writes with. */
  getDecimalFormatSymbols(): DecimalFormatSymbols {
    return Object.assign(new DecimalFormatSymbols(), { signs: this.signs });
  }

  /** Sets the signs to write with. */
  setDecimalFormatSymbols(symbols: DecimalFormatSymbols): void {
    this.signs = symbols?.signs ?? this.signs;
  }

  /** Sets whether a whole number ends in a point. */
  setDecimalSeparatorAlwaysShown(isShown: boolean): void {
    this.layout.alwaysShowsPoint = isShown;
  }

  /**
   * Sets how many digits make a group.
   * @throws IllegalArgumentException unless it is from 0 to 127
   */
  setGroupingSize(size: number): void {
    inJavasWords(`newValue is out of valid range. value: ${size}`, () =>
      checkInt('DecimalFormat.setGroupingSize', 'size', size, 0, 127),
    );
    this.layout.groupSize = size;
  }
}

function exactValueOf(number: unknown): BigDecimal {
  if (number instanceof BigDecimal) return number;
  if (typeof number === 'bigint' || number instanceof BigInteger) return new BigDecimal(number);
  const error = new IllegalArgumentException(
    `NumberFormat.format: it needs a number, but was given ${describe(number)}.`,
  );
  throw withJavaMessage(error, 'Cannot format given Object as a Number');
}

function checkedCount(name: string, count: number): number {
  checkInt(`NumberFormat.${name}`, 'count', count);
  return Math.max(count, 0);
}

/** Those whose text under a key is the longest. */
function longest<K extends string, T extends Record<K, string>>(choices: T[], key: K): T[] {
  return choices.filter((choice) => choices.every((other) => other[key].length <= choice[key].length));
}
