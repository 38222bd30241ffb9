// The sequence that java.util.Random specifies, with no argument checks: Random and StdRandom add their own.

const MULTIPLIER = 0x5deece66dn;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const INCREMENT = 0xb;
const HALF = 2 ** 24;

/** A 48-bit linear congruential generator, held as two halves so that doubles compute it exactly. */
export class Generator {
  #high: number;
  #low: number;

  constructor(seed: bigint) {
    const state = Number(BigInt.asUintN(48, seed ^ MULTIPLIER));
    this.#high = Math.floor(state / HALF);
    this.#low = state % HALF;
  }

  /** The next 1 to 32 bits. All 32 make a signed int. */
  bits(count: number): number {
    const low = this.#low * MULTIPLIER_LOW + INCREMENT;
    const high = Math.imul(this.#high, MULTIPLIER_LOW) + Math.imul(this.#low, MULTIPLIER_HIGH);
    this.#high = (high + Math.floor(low / HALF)) & (HALF - 1);
    this.#low = low & (HALF - 1);
    return (((this.#high << 8) | (this.#low >>> 16)) >>> (32 - count)) | 0;
  }

  /** From 0 up to 1. */
  double(): number {
    return (this.bits(26) * 2 ** 27 + this.bits(27)) / 2 ** 53;
  }

  /** Any long. */
  long(): bigint {
    return BigInt.asIntN(64, (BigInt(this.bits(32)) << 32n) + BigInt(this.bits(32)));
  }

  /** From 0 up to `bound`. */
  intBelow(bound: number): number {
    if ((bound & (bound - 1)) === 0) return Math.floor((bound * this.bits(31)) / 2 ** 31);
    for (;;) {
      const draw = this.bits(31);
      const value = draw % bound;
      // A draw in the last, incomplete run of `bound` values would favour small results.
      if (draw - value + bound <= 2 ** 31) return value;
    }
  }

  /** From `origin` up to `bound`, out of whole ints or longs. It gives other numbers than `intBelow`, as in Java. */
  between(origin: bigint, bound: bigint, size: 32 | 64): bigint {
    const range = bound - origin;
    const signBit = 1n << BigInt(size - 1);
    for (;;) {
      const draw = size === 32 ? BigInt(this.bits(32)) : this.long();
      if ((range & (range - 1n)) === 0n) return origin + (draw & (range - 1n));
      const positive = BigInt.asUintN(size, draw) >> 1n;
      if (positive - (positive % range) + range <= signBit) return origin + (positive % range);
      if (range > signBit && draw >= origin && draw < bound) return draw;
    }
  }

  /** Two independent normal deviates, by the polar method. */
  gaussianPair(): [number, number] {
    for (;;) {
      const x = 2 * this.double() - 1;
      const y = 2 * this.double() - 1;
      const square = x * x + y * y;
      if (square >= 1 || square === 0) continue;
      const scale = Math.sqrt((-2 * Math.log(square)) / square);
      return [x * scale, y * scale];
    }
  }
}
