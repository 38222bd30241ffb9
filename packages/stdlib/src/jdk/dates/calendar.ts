import { System } from '../../io/jdk/system.js';
import { checkedLong, checkInt } from '../../java/checks.js';
import { compare } from '../../java/equality.js';
import { ArrayIndexOutOfBoundsException, IllegalArgumentException } from '../../java/exceptions.js';
import { notNull, outOfBounds } from '../../java/runtime-checks.js';
import { DAY_MS, floorMod, isLeap } from '../time/calendar-math.js';
import {
  type CalendarFields,
  dayOf,
  FIELD_NAMES,
  type FieldName,
  fieldsAt,
  momentOf,
  resolve,
  signedYear,
} from './calendar-fields.js';
import { JavaDate } from './java-date.js';

/** What adding 1 to a field adds, in days or in milliseconds. */
const DAYS: Partial<CalendarFields> = {
  WEEK_OF_YEAR: 7,
  WEEK_OF_MONTH: 7,
  DAY_OF_WEEK_IN_MONTH: 7,
  DAY_OF_MONTH: 1,
  DAY_OF_YEAR: 1,
  DAY_OF_WEEK: 1,
  AM_PM: 0.5,
};
const MILLIS: Partial<CalendarFields> = {
  HOUR: 3_600_000,
  HOUR_OF_DAY: 3_600_000,
  MINUTE: 60_000,
  SECOND: 1000,
  MILLISECOND: 1,
};
const HIGHEST: Partial<CalendarFields> = {
  ERA: 1,
  YEAR: 292_278_994,
  MONTH: 11,
  DAY_OF_WEEK: 7,
  AM_PM: 1,
  HOUR: 11,
  HOUR_OF_DAY: 23,
  MINUTE: 59,
  SECOND: 59,
  MILLISECOND: 999,
};

/**
 * A moment that is read and changed by its fields, in the computer's time zone, as `java.util.Calendar`. Weeks start on
 * Sunday. A field that is set out of range carries over, so that 32 January is 1 February.
 *
 * ```ts
 * const day = new GregorianCalendar(2024, Calendar.FEBRUARY, 27);
 * day.add(Calendar.DATE, 3);
 * StdOut.println(day.get(Calendar.MONTH)); // 2
 * ```
 */
export abstract class Calendar {
  /** A field: 1 for AD, and 0 for BC. */
  static readonly ERA: number = 0;
  /** A field: the year. */
  static readonly YEAR: number = 1;
  /** A field: the month, from 0 for January. */
  static readonly MONTH: number = 2;
  /** A field: the week of the year. */
  static readonly WEEK_OF_YEAR: number = 3;
  /** A field: the week of the month. */
  static readonly WEEK_OF_MONTH: number = 4;
  /** A field: the day of the month. */
  static readonly DATE: number = 5;
  /** A field: the day of the month. */
  static readonly DAY_OF_MONTH: number = 5;
  /** A field: the day of the year. */
  static readonly DAY_OF_YEAR: number = 6;
  /** A field: the day of the week, from 1 for Sunday. */
  static readonly DAY_OF_WEEK: number = 7;
  /** A field: 2 for the second Monday of a month, and so on. */
  static readonly DAY_OF_WEEK_IN_MONTH: number = 8;
  /** A field: `AM` or `PM`. */
  static readonly AM_PM: number = 9;
  /** A field: the hour, from 0 to 11. */
  static readonly HOUR: number = 10;
  /** A field: the hour, from 0 to 23. */
  static readonly HOUR_OF_DAY: number = 11;
  /** A field: the minute. */
  static readonly MINUTE: number = 12;
  /** A field: the second. */
  static readonly SECOND: number = 13;
  /** A field: the millisecond. */
  static readonly MILLISECOND: number = 14;
  /** A value of `DAY_OF_WEEK`. */
  static readonly SUNDAY: number = 1;
  /** A value of `DAY_OF_WEEK`. */
  static readonly MONDAY: number = 2;
  /** A value of `DAY_OF_WEEK`. */
  static readonly TUESDAY: number = 3;
  /** A value of `DAY_OF_WEEK`. */
  static readonly WEDNESDAY: number = 4;
  /** A value of `DAY_OF_WEEK`. */
  static readonly THURSDAY: number = 5;
  /** A value of `DAY_OF_WEEK`. */
  static readonly FRIDAY: number = 6;
  /** A value of `DAY_OF_WEEK`. */
  static readonly SATURDAY: number = 7;
  /** A value of `MONTH`. */
  static readonly JANUARY: number = 0;
  /** A value of `MONTH`. */
  static readonly FEBRUARY: number = 1;
  /** A value of `MONTH`. */
  static readonly MARCH: number = 2;
  /** A value of `MONTH`. */
  static readonly APRIL: number = 3;
  /** A value of `MONTH`. */
  static readonly MAY: number = 4;
  /** A value of `MONTH`. */
  static readonly JUNE: number = 5;
  /** A value of `MONTH`. */
  static readonly JULY: number = 6;
  /** A value of `MONTH`. */
  static readonly AUGUST: number = 7;
  /** A value of `MONTH`. */
  static readonly SEPTEMBER: number = 8;
  /** A value of `MONTH`. */
  static readonly OCTOBER: number = 9;
  /** A value of `MONTH`. */
  static readonly NOVEMBER: number = 10;
  /** A value of `MONTH`. */
  static readonly DECEMBER: number = 11;
  /** Before noon. */
  static readonly AM: number = 0;
  /** From noon on. */
  static readonly PM: number = 1;

