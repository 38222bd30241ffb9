import { checkedLong, checkInt, checkNumber, reject } from '../java/checks.js';
import { MAX_ARRAY_LENGTH } from '../java/limits.js';
import { warnOfExtraArguments } from '../runtime/extra-arguments.js';
import { checkedRange, type Range } from './range.js';
import {
  checkPositive,
  checkProbability,
  generator,
  intBelow,
  nextDouble,
  sampleDouble,
  sampleExponential,
  sampleIndex,
  sampleInt,
  sampleLong,
} from './sampling.js';

/** Above this, e^-lambda is 0 as a double and the Java library never returns. */
const MAX_POISSON_MEAN = 745;

/**
 * Random numbers of many kinds. For the same seed they are the same numbers as in Java.
 * The first seed is the setting `STDLIB_SEED`, or else the time.
 *
 * ```ts
 * const die = StdRandom.uniformInt(1, 7); // 1 to 6
 * const cards = ['ace', 'king', 'queen'];
 * StdRandom.shuffle(cards);
 * ```
 */
export class StdRandom {
  private constructor() {}

  /**
   * Starts the numbers again from a seed, so that a run can be repeated.
   * @throws IllegalArgumentException if `seed` is not a whole number that fits in a long
   */
  static setSeed(seed: number | bigint): void {
    generator().restart(checkedLong('StdRandom.setSeed', 'seed', seed));
  }

  /** The seed that the numbers started from. */
  static getSeed(): bigint {
    return generator().seed;
  }

  /**
   * A number from 0 up to but not including 1, or from `a` up to but not including `b`.
   * @throws IllegalArgumentException unless `a < b`
   */
  static uniformDouble(...range: [] | [a: number, b: number]): number {
    return range.length === 0 ? generator().double() : sampleDouble('StdRandom.uniformDouble', range);
  }

  /**
   * A whole number from 0 to `n - 1`, or from `a` to `b - 1`.
   * @throws IllegalArgumentException if the range is empty, or its ends are not ints
   */
  static uniformInt(...range: [n: number] | [a: number, b: number]): number {
    return sampleInt('StdRandom.uniformInt', range);
  }

  /**
   * A long from 0 to `n - 1`.
   * @throws IllegalArgumentException unless `n` is a long above 0
   */
  static uniformLong(n: number | bigint): bigint {
    if (arguments.length > 1) warnOfExtraArguments(1, 'StdRandom.uniformLong');
    return sampleLong('StdRandom.uniformLong', n);
  }

  /**
   * `true` with probability `p` (0.5 if left out), otherwise `false`.
   * @throws IllegalArgumentException unless `p` is from 0 to 1
   */
  static bernoulli(...chance: [] | [p: number]): boolean {
    if (chance.length > 1) warnOfExtraArguments(1, 'StdRandom.bernoulli');
    const [p] = chance.length === 0 ? [0.5] : chance;
    checkProbability('StdRandom.bernoulli', p);
    return nextDouble() < p;
  }

  /**
   * A number from the bell curve with mean `mu` and standard deviation `sigma`: 0 and 1 if both are left out.
   * @throws IllegalArgumentException if only one is given, or either is not a number
   */
  static gaussian(...shape: [] | [mu: number, sigma: number]): number {
    if (shape.length > 2) warnOfExtraArguments(2, 'StdRandom.gaussian');
    const [mu, sigma] = shape.length === 0 ? [0, 1] : shape;
    checkNumber('StdRandom.gaussian', 'mu', mu);
    checkNumber('StdRandom.gaussian', 'sigma', sigma);
    return mu + sigma * generator().gaussianPair()[0];
  }

  /**
   * How many tries it takes to succeed, when each succeeds with probability `p`.
   * @throws IllegalArgumentException unless `p` is from 0 to 1
   */
  static geometric(p: number): number {
    checkProbability('StdRandom.geometric', p);
    const tries = Math.ceil(Math.log(nextDouble()) / Math.log(1 - p));
    return Math.max(-0x80000000, Math.min(tries, 0x7fffffff)) | 0;
  }

  /**
   * How many events happen in a period that has `lambda` of them on average.
   * @throws IllegalArgumentException unless `lambda` is above 0 and at most 745
   */
  static poisson(lambda: number): number {
    checkPositive('StdRandom.poisson', 'lambda', lambda);
    if (lambda > MAX_POISSON_MEAN) {
      const advice = 'For a larger mean, round gaussian(lambda, Math.sqrt(lambda)).';
      reject('StdRandom.poisson', 'lambda', lambda, `be at most ${MAX_POISSON_MEAN}`, advice);
    }
    const threshold = Math.exp(-lambda);
    let events = 0;
    for (let product = nextDouble(); product >= threshold; product *= nextDouble()) events++;
    return events;
  }

