// The count, sum, least, mean and greatest of some numbers.
import { format } from '../../java/format/format.js';

/** What the three classes of statistics share. */
export abstract class SummaryStatistics<T extends number | bigint, Sum extends number | bigint> {
  /** @internal */
  protected count = 0;
  /** @internal */
  protected abstract min: T;
  /** @internal */
  protected abstract max: T;

  /** Takes in one more number. */
  abstract accept(value: T): void;

  /** The sum of the numbers. */
  abstract getSum(): Sum;

  /** How many numbers there have been. */
  getCount(): bigint {
    return BigInt(this.count);
  }

  /** The least number. With none, it is the greatest that the type has. */
  getMin(): T {
    return this.min;
  }

  /** The greatest number. With none, it is the least that the type has. */
  getMax(): T {
    return this.max;
  }

  /** The mean, or 0 with no numbers. */
  getAverage(): number {
    return this.count > 0 ? Number(this.getSum()) / this.count : 0;
  }

  /** All five figures, as Java prints them. */
  toString(): string {
    const figure = typeof this.getSum() === 'bigint' ? '%d' : '%f';
    const layout = `%s{count=%d, sum=${figure}, min=${figure}, average=%f, max=${figure}}`;
    return format(
      layout,
      this.constructor.name,
      this.count,
      this.getSum(),
      this.min,
      this.getAverage(),
      this.max,
    );
  }
}

/** The figures of some ints, as `java.util.IntSummaryStatistics`. Their sum is a long. */
export class IntSummaryStatistics extends SummaryStatistics<number, bigint> {
  /** @internal */
  protected min = 2 ** 31 - 1;
  /** @internal */
  protected max = -(2 ** 31);
  private sum = 0n;

  accept(value: number): void {
    this.count++;
    this.sum += BigInt(value);
    if (value < this.min) this.min = value;
    if (value > this.max) this.max = value;
  }

  getSum(): bigint {
    return BigInt.asIntN(64, this.sum);
  }
}

/** The figures of some longs, as `java.util.LongSummaryStatistics`. */
export class LongSummaryStatistics extends SummaryStatistics<bigint, bigint> {
  /** @internal */
  protected min: bigint = 2n ** 63n - 1n;
  /** @internal */
  protected max: bigint = -(2n ** 63n);
  private sum = 0n;

  accept(given: bigint | number): void {
    const value = BigInt(given);
    this.count++;
    this.sum += value;
    if (value < this.min) this.min = value;
    if (value > this.max) this.max = value;
  }

  getSum(): bigint {
    return BigInt.asIntN(64, this.sum);
  }
}

/** The figures of some doubles, as `java.util.DoubleSummaryStatistics`. Like Java's, it sums by Kahan's method. */
export class DoubleSummaryStatistics extends SummaryStatistics<number, number> {
  /** @internal */
  protected min: number = Number.POSITIVE_INFINITY;
  /** @internal */
  protected max: number = Number.NEGATIVE_INFINITY;
  private sum = 0;
  /** How much too large rounding has made the sum. */
  private excess = 0;
  private plainSum = 0;

  accept(value: number): void {
    const [before, step] = [this.sum, value - this.excess];
    this.count++;
    this.sum += step;
    this.excess = this.sum - before - step;
    this.plainSum += value;
    this.min = Math.min(this.min, value);
    this.max = Math.max(this.max, value);
  }

  getSum(): number {
    const sum = this.sum - this.excess;
    // An infinity makes the excess NaN.
    return Number.isNaN(sum) ? this.plainSum : sum;
  }
}
