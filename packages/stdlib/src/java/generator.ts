// The sequence that java.util.Random specifies, with no argument checks: Random and StdRandom add their own.

const MULTIPLIER = 0x5deece66dn;
/** The multiplier in parts, and the increment. The bundler inlines an enum, where a constant would be loaded each time. */
enum Step {
  Low16 = 0xe66d,
  Above16 = 0x5deec,
  Low32 = 0xdeece66d | 0,
  Increment = 0xb,
}

/** A 48-bit linear congruential generator, held as its top 32 bits and its low 16 so that ints compute it exactly. */
export class Generator {
  private high = 0;
  private low = 0;

  /** `seed` is what the sequence last started from. */
  constructor(public seed: bigint) {
    this.restart(seed);
  }

  /** Starts the sequence again. */
  restart(seed: bigint): void {
    this.seed = seed;
    const state = seed ^ MULTIPLIER;
    this.high = Number(BigInt.asIntN(32, state >> 16n));
    this.low = Number(state & 0xffffn);
  }

  /** The next 1 to 32 bits. All 32 make a signed int. */
  bits(count: number): number {
    const low = (Math.imul(this.low, Step.Low16) + Step.Increment) | 0;
    const high = (Math.imul(this.high, Step.Low32) + Math.imul(this.low, Step.Above16) + (low >>> 16)) | 0;
    this.high = high;
    this.low = low & 0xffff;
    return (high >>> (32 - count)) | 0;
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
