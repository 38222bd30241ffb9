import { hashCode } from '../../java/equality.js';
import { notNull } from '../../java/runtime-checks.js';
import { wallClock } from '../dates/zone.js';
import { DAY_MS, floorMod, padded } from './calendar-math.js';
import { checkedField, DAY, divided, nanoOfDay, type Whole } from './fields.js';
import { DateTimeFormatter } from './formatter.js';
import { ChronoUnit, nanosIn, nanosToKeep, type Parts, refuseConversion, Temporal } from './temporal.js';

/** A time of day, with no date or zone, as `java.time.LocalTime`. Adding to it wraps round at midnight. */
export class LocalTime extends Temporal {
  /** 00:00. */
  static readonly MIDNIGHT: LocalTime = new LocalTime(0);
  /** 12:00. */
  static readonly NOON: LocalTime = new LocalTime(43_200e9);
  /** The earliest, 00:00. */
  static readonly MIN: LocalTime = LocalTime.MIDNIGHT;
  /** The latest, a nanosecond before midnight. */
  static readonly MAX: LocalTime = new LocalTime(86_400e9 - 1);

  private constructor(private readonly nanoOfDay: number) {
    super();
  }

  /**
   * The time with these parts.
   * @throws DateTimeException if one is out of range
   */
  static of(hour: number, minute: number, second = 0, nano = 0): LocalTime {
    return new LocalTime(nanoOfDay(hour, minute, second, nano));
  }

  /** The time that is some seconds after midnight. */
  static ofSecondOfDay(seconds: Whole): LocalTime {
    return new LocalTime(checkedField('SecondOfDay', seconds) * 1e9);
  }

  /** The time that is some nanoseconds after midnight. */
  static ofNanoOfDay(nanos: Whole): LocalTime {
    return new LocalTime(checkedField('NanoOfDay', nanos));
  }

  /** The time now, to the millisecond. */
  static now(): LocalTime {
    return new LocalTime(floorMod(wallClock(), DAY_MS) * 1e6);
  }

  /**
   * The time that some text spells, as in `14:30` unless a formatter is given.
   * @throws DateTimeParseException if it spells none
   */
  static parse(text: string, formatter: DateTimeFormatter = DateTimeFormatter.ISO_LOCAL_TIME): LocalTime {
    return new LocalTime(notNull(formatter).read(text, 'LocalTime').nanoOfDay);
  }

  /** The time of a date and time. */
  static from(value: Temporal): LocalTime {
    return new LocalTime(notNull(value).parts().nanoOfDay ?? refuseConversion('LocalTime', value));
  }

  /** The hour, from 0 to 23. */
  getHour(): number {
    return Math.floor(this.nanoOfDay / 3600e9);
  }

  /** The minute, from 0 to 59. */
  getMinute(): number {
    return Math.floor(this.nanoOfDay / 60e9) % 60;
  }

  /** The second, from 0 to 59. */
  getSecond(): number {
    return this.toSecondOfDay() % 60;
  }

  /** The nanosecond within the second. */
  getNano(): number {
    return this.nanoOfDay % 1e9;
  }

  /** The same time with another hour. */
  withHour(hour: number): LocalTime {
    return LocalTime.of(hour, this.getMinute(), this.getSecond(), this.getNano());
  }

  /** The same time with another minute. */
  withMinute(minute: number): LocalTime {
    return LocalTime.of(this.getHour(), minute, this.getSecond(), this.getNano());
  }

  /** The same time with another second. */
  withSecond(second: number): LocalTime {
    return LocalTime.of(this.getHour(), this.getMinute(), second, this.getNano());
  }

  /** The same time with another nanosecond within the second. */
  withNano(nano: number): LocalTime {
    return LocalTime.of(this.getHour(), this.getMinute(), this.getSecond(), nano);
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

  /** The same time with everything smaller than a unit left out. */
  truncatedTo(unit: ChronoUnit): LocalTime {
    return new LocalTime(this.nanoOfDay - (this.nanoOfDay % Number(nanosToKeep(unit))));
  }

  /** The seconds since midnight. */
  toSecondOfDay(): number {
    return Math.floor(this.nanoOfDay / 1e9);
  }

  /** The nanoseconds since midnight. */
  toNanoOfDay(): bigint {
    return this.position();
  }

  until(end: Temporal, unit: ChronoUnit): bigint {
    return (LocalTime.from(end).position() - this.position()) / nanosIn(unit, DAY / 2n);
  }

  /** The time as a formatter writes it. */
  format(formatter: DateTimeFormatter): string {
    return notNull(formatter).format(this);
  }

  /** Negative, zero or positive as it comes before, with or after the other. */
  compareTo(other: LocalTime): number {
    return Math.sign(this.nanoOfDay - notNull(other).nanoOfDay);
  }

  /** A number that equal times share. */
  hashCode(): number {
    return hashCode(this.position());
  }

  /** As Java prints it: `14:30`, with seconds and their fraction only if there are any. */
  override toString(): string {
    const all = [this.getHour(), this.getMinute(), this.getSecond()].map((part) => padded(part, 2)).join(':');
    return this.nanoOfDay % 60e9 === 0 ? all.slice(0, 5) : all + fractionText(this.getNano());
  }

  /** @internal */
  position(): bigint {
    return BigInt(this.nanoOfDay);
  }

  /** @internal */
  parts(): Parts {
    return { nanoOfDay: this.nanoOfDay };
  }

  /** @internal */
  protected shifted(count: bigint, unit: ChronoUnit): LocalTime {
    return new LocalTime(Number(divided(this.position() + count * nanosIn(unit, DAY / 2n), DAY)[1]));
  }
}

/** A point and three, six or nine digits, or nothing. */
export function fractionText(nanos: number): string {
  return nanos === 0 ? '' : `.${padded(nanos, 9).replace(/(000)+$/, '')}`;
}
