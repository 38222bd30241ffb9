import { System } from '../../io/jdk/system.js';
import { notNull } from '../../java/runtime-checks.js';
import { dateOf, padded } from './calendar-math.js';
import { Duration } from './duration.js';
import { DateTimeException } from './exceptions.js';
import { DAY, divided, exactLong, SECOND, type Whole } from './fields.js';
import { fractionText, LocalTime } from './local-time.js';
import { ChronoUnit, nanosIn, nanosToKeep, type Parts, refuseConversion, Temporal } from './temporal.js';

/** The seconds of the years from minus a billion to a billion. */
const [FIRST_SECOND, LAST_SECOND] = [-31_557_014_167_219_200n, 31_556_889_864_403_199n];

/** A moment, which is the same all over the world, as `java.time.Instant`. */
export class Instant extends Temporal {
  /** The start of 1970, in Greenwich. */
  static readonly EPOCH: Instant = new Instant(Duration.ZERO);

  private constructor(private readonly sinceEpoch: Duration) {
    super();
    if (this.getEpochSecond() < FIRST_SECOND || this.getEpochSecond() > LAST_SECOND)
      throw new DateTimeException('Instant exceeds minimum or maximum instant');
  }

  /** This moment, to the millisecond. */
  static now(): Instant {
    return Instant.ofEpochMilli(System.currentTimeMillis());
  }

  /** Some milliseconds after the start of 1970. */
  static ofEpochMilli(millis: Whole): Instant {
    return new Instant(Duration.ofMillis(millis));
  }

  /** Some seconds and nanoseconds after the start of 1970. */
  static ofEpochSecond(seconds: Whole, nanos: Whole = 0): Instant {
    return new Instant(Duration.ofSeconds(seconds, nanos));
  }

  /** The seconds since the start of 1970. */
  getEpochSecond(): bigint {
    return this.sinceEpoch.getSeconds();
  }

  /** The nanosecond within the second. */
  getNano(): number {
    return this.sinceEpoch.getNano();
  }

  /** The milliseconds since the start of 1970. */
  toEpochMilli(): bigint {
    return exactLong(divided(this.position(), 1_000_000n)[0]);
  }

  /** Some seconds later. */
  plusSeconds(count: Whole): this {
    return this.plus(count, ChronoUnit.SECONDS);
  }

  /** Some seconds earlier. */
  minusSeconds(count: Whole): this {
    return this.minus(count, ChronoUnit.SECONDS);
  }

  /** Some milliseconds later. */
  plusMillis(count: Whole): this {
    return this.plus(count, ChronoUnit.MILLIS);
  }

  /** Some milliseconds earlier. */
  minusMillis(count: Whole): this {
    return this.minus(count, ChronoUnit.MILLIS);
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
  truncatedTo(unit: ChronoUnit): Instant {
    return this.minusNanos(divided(this.position(), nanosToKeep(unit))[1]);
  }

  until(end: Temporal, unit: ChronoUnit): bigint {
    if (!(notNull(end) instanceof Instant)) refuseConversion('Instant', end);
    return exactLong((end.position() - this.position()) / nanosIn(unit, DAY));
  }

  /** Negative, zero or positive as it comes before, with or after the other. */
  compareTo(other: Instant): number {
    return this.sinceEpoch.compareTo(notNull(other).sinceEpoch);
  }

  /** A number that equal instants share. */
  hashCode(): number {
    return this.sinceEpoch.hashCode();
  }

  /** As Java prints it, in Greenwich: `2024-03-01T14:30:00Z`. */
  override toString(): string {
    const [days, nanos] = divided(this.position(), DAY);
    const [year, month, day] = dateOf(Number(days));
    const time = String(LocalTime.ofSecondOfDay(nanos / SECOND)).padEnd(8, ':00');
    const date = `${year > 9999 ? '+' : ''}${padded(year, 4)}-${padded(month, 2)}-${padded(day, 2)}`;
    return `${date}T${time}${fractionText(this.getNano())}Z`;
  }

  /** @internal */
  position(): bigint {
    return this.getEpochSecond() * SECOND + BigInt(this.getNano());
  }

  /** @internal */
  parts(): Parts {
    return {};
  }

  /** @internal */
  protected shifted(count: bigint, unit: ChronoUnit): Instant {
    const [seconds, nanos] = divided(this.position() + count * nanosIn(unit, DAY), SECOND);
    return Instant.ofEpochSecond(exactLong(seconds), nanos);
  }
}
