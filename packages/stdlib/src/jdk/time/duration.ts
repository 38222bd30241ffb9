import { hashCode } from '../../java/equality.js';
import { ArithmeticException } from '../../java/exceptions.js';
import { notNull } from '../../java/runtime-checks.js';
import { padded } from './calendar-math.js';
import { UnsupportedTemporalTypeException } from './exceptions.js';
import { amountOf, DAY, divided, exactLong, SECOND, type Whole } from './fields.js';
import { ChronoUnit, checkedUnit, type Temporal, type TemporalAmount } from './temporal.js';

/**
 * A length of time, as `java.time.Duration`. One whose seconds would not fit in a long throws `ArithmeticException`.
 *
 * ```ts
 * const lesson = Duration.between(LocalTime.of(9, 0), LocalTime.of(10, 30));
 * StdOut.println(lesson.toMinutes()); // 90
 * ```
 */
export class Duration implements TemporalAmount {
  /** No time at all. */
  static readonly ZERO: Duration = new Duration(0n);

  private constructor(private readonly nanos: bigint) {
    exactLong(this.getSeconds());
  }

  /** Some units, of a day or less. */
  static of(count: Whole, unit: ChronoUnit): Duration {
    if (checkedUnit(unit).nanos > 0n && unit.nanos <= DAY) return new Duration(amountOf(count) * unit.nanos);
    throw new UnsupportedTemporalTypeException('Unit must not have an estimated duration');
  }

  /** Some days. */
  static ofDays(count: Whole): Duration {
    return Duration.of(count, ChronoUnit.DAYS);
  }

  /** Some hours. */
  static ofHours(count: Whole): Duration {
    return Duration.of(count, ChronoUnit.HOURS);
  }

  /** Some minutes. */
  static ofMinutes(count: Whole): Duration {
    return Duration.of(count, ChronoUnit.MINUTES);
  }

  /** Some seconds, and some nanoseconds more. */
  static ofSeconds(count: Whole, nanos: Whole = 0): Duration {
    return new Duration(amountOf(count) * SECOND + amountOf(nanos));
  }

  /** Some milliseconds. */
  static ofMillis(count: Whole): Duration {
    return Duration.of(count, ChronoUnit.MILLIS);
  }

  /** Some nanoseconds. */
  static ofNanos(count: Whole): Duration {
    return Duration.of(count, ChronoUnit.NANOS);
  }

  /** The time from one time or instant to another. It is negative if the second comes first. */
  static between(start: Temporal, end: Temporal): Duration {
    const seconds = ChronoUnit.SECONDS.between(start, end);
    return Duration.ofSeconds(seconds, start.plus(seconds, ChronoUnit.SECONDS).until(end, ChronoUnit.NANOS));
  }

  /** Its seconds, rounded down. */
  getSeconds(): bigint {
    return divided(this.nanos, SECOND)[0];
  }

  /** The nanoseconds that `getSeconds` leaves out. */
  getNano(): number {
    return Number(divided(this.nanos, SECOND)[1]);
  }

  /** Its length in whole days. */
  toDays(): bigint {
    return this.getSeconds() / 86_400n;
  }

  /** Its length in whole hours. */
  toHours(): bigint {
    return this.getSeconds() / 3600n;
  }

  /** Its length in whole minutes. */
  toMinutes(): bigint {
    return this.getSeconds() / 60n;
  }

  /** Its length in whole seconds. */
  toSeconds(): bigint {
    return this.getSeconds();
  }

  /** Its length in whole milliseconds. */
  toMillis(): bigint {
    return exactLong(this.nanos / 1_000_000n);
  }

  /** Its length in whole nanoseconds. */
  toNanos(): bigint {
    return exactLong(this.nanos);
  }

  /** Its whole days. */
  toDaysPart(): bigint {
    return this.toDays();
  }

  /** The hours that are left after its days. */
  toHoursPart(): number {
    return Number(this.toHours() % 24n);
  }

  /** The minutes that are left after its hours. */
  toMinutesPart(): number {
    return Number(this.toMinutes() % 60n);
  }

  /** The seconds that are left after its minutes. */
  toSecondsPart(): number {
    return Number(this.toSeconds() % 60n);
  }

  /** The milliseconds that are left after its seconds. */
  toMillisPart(): number {
    return Math.floor(this.getNano() / 1e6);
  }

  /** The nanoseconds that are left after its seconds. */
  toNanosPart(): number {
    return this.getNano();
  }

  /** The sum with another duration, or with some units. */
  plus(...amount: [other: Duration] | [count: Whole, unit: ChronoUnit]): Duration {
    return new Duration(
      this.nanos + (amount.length === 1 ? notNull(amount[0]) : Duration.of(...amount)).nanos,
    );
  }