  /** It is undefined after `clear`. */
  #time: bigint | undefined = BigInt(System.currentTimeMillis());
  /** What has been set since the time was last worked out, from the oldest to the newest. */
  #changes = new Map<FieldName, number>();
  #isLenient = true;

  /** A calendar at this moment. */
  static getInstance(): Calendar {
    return new GregorianCalendar();
  }

  /** The value of a field, such as `Calendar.YEAR`. */
  get(field: number): number {
    return this.#fields()[nameOf(field)];
  }

  /** Sets a field. */
  set(field: number, value: number): void;
  /** Sets the date, and perhaps the time. January is 0. */
  set(year: number, month: number, day: number, hour?: number, minute?: number, second?: number): void;
  set(...values: number[]): void {
    const parts: FieldName[] = ['YEAR', 'MONTH', 'DAY_OF_MONTH', 'HOUR_OF_DAY', 'MINUTE', 'SECOND'];
    if (values.length === 2) this.#change(nameOf(values[0]), values[1]);
    else for (const [i, value] of values.entries()) this.#change(parts[i], value);
  }

  /** Adds to a field, or takes from it. A month that is too short for the day gives its last day. */
  add(field: number, amount: number): void {
    checkInt('Calendar.add', 'amount', amount);
    if (amount === 0) return;
    const name = FIELD_NAMES[field];
    if (name === undefined || name.endsWith('OFFSET')) throw new IllegalArgumentException();
    const fields = this.#fields();
    const [year, days, millis] = [signedYear(fields), DAYS[name], MILLIS[name]];
    const clock =
      ((60 * fields.HOUR_OF_DAY + fields.MINUTE) * 60 + fields.SECOND) * 1000 + fields.MILLISECOND;
    if (millis) this.setTimeInMillis(this.getTimeInMillis() + BigInt(amount) * BigInt(millis));
    else if (days)
      this.setTimeInMillis(
        momentOf(dayOf(year, fields.MONTH, fields.DAY_OF_MONTH), clock + amount * days * DAY_MS),
      );
    else if (name === 'ERA') this.#change(name, Number(fields.ERA + amount > 0));
    else {
      const month = fields.MONTH + (name === 'YEAR' ? 12 * amount : amount);
      const [newYear, length] = [
        year + Math.floor(month / 12),
        dayOf(year, month + 1, 1) - dayOf(year, month, 1),
      ];
      if (newYear > 0 !== year > 0) this.#change('ERA', Number(newYear > 0));
      if (newYear !== year) this.#change('YEAR', newYear > 0 ? newYear : 1 - newYear);
      if (name === 'MONTH') this.#change('MONTH', floorMod(month, 12));
      if (fields.DAY_OF_MONTH > length) this.#change('DAY_OF_MONTH', length);
    }
  }

  /** The greatest value that a field can have, in this month or this year. */
  getActualMaximum(field: number): number {
    const name = nameOf(field);
    const copy = this.clone();
    copy.setLenient(true);
    const fields = copy.#fields();
    const year = signedYear(fields);
    const [nextMonth, nextYear] = [dayOf(year, fields.MONTH + 1, 1), dayOf(year + 1, 0, 1)];
    const at = (day: number) => fieldsAt(momentOf(day, DAY_MS / 2))[name];
    if (name === 'DAY_OF_WEEK_IN_MONTH') {
      const left = nextMonth - 1 - dayOf(year, fields.MONTH, fields.DAY_OF_MONTH);
      return fields[name] + Math.floor(left / 7);
    }
    if (name === 'WEEK_OF_YEAR') return Math.max(at(nextYear - 1), at(nextYear - 8));
    return HIGHEST[name] ?? at((name === 'DAY_OF_YEAR' ? nextYear : nextMonth) - 1);
  }

