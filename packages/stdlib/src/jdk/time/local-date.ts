// Dates, and dates with times. Each can be made from the other.
import { IllegalArgumentException } from '../../java/exceptions.js';
import { notNull } from '../../java/runtime-checks.js';
import { wallClock } from '../dates/zone.js';
import { LongStream, type Stream } from '../streams/index.js';
import {
  type CivilDate,
  DAY_MS,
  dateOf,
  dayNumber,
  floorMod,
  isLeap,
  monthLength,
  padded,
} from './calendar-math.js';
import { Dated } from './dated.js';
import { Month } from './enums.js';
import { checkDayOfYear, checkedField, DAY, divided, exactLong, type Whole } from './fields.js';
import { DateTimeFormatter } from './formatter.js';
import { LocalTime } from './local-time.js';
import { Period } from './period.js';
import {
  ChronoUnit,
  checkedUnit,
  type Parts,
  refuseConversion,
  refuseUnit,
  type Temporal,
} from './temporal.js';

/**
 * A date, with no time or zone, as `java.time.LocalDate`. A date that does not exist throws `DateTimeException`.
 *
 * ```ts
 * const due = LocalDate.of(2024, 2, 27).plusDays(3);
 * StdOut.println(`${due} is a ${due.getDayOfWeek()}`); // 2024-03-01 is a FRIDAY
 * ```
 */
export class LocalDate extends Dated {
  /** 1 January 1970. */
  static readonly EPOCH: LocalDate = new LocalDate(1970, 1, 1);
  /** The earliest date. */
  static readonly MIN: LocalDate = new LocalDate(-999_999_999, 1, 1);
  /** The latest date. */
  static readonly MAX: LocalDate = new LocalDate(999_999_999, 12, 31);

  /** The date with these parts. January is 1. */
  static of(year: number, month: number | Month, day: number): LocalDate {
    return new LocalDate(year, month instanceof Month ? month.getValue() : notNull(month), day);
  }

  /** A day of a year, from 1. */
  static ofYearDay(year: number, day: number): LocalDate {
    checkDayOfYear(year, day);
    return LocalDate.ofEpochDay(dayNumber(year, 1, day));
  }

  /** The date that is some days after 1 January 1970. */
  static ofEpochDay(days: Whole): LocalDate {
    return new LocalDate(...dateOf(checkedField('EpochDay', days)));
  }

  /** Today. */
  static now(): LocalDate {
    return LocalDateTime.now().toLocalDate();
  }

  /**
   * The date that some text spells, as in `2024-03-01` unless a formatter is given.
   * @throws DateTimeParseException if it spells none
   */
  static parse(text: string, formatter: DateTimeFormatter = DateTimeFormatter.ISO_LOCAL_DATE): LocalDate {
    return new LocalDate(...notNull(formatter).read(text, 'LocalDate').date);
  }

  /** The date of a date and time. */
  static from(value: Temporal): LocalDate {
    return new LocalDate(...(notNull(value).parts().date ?? refuseConversion('LocalDate', value)));
  }

  /** Whether its year has a 29 February. */
  isLeapYear(): boolean {
    return isLeap(this.year);
  }

  /** How many days its month has. */
  lengthOfMonth(): number {
    return monthLength(this.month, this.isLeapYear());
  }

  /** How many days its year has. */
  lengthOfYear(): number {
    return this.isLeapYear() ? 366 : 365;
  }

  /** The days since 1 January 1970. */
  toEpochDay(): bigint {
    return BigInt(this.epochDay());
  }

  /** This date at a time. */
  atTime(...time: [time: LocalTime] | Parameters<typeof LocalTime.of>): LocalDateTime {
    return LocalDateTime.of(this, time.length === 1 ? time[0] : LocalTime.of(...time));
  }

  /** This date at midnight. */
  atStartOfDay(): LocalDateTime {
    return this.atTime(LocalTime.MIDNIGHT);
  }

  /** Each day from this date up to but not including another. */
  datesUntil(end: LocalDate): Stream<LocalDate> {
    const days = notNull(end).toEpochDay() - this.toEpochDay();
    if (days < 0n) throw new IllegalArgumentException(`${end} < ${this}`);
    return LongStream.range(0, days).mapToObj((count) => this.plusDays(count));
  }

