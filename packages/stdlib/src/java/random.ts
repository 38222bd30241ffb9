import { checkedLong, checkFinite, checkInt, reject, rejectArgumentCount } from './checks.js';
import { Generator } from './generator.js';
import { inJavasWords } from './java-message.js';
import { requireArray } from './null-checks.js';
import { toByte } from './numbers/arithmetic.js';
import { bitsToFloat, floatToBits } from './numbers/bits.js';
import { JavaMath } from './numbers/math.js';
import type { WritableArray } from './runtime-checks.js';

/** The ends of a range of real numbers. They are 0 and 1 if left out. */
export type RealRange = [] | [bound: number] | [origin: number, bound: number];

const BAD_RANGE = 'bound must be greater than origin';
/** The key of where a stream's bits come from. */
export const GENERATOR: unique symbol = Symbol('generator');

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
      if (range[0] < 1)
        inJavasWords('bound must be positive', () => checkInt('Random.nextInt', 'bound', range[0], 1));
      checkInt('Random.nextInt', 'bound', range[0]);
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
    checkOrder('Random.nextLong', origin, bound, range.length === 1 ? 'bound must be positive' : undefined);
    return this.#generator.between(origin, bound, 64);
  }

  /**
   * A number from `origin` (0 if left out) up to but not including `bound` (1 if left out).
   * @throws IllegalArgumentException if the range is empty or not finite
   */
  nextDouble(...range: RealRange): number {
    if (range.length === 0) return this.#generator.double();
    const [origin, bound] = checkedRange('Random.nextDouble', range);
    const value = scaled(this.#generator.double(), origin, bound, Number);
    return value < bound ? value : JavaMath.nextDown(bound);
  }

  /** As `nextDouble`, with a float's precision. */
  nextFloat(...range: RealRange): number {
    if (range.length === 0) return this.#generator.bits(24) / 2 ** 24;
    const [origin, bound] = checkedRange('Random.nextFloat', range);
    const value = scaled(this.#generator.bits(24) / 2 ** 24, origin, bound, Math.fround);
    return value < bound
      ? value
      : bitsToFloat(bound === 0 ? -0x7fffffff : floatToBits(bound) - Math.sign(bound));
  }

  /** Fills an array with bytes, each from -128 to 127. */
  nextBytes(bytes: WritableArray<number>): void {
    requireArray('Random.nextBytes', 'bytes', bytes);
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

  /** @internal */
  set [GENERATOR](generator: Generator) {
    this.#generator = generator;
  }
}

function checkedRange(method: string, range: Exclude<RealRange, []>): [number, number] {
  const [origin, bound] = range.length === 1 ? [0, range[0]] : range;
  const javaText = range.length === 1 ? 'bound must be finite and positive' : BAD_RANGE;
  inJavasWords(javaText, () => {
    checkFinite(method, 'origin', origin);
    checkFinite(method, 'bound', bound);
  });
  checkOrder(method, origin, bound, javaText);
  return [origin, bound];
}

/** A fraction of the way through a range. One that is too wide for its type is worked out in halves. */
function scaled(fraction: number, origin: number, bound: number, round: (x: number) => number): number {
  const times = Number.isFinite(round(bound - origin)) ? 1 : 2;
  return times * round(round(fraction * round(bound / times - origin / times)) + origin / times);
}

function checkOrder(
  method: string,
  origin: number | bigint,
  bound: number | bigint,
  javaText = BAD_RANGE,
): void {
  if (bound <= origin)
    inJavasWords(javaText, () => reject(method, 'bound', bound, `be greater than ${origin}`));
}
