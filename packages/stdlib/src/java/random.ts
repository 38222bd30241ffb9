import { checkArray, checkedLong, checkFinite, checkInt, reject, rejectArgumentCount } from './checks.js';
import { Generator } from './generator.js';
import { toByte } from './numbers/arithmetic.js';
import { JavaMath } from './numbers/math.js';
import type { WritableArray } from './references.js';

/**
 * A stream of random numbers. For the same seed it gives the same numbers as `java.util.Random`.
 *
 * ```ts
 * const random = new Random(42);
 * StdOut.println(1 + random.nextInt(6)); // 3, every time
 * ```
 */
export class Random {
  #generator: Generator;
  #spareGaussian: number | undefined;

  /**
   * Starts a stream from a seed, or a different one each time if there is none.
   * @throws IllegalArgumentException if `seed` is not a whole number that fits in a long
   */
  constructor(...start: [] | [seed: number | bigint]) {
    // Whatever seeds Math.random, as the runner and the compare tool do, thereby seeds this stream too.
    const seed = start.length === 0 ? Math.floor(Math.random() * 2 ** 48) : start[0];
    this.#generator = new Generator(checkedLong('new Random', 'seed', seed));
  }

  /**
   * Starts the stream again from a seed.
   * @throws IllegalArgumentException if `seed` is not a whole number that fits in a long
   */
  setSeed(seed: number | bigint): void {
    this.#generator = new Generator(checkedLong('Random.setSeed', 'seed', seed));
    this.#spareGaussian = undefined;
  }

  /**
   * Any int, or one from `origin` (0 if left out) up to but not including `bound`.
   * @throws IllegalArgumentException if the range is empty, or its ends are not ints
   */
  nextInt(...range: [] | [bound: number] | [origin: number, bound: number]): number {
    if (range.length === 0) return this.#generator.bits(32);
    if (range.length === 1) {
      checkInt('Random.nextInt', 'bound', range[0], 1);
      return this.#generator.intBelow(range[0]);
    }
    const [origin, bound] = range;
    checkInt('Random.nextInt', 'origin', origin);
    checkInt('Random.nextInt', 'bound', bound);
    checkOrder('Random.nextInt', origin, bound);
    return Number(this.#generator.between(BigInt(origin), BigInt(bound), 32));
  }

  /**
   * Any long, or one from `origin` (0 if left out) up to but not including `bound`.
   * @throws IllegalArgumentException if the range is empty, or its ends are not longs
   */
  nextLong(
    ...range: [] | [bound: number | bigint] | [origin: number | bigint, bound: number | bigint]
  ): bigint {
    if (range.length === 0) return this.#generator.long();
    const origin = range.length === 1 ? 0n : checkedLong('Random.nextLong', 'origin', range[0]);
    const bound = checkedLong('Random.nextLong', 'bound', range.at(-1));
    checkOrder('Random.nextLong', origin, bound);
    return this.#generator.between(origin, bound, 64);
  }

  /**
   * A number from `origin` (0 if left out) up to but not including `bound` (1 if left out).
   * @throws IllegalArgumentException if the range is empty or not finite
   */
  nextDouble(...range: [] | [bound: number] | [origin: number, bound: number]): number {
    if (range.length === 0) return this.#generator.double();
    const [origin, bound] = range.length === 1 ? [0, range[0]] : range;
    checkFinite('Random.nextDouble', 'origin', origin);
    checkFinite('Random.nextDouble', 'bound', bound);
    checkOrder('Random.nextDouble', origin, bound);
    const fraction = this.#generator.double();
    const value = Number.isFinite(bound - origin)
      ? fraction * (bound - origin) + origin
      : 2 * (fraction * (bound / 2 - origin / 2) + origin / 2);
    return value < bound ? value : JavaMath.nextDown(bound);
  }

  /** A number from 0 up to but not including 1, with a float's precision. */
  nextFloat(): number {
    return this.#generator.bits(24) / 2 ** 24;
  }

  /** Fills an array with bytes, each from -128 to 127. */
  nextBytes(bytes: WritableArray<number>): void {
    checkArray('Random.nextBytes', 'bytes', bytes);
    for (let i = 0, bits = 0; i < bytes.length; i++) {
      bits = i % 4 === 0 ? this.#generator.bits(32) : bits >> 8;
      bytes[i] = toByte(bits);
    }
  }

  /** `true` or `false`, equally often. */
  nextBoolean(): boolean {
    return this.#generator.bits(1) === 1;
  }

  /** A number from the bell curve with mean 0 and standard deviation 1. */
  nextGaussian(): number;
  nextGaussian(...extras: unknown[]): number {
    if (extras.length > 0) rejectArgumentCount('Random.nextGaussian', extras.length, 'no arguments');
    const [value, spare] =
      this.#spareGaussian === undefined ? this.#generator.gaussianPair() : [this.#spareGaussian];
    this.#spareGaussian = spare;
    return value;
  }
}

function checkOrder(method: string, origin: number | bigint, bound: number | bigint): void {
  if (bound <= origin) reject(method, 'bound', bound, `be greater than ${origin}`);
}