  /** The years, months and days from this date to another. */
  until(end: LocalDate): Period;
  /** How many whole units there are from this date to another. */
  until(end: Temporal, unit: ChronoUnit): bigint;
  until(given: Temporal, unit?: ChronoUnit): Period | bigint {
    const end = LocalDate.from(given);
    if (unit === undefined) return Period.between(this, end);
    if (checkedUnit(unit).months === 0n)
      return unit.nanos < DAY ? refuseUnit(unit) : (end.position() - this.position()) / unit.nanos;
    const months = 12 * (end.year - this.year) + end.month - this.month;
    const shortfall = Math.sign(end.day - this.day) === -Math.sign(months) ? Math.sign(months) : 0;
    return BigInt(months - shortfall) / unit.months;
  }

  /** Negative, zero or positive as it comes before, with or after the other. */
  compareTo(other: LocalDate): number {
    return this.year - notNull(other).year || this.month - other.month || this.day - other.day;
  }

  /** A number that equal dates share. */
  hashCode(): number {
    return (this.year & -2048) ^ ((this.year << 11) + (this.month << 6) + this.day);
  }

  /** As Java prints it: `2024-03-01`. */
  override toString(): string {
    return `${this.year > 9999 ? '+' : ''}${padded(this.year, 4)}-${padded(this.month, 2)}-${padded(this.day, 2)}`;
  }

  /** @internal */
  position(): bigint {
    return this.toEpochDay() * DAY;
  }

  /** @internal */
  parts(): Parts {
    return { date: [this.year, this.month, this.day] };
  }

  /** @internal */
  protected on(date: CivilDate): this {
    return new LocalDate(...date) as this;
  }
}

/** A date with a time of day, and no zone, as `java.time.LocalDateTime`. */
export class LocalDateTime extends Dated {
  private constructor(
    date: CivilDate,
    private readonly time: LocalTime,
  ) {
    super(...date);
  }

  /** A date at a time. */
  static of(date: LocalDate, time: LocalTime): LocalDateTime;
  /**
   * The date and time with these parts. January is 1.
   * @throws DateTimeException if there is none
   */
  static of(
    year: number,
    month: number | Month,
    day: number,
    hour: number,
    minute: number,
    second?: number,
    nano?: number,
  ): LocalDateTime;
  static of(
    ...given: [LocalDate, LocalTime] | [number, number | Month, number, number, number, number?, number?]
  ): LocalDateTime {
    if (given.length === 2)
      return new LocalDateTime(notNull(given[0]).parts().date as CivilDate, notNull(given[1]));
    const [year, month, day, ...time] = given;
    return LocalDate.of(year, month, day).atTime(...time);
  }

  /** The date and time now, to the millisecond. */
  static now(): LocalDateTime {
    const wall = wallClock();
    return new LocalDateTime(
      dateOf(Math.floor(wall / DAY_MS)),
      LocalTime.ofNanoOfDay(floorMod(wall, DAY_MS) * 1e6),
    );
  }

  /**
   * The date and time that some text spells, as in `2024-03-01T14:30` unless a formatter is given.
   * @throws DateTimeParseException if it spells none
   */
  static parse(
    text: string,
    formatter: DateTimeFormatter = DateTimeFormatter.ISO_LOCAL_DATE_TIME,
  ): LocalDateTime {
    const { date, nanoOfDay } = notNull(formatter).read(text, 'LocalDateTime');
    return new LocalDateTime(date, LocalTime.ofNanoOfDay(nanoOfDay));
  }

  /** The date. */
  toLocalDate(): LocalDate {
    return LocalDate.from(this);
  }

  /** The time. */
  toLocalTime(): LocalTime {
    return this.time;
  }

  /** The hour, from 0 to 23. */
  getHour(): number {
    return this.time.getHour();
  }

  /** The minute, from 0 to 59. */
  getMinute(): number {
    return this.time.getMinute();
  }

  /** The second, from 0 to 59. */
  getSecond(): number {
    return this.time.getSecond();
  }

