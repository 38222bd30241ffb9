import { Generator } from '../java/generator.js';
import { GENERATOR, Random } from '../java/random.js';

/** Takes its bits from the system, some at a time. */
class SystemGenerator extends Generator {
  readonly #words = new Int32Array(64);
  #left = 0;

  override bits(count: number): number {
    if (this.#left === 0) this.#left = crypto.getRandomValues(this.#words).length;
    return (this.#words[--this.#left] >>> (32 - count)) | 0;
  }
}

/** A {@link Random} whose numbers cannot be foreseen, as `java.security.SecureRandom`. No seed makes them repeat. */
export class SecureRandom extends Random {
  /** Starts a stream of numbers from the system's own source. */
  constructor() {
    super(0);
    this[GENERATOR] = new SystemGenerator(0n);
  }

  /** Does nothing: the system's source needs no seed. */
  override setSeed(_seed: number | bigint): void {}
}
