import { now } from '../runtime/clock.js';

/**
 * Measures how long something takes. With `STDLIB_CLOCK=virtual`, only pauses and sounds take time.
 *
 * ```ts
 * const stopwatch = new Stopwatch();
 * StdRandom.permutation(1_000_000);
 * StdOut.println(stopwatch.elapsedTime());
 * ```
 */
export class Stopwatch {
  readonly #start = now();

  /** The seconds since this stopwatch was made, to the nearest millisecond. */
  elapsedTime(): number {
    return Math.round(now() - this.#start) / 1000;
  }
}
