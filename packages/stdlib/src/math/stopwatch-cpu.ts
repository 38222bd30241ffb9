import { processorTime } from '#process';

/**
 * Measures the processor time that your program uses. Pausing and waiting for input do not count.
 * Before Node 22.19, on Windows and macOS, it also counts the work of the threads that play sound and show windows.
 *
 * ```ts
 * const stopwatch = new StopwatchCPU();
 * StdRandom.permutation(1_000_000);
 * StdOut.println(stopwatch.elapsedTime());
 * ```
 */
export class StopwatchCPU {
  readonly #start = processorTime();

  /** The seconds of processor time used since this stopwatch was made. `STDLIB_CLOCK` does not affect it. */
  elapsedTime(): number {
    return (processorTime() - this.#start) / 1e9;
  }
}
