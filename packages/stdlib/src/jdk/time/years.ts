// A year, and a month of a year.
import { notNull } from '../../java/runtime-checks.js';
import { isLeap, padded } from './calendar-math.js';
import type { Month } from './enums.js';
import { amountOf, checkedField, type Whole } from './fields.js';
import { LocalDate } from './local-date.js';

/** A year, as `java.time.Year`. */
export class Year {
  private constructor(private readonly year: number) {}

  /** The year with a number. */
  static of(year: number): Year {
    return new Year(checkedField('Year', year));
  }

  /** This year. */
  static now(): Year {
    return new Year(LocalDate.now().getYear());
  }

  /** Whether the year with a number has a 29 February. */
  static isLeap(year: Whole): boolean {
    return isLeap(Number(amountOf(year) % 400n));
  }

  /** Whether it has a 29 February. */
  isLeap(): boolean {
    return isLeap(this.year);
  }

  /** Its number. */
  getValue(): number {
    return this.year;
  }

  /** How many days it has. */
  length(): number {
    return this.isLeap() ? 366 : 365;
  }

  /** Negative, zero or positive as it comes before, with or after the other. */
  compareTo(other: Year): number {
    return this.year - notNull(other).year;
  }

  /** Whether the other is the same year. */
  equals(other: unknown): boolean {
    return other instanceof Year && other.year === this.year;
  }

  /** Its number. */
  hashCode(): number {
    return this.year;
  }

  /** Its number, as text. */
  toString(): string {
    return String(this.year);
  }
}

/** A month of a year, as `java.time.YearMonth`. */
export class YearMonth {
  private constructor(private readonly first: LocalDate) {}

  /** A month of a year. January is 1. */
  static of(year: number, month: number | Month): YearMonth {
    return new YearMonth(LocalDate.of(year, month, 1));
  }

  /** This month. */
  static now(): YearMonth {
    return new YearMonth(LocalDate.now().withDayOfMonth(1));
  }

  /** The year. */
  getYear(): number {
    return this.first.getYear();
  }

  /** The month. */
  getMonth(): Month {
    return this.first.getMonth();
  }

  /** The month, from 1 to 12. */
  getMonthValue(): number {
    return this.first.getMonthValue();
  }

  /** How many days it has. */
  lengthOfMonth(): number {
    return this.first.lengthOfMonth();
  }

  /** Whether its year has a 29 February. */
  isLeapYear(): boolean {
    return this.first.isLeapYear();
  }

  /** One of its days, from 1. */
  atDay(day: number): LocalDate {
    return this.first.withDayOfMonth(day);
  }

  /** Its last day. */
  atEndOfMonth(): LocalDate {
    return this.atDay(this.lengthOfMonth());
  }

  /** Some months later. */
  plusMonths(count: Whole): YearMonth {
    return new YearMonth(this.first.plusMonths(count));
  }

  /** Some months earlier. */
  minusMonths(count: Whole): YearMonth {
    return new YearMonth(this.first.minusMonths(count));
  }

  /** Negative, zero or positive as it comes before, with or after the other. */
  compareTo(other: YearMonth): number {
    return this.first.compareTo(notNull(other).first);
  }

  /** Whether the other is the same month of the same year. */
  equals(other: unknown): boolean {
    return other instanceof YearMonth && other.first.equals(this.first);
  }

  /** A number that equal months share. */
  hashCode(): number {
    return this.getYear() ^ (this.getMonthValue() << 27);
  }

  /** As Java prints it: `2024-03`. */
  toString(): string {
    return `${padded(this.getYear(), 4)}-${padded(this.getMonthValue(), 2)}`;
  }
}