  /**
   * The wait for the next event, when events come at the rate `lambda`.
   * @throws IllegalArgumentException unless `lambda` is above 0
   */
  static exponential(lambda: number): number {
    return sampleExponential('StdRandom.exponential', lambda);
  }

  /**
   * A number from the Pareto distribution with shape `alpha` (1 if left out), starting at 0.
   * @throws IllegalArgumentException unless `alpha` is above 0
   */
  static pareto(...shape: [] | [alpha: number]): number {
    const [alpha] = shape.length === 0 ? [1] : shape;
    checkPositive('StdRandom.pareto', 'alpha', alpha);
    return (1 - nextDouble()) ** (-1 / alpha) - 1;
  }

  /** A number from the Cauchy distribution. */
  static cauchy(): number {
    return Math.tan(Math.PI * (nextDouble() - 0.5));
  }

  /**
   * An index `i`, with probability `a[i]`. If all of `a` is whole numbers (and it is not a `Float64Array`), they are frequencies.
   * @throws IllegalArgumentException if an element is negative, the probabilities do not add up to 1, or all frequencies are 0
   */
  static discrete(a: ArrayLike<number>): number {
    return sampleIndex('StdRandom.discrete', a);
  }

  /**
   * Puts an array in random order: all of it, or the part from `lo` up to but not including `hi`.
   * @throws IllegalArgumentException if `a` is not an array, or the part is not within it
   */
  static shuffle(a: { length: number; [index: number]: unknown }, ...range: Range): void {
    const [lo, hi] = checkedRange('StdRandom.shuffle', a, range);
    for (let i = lo; i < hi; i++) {
      const other = i + intBelow(hi - i);
      const held = a[i];
      a[i] = a[other];
      a[other] = held;
    }
  }

  /**
   * The numbers 0 to `n - 1` in random order, or just `k` of them.
   * @throws IllegalArgumentException if `n` is negative, `k` is not from 0 to `n`, or the result would pass 50 million
   */
  static permutation(n: number, k?: number): number[] {
    checkInt('StdRandom.permutation', 'n', n, 0, k === undefined ? MAX_ARRAY_LENGTH : undefined);
    const chosen: number[] = [];
    if (k === undefined) {
      for (let i = 0; i < n; i++) chosen.push(i);
      StdRandom.shuffle(chosen);
      return chosen;
    }
    checkInt('StdRandom.permutation', 'k', k, 0, Math.min(n, MAX_ARRAY_LENGTH));
    for (let i = 0; i < n; i++) {
      const slot = intBelow(i + 1);
      if (i < k) chosen.push(chosen[slot] ?? i);
      if (slot < k) chosen[slot] = i;
    }
    return chosen;
  }

  /**
   * Like `uniformInt` if the arguments are whole, `uniformLong` for a bigint, and otherwise `uniformDouble`.
   * @deprecated Use those: `uniform(0.0, 1.0)` is always 0, because TypeScript cannot tell 1.0 from 1.
   * @throws IllegalArgumentException if the range is empty
   */
  static uniform(...range: [] | [n: number] | [a: number, b: number]): number;
  /**
   * A long from 0 to `n - 1`.
   * @deprecated Use {@link StdRandom.uniformLong}.
   */
  static uniform(n: bigint): bigint;
  static uniform(...range: Array<number | bigint>): number | bigint {
    if (range.length === 1 && typeof range[0] === 'bigint') return sampleLong('StdRandom.uniform', range[0]);
    const whole = range.length === 1 || (range.length === 2 && range.every(Number.isInteger));
    return (whole ? sampleInt : sampleDouble)('StdRandom.uniform', range);
  }

  /**
   * A number from 0 up to but not including 1.
   * @deprecated Use {@link StdRandom.uniformDouble}.
   */
  static random(): number {
    if (arguments.length > 0) warnOfExtraArguments(0, 'StdRandom.random');
    return nextDouble();
  }

  /**
   * The wait for the next event, when events come at the rate `lambda`.
   * @deprecated Use {@link StdRandom.exponential}.
   * @throws IllegalArgumentException unless `lambda` is above 0
   */
  static exp(lambda: number): number {
    return sampleExponential('StdRandom.exp', lambda);
  }
}
