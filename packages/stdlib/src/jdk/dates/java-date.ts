import { System } from '../../io/jdk/system.js';
import { checkedLong } from '../../java/checks.js';
import { compare, hashCode } from '../../java/equality.js';
import { notNull } from '../../java/runtime-checks.js';
import { DAY_NAMES, MONTH_NAMES, padded } from '../time/calendar-math.js';
import { Instant } from '../time/instant.js';
import { dayOf, fieldsAt, momentOf } from './calendar-fields.js';
import { zoneName } from './zone.js';

/** A moment, to the millisecond, as `java.util.Date`. Its parts and its text are in the computer's time zone. */
export class JavaDate {
  /** Its name in Java. */
  static readonly javaName = 'java.util.Date';
  private time: bigint;

  /** This moment, or some milliseconds after the start of 1970. */
  constructor(milliseconds?: number | bigint);
  /** The moment with these parts. The year counts from 1900, and the month from 0. */
  constructor(year: number, month: number, day: number, hour?: number, minute?: number, second?: number);
  constructor(first: number | bigint = System.currentTimeMillis(), ...parts: Array<number | undefined>) {
    const [month = 0, day = 1, hour = 0, minute = 0, second = 0] = parts;
    this.time =
      parts.length === 0
        ? checkedLong('new JavaDate', 'milliseconds', first)
        : momentOf(
            dayOf((Number(first) + 1900) | 0, month, day),
            ((60 * hour + minute) * 60 + second) * 1000,
          );
  }

  /** The same moment as an instant. */
  static from(instant: Instant): JavaDate {
    return new JavaDate(notNull(instant).toEpochMilli());
  }

  /** The milliseconds since the start of 1970. */
  getTime(): bigint {
    return this.time;
  }

  /** Moves it to some milliseconds after the start of 1970. */
  setTime(milliseconds: number | bigint): void {
    this.time = checkedLong('JavaDate.setTime', 'milliseconds', milliseconds);
  }

  /** The year, less 1900. */
  getYear(): number {
    return fieldsAt(this.time).YEAR - 1900;
  }

  /** The month, from 0 for January. */
  getMonth(): number {
    return fieldsAt(this.time).MONTH;
  }

  /** The day of the month, from 1. */
  getDate(): number {
    return fieldsAt(this.time).DAY_OF_MONTH;
  }

  /** The day of the week, from 0 for Sunday. */
  getDay(): number {
    return fieldsAt(this.time).DAY_OF_WEEK - 1;
  }

  /** The hour, from 0 to 23. */
  getHours(): number {
    return fieldsAt(this.time).HOUR_OF_DAY;
  }

  /** The minute. */
  getMinutes(): number {
    return fieldsAt(this.time).MINUTE;
  }

  /** The second. */
  getSeconds(): number {
    return fieldsAt(this.time).SECOND;
  }

  /** Whether it comes before another. */
  before(other: JavaDate): boolean {
    return this.compareTo(other) < 0;
  }

  /** Whether it comes after another. */
  after(other: JavaDate): boolean {
    return this.compareTo(other) > 0;
  }

  /** -1, 0 or 1, as it comes before, with or after the other. */
  compareTo(other: JavaDate): number {
    return compare(this.time, notNull(other).time);
  }

  /** Whether the other is the same moment. */
  equals(other: unknown): boolean {
    return other instanceof JavaDate && other.time === this.time;
  }

  /** A number that equal dates share. */
  hashCode(): number {
    return hashCode(this.time);
  }

  /** A copy. */
  clone(): JavaDate {
    return new JavaDate(this.time);
  }

  /** The same moment as an instant. */
  toInstant(): Instant {
    return Instant.ofEpochMilli(this.time);
  }

  /** As Java prints it: `Fri Mar 01 14:30:00 EST 2024`. */
  toString(): string {
    const { YEAR, MONTH, DAY_OF_MONTH, DAY_OF_WEEK, HOUR_OF_DAY, MINUTE, SECOND } = fieldsAt(this.time);
    const names = [DAY_NAMES[(DAY_OF_WEEK + 5) % 7], MONTH_NAMES[MONTH]].map((name) => name.slice(0, 3));
    const clock = [HOUR_OF_DAY, MINUTE, SECOND].map((part) => padded(part, 2)).join(':');
    return [...names, padded(DAY_OF_MONTH, 2), clock, zoneName(Number(this.time), false), YEAR].join(' ');
  }
}
