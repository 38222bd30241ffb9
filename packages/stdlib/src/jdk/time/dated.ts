import { notNull } from '../../java/runtime-checks.js';
import { type CivilDate, dateOf, dayNumber, isLeap, monthLength, weekdayOf } from './calendar-math.js';
import { DayOfWeek, Month } from './enums.js';
import { checkDate, checkDayOfYear, checkedField, DAY, divided, exactLong, type Whole } from './fields.js';
import type { DateTimeFormatter } from './formatter.js';
import { ChronoUnit, refuseUnit, Temporal } from './temporal.js';

/** A rule that leads from one date to another. {@link TemporalAdjusters} makes them. */
export interface TemporalAdjuster {
  /** The date that the rule leads to. */
  adjustInto<T extends Dated>(date: T): T;
}

/** What {@link LocalDate} and {@link LocalDateTime} share. A month that is too short for a day gives its last day. */
export abstract class Dated extends Temporal {
  /** @internal */
  protected constructor(
    protected readonly year: number,
    protected readonly month: number,
    protected readonly day: number,
  ) {
    super();
    checkDate(year, month, day);
  }

  /** The year. */
  getYear(): number {
    return this.year;
  }

  /** The month. */
  getMonth(): Month {
    return Month.of(this.month);
  }

  /** The month, from 1 to 12. */
  getMonthValue(): number {
    return this.month;
  }

  /** The day of the month, from 1. */
  getDayOfMonth(): number {
    return this.day;
  }

  /** The day of the year, from 1. */
  getDayOfYear(): number {
    return this.epochDay() - dayNumber(this.year, 1, 0);
  }

  /** The day of the week. */
  getDayOfWeek(): DayOfWeek {
    return DayOfWeek.of(weekdayOf(this.epochDay()));
  }

  /** The same in another year. */
  withYear(year: number): this {
    return this.#inMonth(checkedField('Year', year), this.month);
  }

  /** The same in another month. */
  withMonth(month: number): this {
    return this.#inMonth(this.year, checkedField('MonthOfYear', month));
  }

  /** The same on another day of the month. */
  withDayOfMonth(day: number): this {
    return this.on([this.year, this.month, day]);
  }

  /** The same on another day of the year. */
  withDayOfYear(day: number): this {
    checkDayOfYear(this.year, day);
    return this.on(dateOf(dayNumber(this.year, 1, day)));
  }

  /** The date that a rule leads to. A day stands for that day of this week, and a month for that month of this year. */
  with(rule: TemporalAdjuster | DayOfWeek | Month): this {
    if (rule instanceof DayOfWeek) return this.plusDays(rule.ordinal() - this.getDayOfWeek().ordinal());
    return rule instanceof Month ? this.withMonth(rule.getValue()) : notNull(rule).adjustInto(this);
  }

  /** Some days later. */
  plusDays(count: Whole): this {
    return this.plus(count, ChronoUnit.DAYS);
  }

  /** Some days earlier. */
  minusDays(count: Whole): this {
    return this.minus(count, ChronoUnit.DAYS);
  }

  /** Some weeks later. */
  plusWeeks(count: Whole): this {
    return this.plus(count, ChronoUnit.WEEKS);
  }

  /** Some weeks earlier. */
  minusWeeks(count: Whole): this {
    return this.minus(count, ChronoUnit.WEEKS);
  }

  /** Some months later. */
  plusMonths(count: Whole): this {
    return this.plus(count, ChronoUnit.MONTHS);
  }

  /** Some months earlier. */
  minusMonths(count: Whole): this {
    return this.minus(count, ChronoUnit.MONTHS);
  }

  /** Some years later. */
  plusYears(count: Whole): this {
    return this.plus(count, ChronoUnit.YEARS);
  }

  /** Some years earlier. */
  minusYears(count: Whole): this {
    return this.minus(count, ChronoUnit.YEARS);
  }

  /** Whether it is at the same point as another. */
  isEqual(other: this): boolean {
    return this.equals(notNull(other));
  }

  /** The text that a formatter makes of it. */
  format(formatter: DateTimeFormatter): string {
    return notNull(formatter).format(this);
  }

  /** @internal */
  protected abstract on(date: CivilDate): this;

  /** @internal */
  protected epochDay(): number {
    return dayNumber(this.year, this.month, this.day);
  }

  /** @internal */
  protected shifted(count: bigint, unit: ChronoUnit): this {
    if (unit.months === 0n) {
      const days = unit.nanos < DAY ? refuseUnit(unit) : exactLong(count * (unit.nanos / DAY));
      return this.on(dateOf(checkedField('EpochDay', exactLong(BigInt(this.epochDay()) + days))));
    }
    const [years, month] = divided(BigInt(this.month - 1) + count * unit.months, 12n);
    const year = BigInt.asIntN(64, BigInt(this.year) + (unit.months > 12n ? exactLong(years) : years));
    return this.#inMonth(checkedField('Year', year), Number(month) + 1);
  }

  #inMonth(year: number, month: number): this {
    return this.on([year, month, Math.min(this.day, monthLength(month, isLeap(year)))]);
  }
}