  /** The difference from another duration, or from some units. */
  minus(...amount: [other: Duration] | [count: Whole, unit: ChronoUnit]): Duration {
    return new Duration(this.nanos - Duration.ZERO.plus(...amount).nanos);
  }

  /** Some days longer. */
  plusDays(count: Whole): Duration {
    return this.plus(count, ChronoUnit.DAYS);
  }

  /** Some days shorter. */
  minusDays(count: Whole): Duration {
    return this.minus(count, ChronoUnit.DAYS);
  }

  /** Some hours longer. */
  plusHours(count: Whole): Duration {
    return this.plus(count, ChronoUnit.HOURS);
  }

  /** Some hours shorter. */
  minusHours(count: Whole): Duration {
    return this.minus(count, ChronoUnit.HOURS);
  }

  /** Some minutes longer. */
  plusMinutes(count: Whole): Duration {
    return this.plus(count, ChronoUnit.MINUTES);
  }

  /** Some minutes shorter. */
  minusMinutes(count: Whole): Duration {
    return this.minus(count, ChronoUnit.MINUTES);
  }

  /** Some seconds longer. */
  plusSeconds(count: Whole): Duration {
    return this.plus(count, ChronoUnit.SECONDS);
  }

  /** Some seconds shorter. */
  minusSeconds(count: Whole): Duration {
    return this.minus(count, ChronoUnit.SECONDS);
  }

  /** Some milliseconds longer. */
  plusMillis(count: Whole): Duration {
    return this.plus(count, ChronoUnit.MILLIS);
  }

  /** Some milliseconds shorter. */
  minusMillis(count: Whole): Duration {
    return this.minus(count, ChronoUnit.MILLIS);
  }

  /** Some nanoseconds longer. */
  plusNanos(count: Whole): Duration {
    return this.plus(count, ChronoUnit.NANOS);
  }

  /** Some nanoseconds shorter. */
  minusNanos(count: Whole): Duration {
    return this.minus(count, ChronoUnit.NANOS);
  }

  /** Some times as long. */
  multipliedBy(factor: Whole): Duration {
    return Duration.#scaled(this.nanos * amountOf(factor));
  }

  /** How many times another duration fits in it. */
  dividedBy(divisor: Duration): bigint;
  /** One of some equal parts of it. */
  dividedBy(divisor: Whole): Duration;
  dividedBy(divisor: Duration | Whole): Duration | bigint {
    const by = divisor instanceof Duration ? divisor.nanos : amountOf(notNull(divisor));
    if (by === 0n) throw new ArithmeticException('Cannot divide by zero');
    return divisor instanceof Duration ? exactLong(this.nanos / by) : Duration.#scaled(this.nanos / by);
  }

  /** The same length, the other way. */
  negated(): Duration {
    return this.multipliedBy(-1);
  }

  /** The same length, forwards. */
  abs(): Duration {
    return this.isNegative() ? this.negated() : this;
  }

  isZero(): boolean {
    return this.nanos === 0n;
  }

  /** Whether it is less than zero. */
  isNegative(): boolean {
    return this.nanos < 0n;
  }

  /** Whether it is more than zero. */
  isPositive(): boolean {
    return this.nanos > 0n;
  }

  /** Negative, zero or positive as it is shorter than, as long as or longer than the other. */
  compareTo(other: Duration): number {
    return (
      Math.sign(Number(this.getSeconds() - notNull(other).getSeconds())) || this.getNano() - other.getNano()
    );
  }

  /** Whether the other is as long. */
  equals(other: unknown): boolean {
    return other instanceof Duration && other.nanos === this.nanos;
  }

  /** A number that equal durations share. */
  hashCode(): number {
    return (hashCode(this.getSeconds()) + 51 * this.getNano()) | 0;
  }

  /** As Java prints it: `PT1H30M`. */
  toString(): string {
    const [sign, size] = this.isNegative() ? ['-', -this.nanos] : ['', this.nanos];
    const seconds = `${(size / SECOND) % 60n}.${padded(size % SECOND, 9)}`.replace(/\.?0*$/, '');
    const parts = [size / (3600n * SECOND), (size / (60n * SECOND)) % 60n, seconds].map(String);
    return `PT${parts.map((part, i) => (part === '0' ? '' : sign + part + 'HMS'[i])).join('') || '0S'}`;
  }

  /** @internal */
  steps(): Array<[bigint, ChronoUnit]> {
    const steps: Array<[bigint, ChronoUnit]> = [
      [this.getSeconds(), ChronoUnit.SECONDS],
      [BigInt(this.getNano()), ChronoUnit.NANOS],
    ];
    return steps.filter(([count]) => count !== 0n);
  }

  static #scaled(nanos: bigint): Duration {
    if (BigInt.asIntN(64, nanos / SECOND) === nanos / SECOND) return new Duration(nanos);
    throw new ArithmeticException(`Exceeds capacity of Duration: ${nanos}`);
  }
}
