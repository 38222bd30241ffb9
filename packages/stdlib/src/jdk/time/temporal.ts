// What dates, times and instants share, and the units that they are measured in.
import { Enum } from '../../java/enum.js';
import { rejectObject } from '../../java/null-checks.js';
import { notNull } from '../../java/runtime-checks.js';
import type { CivilDate } from './calendar-math.js';
import { DateTimeException, UnsupportedTemporalTypeException } from './exceptions.js';
import { amountOf, DAY, SECOND, type Whole } from './fields.js';

/** A unit of time, as `java.time.temporal.ChronoUnit`: `ChronoUnit.DAYS.between(start, end)`. */
export class ChronoUnit extends Enum {
  /** Its name in Java. */
  static readonly javaName = 'java.time.temporal.ChronoUnit';
  /** Nanoseconds. */
  static readonly NANOS: ChronoUnit = new ChronoUnit(1n);
  /** Microseconds. */
  static readonly MICROS: ChronoUnit = new ChronoUnit(1000n);
  /** Milliseconds. */
  static readonly MILLIS: ChronoUnit = new ChronoUnit(1_000_000n);
  /** Seconds. */
  static readonly SECONDS: ChronoUnit = new ChronoUnit(SECOND);
  /** Minutes. */
  static readonly MINUTES: ChronoUnit = new ChronoUnit(60n * SECOND);
  /** Hours. */
  static readonly HOURS: ChronoUnit = new ChronoUnit(3600n * SECOND);
  /** Halves of a day. */
  static readonly HALF_DAYS: ChronoUnit = new ChronoUnit(DAY / 2n);
  /** Days. */
  static readonly DAYS: ChronoUnit = new ChronoUnit(DAY);
  /** Weeks. */
  static readonly WEEKS: ChronoUnit = new ChronoUnit(7n * DAY);
  /** Months. */
  static readonly MONTHS: ChronoUnit = new ChronoUnit(0n, 1n);
  /** Years. */
  static readonly YEARS: ChronoUnit = new ChronoUnit(0n, 12n);
  /** Tens of years. */
  static readonly DECADES: ChronoUnit = new ChronoUnit(0n, 120n);
  /** Hundreds of years. */
  static readonly CENTURIES: ChronoUnit = new ChronoUnit(0n, 1200n);
  /** Thousands of years. */
  static readonly MILLENNIA: ChronoUnit = new ChronoUnit(0n, 12_000n);

  private constructor(
    /** @internal It is 0 for the units whose length varies. */
    readonly nanos: bigint,
    /** @internal */
    readonly months = 0n,
  ) {
    super();
  }

  /** How many whole units there are from one date or time to another. */
  between(start: Temporal, end: Temporal): bigint {
    return notNull(start).until(end, this);
  }

  /** Its name as Java prints it: `Days`. */
  override toString(): string {
    return this.name().replace(/([A-Z])([A-Z]+)_?/g, (_, first, rest) => first + rest.toLowerCase());
  }
}

/** A {@link Duration} or a {@link Period}. */
export interface TemporalAmount {
  /** @internal What to add, in order. */
  steps(): Array<[amount: bigint, unit: ChronoUnit]>;
  /** Whether it is no time at all. */
  isZero(): boolean;
}

/** What a date, a time or both are made of. */
export interface Parts {
  date?: CivilDate;
  nanoOfDay?: number;
}

/** A date, a time or an instant. It never changes: each method that would change it returns a new one. */
export abstract class Temporal {
  /** A later one: `plus(3, ChronoUnit.DAYS)`, or `plus(period)`. */
  plus(...amount: [amount: TemporalAmount] | [count: Whole, unit: ChronoUnit]): this {
    return this.#moved(1n, amount);
  }

  /** An earlier one: `minus(3, ChronoUnit.DAYS)`, or `minus(period)`. */
  minus(...amount: [amount: TemporalAmount] | [count: Whole, unit: ChronoUnit]): this {
    return this.#moved(-1n, amount);
  }

  /** How many whole units there are from this one to another. */
  abstract until(end: Temporal, unit: ChronoUnit): bigint;

  /** Whether it comes before another. */
  isBefore(other: this): boolean {
    return this.position() < notNull(other).position();
  }

  /** Whether it comes after another. */
  isAfter(other: this): boolean {
    return this.position() > notNull(other).position();
  }

  /** Whether the other is of the same class, and at the same point. */
  equals(other: unknown): boolean {
    return (
      other instanceof Temporal &&
      other.constructor === this.constructor &&
      other.position() === this.position()
    );
  }

  /** @internal The nanoseconds since 1970 began, or since midnight. */
  abstract position(): bigint;

  /** @internal */
  abstract parts(): Parts;

  /** @internal */
  protected abstract shifted(count: bigint, unit: ChronoUnit): Temporal;

  #moved(sign: bigint, [first, unit]: [TemporalAmount] | [Whole, ChronoUnit]): this {
    const steps: ReturnType<TemporalAmount['steps']> =
      unit === undefined
        ? notNull(first as TemporalAmount).steps()
        : [[amountOf(first as Whole), checkedUnit(unit)]];
    return steps.reduce((result: this, [count, each]) => result.shifted(sign * count, each) as this, this);
  }
}

export function checkedUnit(unit: unknown): ChronoUnit {
  if (unit instanceof ChronoUnit) return unit;
  return rejectObject('A date or a time', 'unit', unit, 'be a ChronoUnit, such as ChronoUnit.DAYS');
}

/** The nanoseconds in a unit, which must be no longer than `longest`. */
export function nanosIn(unit: ChronoUnit, longest: bigint): bigint {
  return checkedUnit(unit).nanos > 0n && unit.nanos <= longest ? unit.nanos : refuseUnit(unit);
}

/** The same, for a unit that a time is to be cut down to. */
export function nanosToKeep(unit: ChronoUnit): bigint {
  if (checkedUnit(unit).nanos > 0n && unit.nanos <= DAY) return unit.nanos;
  throw new UnsupportedTemporalTypeException('Unit is too large to be used for truncation');
}

export function refuseUnit(unit: ChronoUnit): never {
  throw new UnsupportedTemporalTypeException(`Unsupported unit: ${unit}`);
}

/** Throws for a value that lacks the parts of a class. */
export function refuseConversion(className: string, value: Temporal): never {
  const type = `java.time.${value.constructor.name}`;
  throw new DateTimeException(
    `Unable to obtain ${className} from TemporalAccessor: ${value} of type ${type}`,
  );
}
