import { notNull } from '../../java/runtime-checks.js';
import { amountOf, exactInt, type Whole } from './fields.js';
import type { LocalDate } from './local-date.js';
import { ChronoUnit, type TemporalAmount } from './temporal.js';

/** Some years, months and days, as `java.time.Period`: `Period.between(birthday, today).getYears()` is an age. */
export class Period implements TemporalAmount {
  /** No time at all. */
  static readonly ZERO: Period = new Period(0, 0, 0);

  private constructor(
    private readonly years: number,
    private readonly months: number,
    private readonly days: number,
  ) {}

  /**
   * The period with these parts.
   * @throws ArithmeticException if one is too large for an int
   */
  static of(years: number, months: number, days: number): Period {
    return new Period(exactInt(years), exactInt(months), exactInt(days));
  }

  /** Some years. */
  static ofYears(count: number): Period {
    return Period.of(count, 0, 0);
  }

  /** Some months. */
  static ofMonths(count: number): Period {
    return Period.of(0, count, 0);
  }

  /** Some weeks. */
  static ofWeeks(count: number): Period {
    return Period.of(0, 0, 7 * count);
  }

  /** Some days. */
  static ofDays(count: number): Period {
    return Period.of(0, 0, count);
  }

  /** The whole years and months from one date to another, and the days that are left. */
  static between(start: LocalDate, end: LocalDate): Period {
    const months = notNull(start).until(end, ChronoUnit.MONTHS);
    // Going back, Java takes the days from the length of the month that it ends in.
    const behind = end.getDayOfMonth() - start.getDayOfMonth();
    const isPartial =
      12 * start.getYear() + start.getMonthValue() + Number(months) !==
      12 * end.getYear() + end.getMonthValue();
    const rest =
      behind > 0 ? behind - end.lengthOfMonth() : start.plusMonths(months).until(end, ChronoUnit.DAYS);
    return Period.of(Number(months / 12n), Number(months % 12n), isPartial ? Number(rest) : behind);
  }

  /** Its years. */
  getYears(): number {
    return this.years;
  }

  /** The same with more years. */
  plusYears(count: Whole): Period {
    return Period.of(this.years + Number(amountOf(count)), this.months, this.days);
  }

  /** The same with fewer years. */
  minusYears(count: Whole): Period {
    return Period.of(this.years - Number(amountOf(count)), this.months, this.days);
  }

  /** Its months. */
  getMonths(): number {
    return this.months;
  }

  /** The same with more months. */
  plusMonths(count: Whole): Period {
    return Period.of(this.years, this.months + Number(amountOf(count)), this.days);
  }

  /** The same with fewer months. */
  minusMonths(count: Whole): Period {
    return Period.of(this.years, this.months - Number(amountOf(count)), this.days);
  }

  /** Its days. */
  getDays(): number {
    return this.days;
  }

  /** The same with more days. */
  plusDays(count: Whole): Period {
    return Period.of(this.years, this.months, this.days + Number(amountOf(count)));
  }

  /** The same with fewer days. */
  minusDays(count: Whole): Period {
    return Period.of(this.years, this.months, this.days - Number(amountOf(count)));
  }

  /** Its years and months, in months. */
  toTotalMonths(): bigint {
    return BigInt(12 * this.years + this.months);
  }

  /** The same with each 12 months turned into a year. */
  normalized(): Period {
    return Period.of(Number(this.toTotalMonths() / 12n), Number(this.toTotalMonths() % 12n), this.days);
  }

  isZero(): boolean {
    return this.equals(Period.ZERO);
  }

  /** Whether any part is negative. */
  isNegative(): boolean {
    return Math.min(this.years, this.months, this.days) < 0;
  }

  /** Whether the other has the same three parts. */
  equals(other: unknown): boolean {
    return other instanceof Period && String(other) === String(this);
  }

  /** A number that equal periods share. */
  hashCode(): number {
    const rotated = (n: number, by: number) => (n << by) | (n >>> (32 - by));
    return (this.years + rotated(this.months, 8) + rotated(this.days, 16)) | 0;
  }

  /** As Java prints it: `P1Y2M3D`. */
  toString(): string {
    const parts = [this.years, this.months, this.days].map((part, i) => (part === 0 ? '' : part + 'YMD'[i]));
    return `P${parts.join('') || '0D'}`;
  }

  /** @internal */
  steps(): Array<[bigint, ChronoUnit]> {
    const steps: Array<[bigint, ChronoUnit]> = [
      this.months === 0 ? [BigInt(this.years), ChronoUnit.YEARS] : [this.toTotalMonths(), ChronoUnit.MONTHS],
      [BigInt(this.days), ChronoUnit.DAYS],
    ];
    return steps.filter(([count]) => count !== 0n);
  }
}