  /** The nanosecond within the second. */
  getNano(): number {
    return this.time.getNano();
  }

  /** The same with another hour. */
  withHour(hour: number): LocalDateTime {
    return this.toLocalDate().atTime(this.time.withHour(hour));
  }

  /** The same with another minute. */
  withMinute(minute: number): LocalDateTime {
    return this.toLocalDate().atTime(this.time.withMinute(minute));
  }

  /** The same with another second. */
  withSecond(second: number): LocalDateTime {
    return this.toLocalDate().atTime(this.time.withSecond(second));
  }

  /** The same with another nanosecond within the second. */
  withNano(nano: number): LocalDateTime {
    return this.toLocalDate().atTime(this.time.withNano(nano));
  }

  /** Some hours later. */
  plusHours(count: Whole): this {
    return this.plus(count, ChronoUnit.HOURS);
  }

  /** Some hours earlier. */
  minusHours(count: Whole): this {
    return this.minus(count, ChronoUnit.HOURS);
  }

  /** Some minutes later. */
  plusMinutes(count: Whole): this {
    return this.plus(count, ChronoUnit.MINUTES);
  }

  /** Some minutes earlier. */
  minusMinutes(count: Whole): this {
    return this.minus(count, ChronoUnit.MINUTES);
  }

  /** Some seconds later. */
  plusSeconds(count: Whole): this {
    return this.plus(count, ChronoUnit.SECONDS);
  }

  /** Some seconds earlier. */
  minusSeconds(count: Whole): this {
    return this.minus(count, ChronoUnit.SECONDS);
  }

  /** Some nanoseconds later. */
  plusNanos(count: Whole): this {
    return this.plus(count, ChronoUnit.NANOS);
  }

  /** Some nanoseconds earlier. */
  minusNanos(count: Whole): this {
    return this.minus(count, ChronoUnit.NANOS);
  }

  /** The same with everything smaller than a unit left out. */
  truncatedTo(unit: ChronoUnit): LocalDateTime {
    return this.toLocalDate().atTime(this.time.truncatedTo(unit));
  }

  until(end: Temporal, unit: ChronoUnit): bigint {
    if (!(notNull(end) instanceof LocalDateTime)) refuseConversion('LocalDateTime', end);
    const nanos = end.position() - this.position();
    if (checkedUnit(unit).months === 0n) return exactLong(nanos / unit.nanos);
    // The last day does not count until its time has come.
    const way = nanos < 0n ? -1 : 1;
    const isShort = LocalTime.from(end).compareTo(this.time) === -way;
    return this.toLocalDate().until(LocalDate.from(end).minusDays(isShort ? way : 0), unit);
  }

  /** Negative, zero or positive as it comes before, with or after the other. */
  compareTo(other: LocalDateTime): number {
    return this.toLocalDate().compareTo(notNull(other).toLocalDate()) || this.time.compareTo(other.time);
  }

  /** A number that equal ones share. */
  hashCode(): number {
    return this.toLocalDate().hashCode() ^ this.time.hashCode();
  }

  /** As Java prints it: `2024-03-01T14:30`. */
  override toString(): string {
    return `${this.toLocalDate()}T${this.time}`;
  }

  /** @internal */
  position(): bigint {
    return BigInt(this.epochDay()) * DAY + this.time.position();
  }

  /** @internal */
  parts(): Parts {
    return { date: [this.year, this.month, this.day], ...this.time.parts() };
  }

  /** @internal */
  protected on(date: CivilDate): this {
    return new LocalDateTime(date, this.time) as this;
  }

  /** @internal */
  protected override shifted(count: bigint, unit: ChronoUnit): this {
    if (unit.months > 0n || unit.nanos >= DAY) return super.shifted(count, unit);
    // Java counts each 256 half days as one day.
    const added = unit === ChronoUnit.HALF_DAYS ? 2n * (count / 256n) + (count % 256n) : count;
    const [days, nanos] = divided(this.time.position() + added * unit.nanos, DAY);
    return this.toLocalDate().plusDays(days).atTime(LocalTime.ofNanoOfDay(nanos)) as this;
  }
}
