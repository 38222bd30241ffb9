import { readStopwatch, stopwatchTime } from '../runtime/clock.js';

/**
 * Measures how long something takes. With `STDLIB_CLOCK=virtual`, only waits take time, and work takes none.
 *
 * ```ts
 * const stopwatch = new Stopwatch();
 * StdRandom.permutation(1_000_000);
 * StdOut.println(stopwatch.elapsedTime());
 * ```
 */
export class Stopwatch {
  readonly #start = stopwatchTime();

  /** The seconds since this stopwatch was made, to the nearest millisecond. */
  elapsedTime(): number {
    return Math.round(readStopwatch() - this.#start) / 1000;
  }
}
