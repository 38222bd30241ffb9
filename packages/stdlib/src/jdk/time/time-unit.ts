import { Thread } from '../../io/jdk/system.js';
import { checkedLong } from '../../java/checks.js';
import { Enum } from '../../java/enum.js';
import { Long } from '../../java/numbers/long.js';
import type { Whole } from './fields.js';

/** A unit in which to wait or to count time, as in `TimeUnit.SECONDS.toMillis(3)`. Results are rounded towards 0. */
export class TimeUnit extends Enum {
  /** Its name in Java. */
  static readonly javaName = 'java.util.concurrent.TimeUnit';
  /** A thousandth of a microsecond. */
  static readonly NANOSECONDS: TimeUnit = new TimeUnit(1);
  /** A thousandth of a millisecond. */
  static readonly MICROSECONDS: TimeUnit = new TimeUnit(1e3);
  /** A thousandth of a second. */
  static readonly MILLISECONDS: TimeUnit = new TimeUnit(1e6);
  /** A second. */
  static readonly SECONDS: TimeUnit = new TimeUnit(1e9);
  /** 60 seconds. */
  static readonly MINUTES: TimeUnit = new TimeUnit(60e9);
  /** 60 minutes. */
  static readonly HOURS: TimeUnit = new TimeUnit(3600e9);
  /** 24 hours. */
  static readonly DAYS: TimeUnit = new TimeUnit(86_400e9);
  readonly #nanoseconds: bigint;

  private constructor(nanoseconds: number) {
    super();
    this.#nanoseconds = BigInt(nanoseconds);
  }

  /** So many of another unit, in this one. A result that is too large becomes the furthest long. */
  convert(count: Whole, unit: TimeUnit): bigint {
    const exact = (checkedLong('TimeUnit.convert', 'count', count) * unit.#nanoseconds) / this.#nanoseconds;
    if (BigInt.asIntN(64, exact) === exact) return exact;
    return exact < 0n ? Long.MIN_VALUE : Long.MAX_VALUE;
  }

  /** So many of this unit, in nanoseconds. */
  toNanos(count: Whole): bigint {
    return TimeUnit.NANOSECONDS.convert(count, this);
  }

  /** So many of this unit, in microseconds. */
  toMicros(count: Whole): bigint {
    return TimeUnit.MICROSECONDS.convert(count, this);
  }

  /** So many of this unit, in milliseconds. */
  toMillis(count: Whole): bigint {
    return TimeUnit.MILLISECONDS.convert(count, this);
  }

  /** So many of this unit, in seconds. */
  toSeconds(count: Whole): bigint {
    return TimeUnit.SECONDS.convert(count, this);
  }

  /** So many of this unit, in minutes. */
  toMinutes(count: Whole): bigint {
    return TimeUnit.MINUTES.convert(count, this);
  }

  /** So many of this unit, in hours. */
  toHours(count: Whole): bigint {
    return TimeUnit.HOURS.convert(count, this);
  }

  /** So many of this unit, in days. */
  toDays(count: Whole): bigint {
    return TimeUnit.DAYS.convert(count, this);
  }

  /** Waits for so many of this unit, if that is more than none. */
  sleep(count: Whole): void {
    if (count > 0) Thread.sleep(this.toMillis(count));
  }
}