  /** Forgets every field. What is not set again is as at the start of 1970. */
  clear(): void {
    this.#time = undefined;
    this.#changes.clear();
  }

  /** The moment. */
  getTime(): JavaDate {
    return new JavaDate(this.getTimeInMillis());
  }

  /** Moves it to a moment. */
  setTime(date: JavaDate): void {
    this.setTimeInMillis(notNull(date).getTime());
  }

  /**
   * The milliseconds since the start of 1970.
   * @throws IllegalArgumentException if it is not lenient, and a field was set out of range
   */
  getTimeInMillis(): bigint {
    if (this.#time !== undefined && this.#changes.size === 0) return this.#time;
    const time = resolve(this.#changes, this.#time === undefined ? undefined : fieldsAt(this.#time));
    const fields = fieldsAt(time, this.#changes.get('ZONE_OFFSET'));
    const isWrong = (name: FieldName) =>
      !name.endsWith('OFFSET') && (this.#changes.get(name) ?? fields[name]) !== fields[name];
    const wrong = this.#isLenient ? undefined : FIELD_NAMES.find(isWrong);
    if (wrong) throw new IllegalArgumentException(wrong);
    this.setTimeInMillis(time);
    return time;
  }

  /** Moves it to some milliseconds after the start of 1970. */
  setTimeInMillis(milliseconds: number | bigint): void {
    this.#time = checkedLong('Calendar.setTimeInMillis', 'milliseconds', milliseconds);
    this.#changes.clear();
  }

  /** Sets whether a field that is out of range carries over. If not, it is an error. */
  setLenient(isLenient: boolean): void {
    this.#isLenient = isLenient;
  }

  /** Whether the other is a calendar at a later moment. */
  before(other: unknown): boolean {
    return other instanceof Calendar && this.compareTo(other) < 0;
  }

  /** Whether the other is a calendar at an earlier moment. */
  after(other: unknown): boolean {
    return other instanceof Calendar && this.compareTo(other) > 0;
  }

  /** -1, 0 or 1, as it comes before, with or after the other. */
  compareTo(other: Calendar): number {
    return compare(this.clone().getTimeInMillis(), notNull(other).clone().getTimeInMillis());
  }

  /** Whether the other is a calendar at the same moment. */
  equals(other: unknown): boolean {
    return other instanceof Calendar && other.#isLenient === this.#isLenient && this.compareTo(other) === 0;
  }

  /** A number that equal calendars share. */
  hashCode(): number {
    return this.clone().getTime().hashCode();
  }

  /** A copy. */
  clone(): Calendar {
    const copy: Calendar = new GregorianCalendar();
    [copy.#time, copy.#changes, copy.#isLenient] = [this.#time, new Map(this.#changes), this.#isLenient];
    return copy;
  }

  #fields(): CalendarFields {
    return fieldsAt(this.getTimeInMillis());
  }

  #change(name: FieldName, value: number): void {
    checkInt('Calendar.set', name, value);
    this.#changes.delete(name);
    this.#changes.set(name, value);
  }
}

/** The usual {@link Calendar}, as `java.util.GregorianCalendar`. Until October 1582, it is Julian. */
export class GregorianCalendar extends Calendar {
  /** Its name in Java. */
  static readonly javaName = 'java.util.GregorianCalendar';

  /** A calendar at this moment, or at a date and perhaps a time. January is 0. */
  constructor(
    ...parts: [] | [year: number, month: number, day: number, hour?: number, minute?: number, second?: number]
  ) {
    super();
    if (parts.length === 0) return;
    const [year, month, day, hour = 0, minute = 0, second = 0] = parts;
    this.clear();
    this.set(Calendar.AM_PM, Number(hour >= 12 && hour < 24));
    this.set(Calendar.HOUR, hour < 24 ? hour % 12 : hour);
    this.set(year, month, day, hour, minute, second);
  }

  /** Whether a year has a 29 February. */
  isLeapYear(year: number): boolean {
    return year > 1582 ? isLeap(year) : year % 4 === 0;
  }
}

function nameOf(field: number): FieldName {
  checkInt('Calendar', 'field', field);
  if (field in FIELD_NAMES) return FIELD_NAMES[field];
  throw new ArrayIndexOutOfBoundsException(outOfBounds(field, FIELD_NAMES.length));
}
