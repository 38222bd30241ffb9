import { existsSync, readFileSync } from 'node:fs';

/** Where Linux gives a thread's time on the processor, in nanoseconds, as of the scheduler's last tick. */
const LINUX_THREAD_TIME = '/proc/thread-self/schedstat';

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
  readonly #start = nanosecondsUsed();

  /** The seconds of processor time used since this stopwatch was made. `STDLIB_CLOCK` does not affect it. */
  elapsedTime(): number {
    return (nanosecondsUsed() - this.#start) / 1e9;
  }
}

function nanosecondsUsed(): number {
  const { threadCpuUsage } = process as { threadCpuUsage?: () => NodeJS.CpuUsage };
  // Asking for the process's time also makes Linux bring this thread's up to date.
  const whole = process.cpuUsage();
  if (!threadCpuUsage && existsSync(LINUX_THREAD_TIME)) {
    return Number.parseInt(readFileSync(LINUX_THREAD_TIME, 'latin1'), 10);
  }
  const { user, system } = threadCpuUsage?.() ?? whole;
  return 1000 * (user + system);
}
