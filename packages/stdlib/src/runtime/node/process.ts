// `#process` on Node: the program's start and end, its surroundings, its time and its memory.
import { existsSync, readFileSync } from 'node:fs';

export { errorReport, explainErrors, onUncaughtError, placeOfCall } from './errors.js';
export { privateFieldsOf } from './private-fields.js';
export { isProgram, programFile } from './program.js';

/** Where Linux gives a thread's time on the processor, in nanoseconds, as of the scheduler's last tick. */
const LINUX_THREAD_TIME = '/proc/thread-self/schedstat';

/** Ends the program. With no status, it keeps any that has been set. */
export function exit(status?: number): never {
  return status === undefined ? process.exit() : process.exit(status);
}

/** Whether the program is to end with a status other than 0. */
export function hasFailed(): boolean {
  return Boolean(process.exitCode);
}

/** Makes that so. */
export function setFailed(): void {
  process.exitCode ||= 1;
}

/** Runs work each time that the program has nothing left to do (`beforeExit`), or as it ends (`exit`). */
export function onEnding(event: 'beforeExit' | 'exit', work: () => void): void {
  // Each of a program's canvases has such work, and Node would warn of a leak at the eleventh.
  if (process.getMaxListeners() > 0) process.setMaxListeners(process.getMaxListeners() + 1);
  process.on(event, () => work());
}

/** Whether lines end, and timers tick, as on Windows. */
export function isWindows(): boolean {
  return process.platform === 'win32';
}

/** The environment's variables. */
export function environment(): Record<string, string | undefined> {
  return process.env;
}

/** Whether this very thread runs tests. Variables alone cannot tell, since a program that a test starts inherits them. */
export function runsTests(isUnderTestRunner: boolean): boolean {
  if ('__vitest_worker__' in globalThis) return true;
  const loaded: string[] = Reflect.get(process, 'moduleLoadList') ?? [];
  return isUnderTestRunner && loaded.includes('NativeModule internal/test_runner/harness');
}

/** Real milliseconds since the program started, whatever its own clock does. All threads agree on it. */
export function realTime(): number {
  return process.uptime() * 1000;
}

/** The nanoseconds that this thread has had on the processor, or else that the process has. */
export function processorTime(): number {
  const { threadCpuUsage } = process as { threadCpuUsage?: () => NodeJS.CpuUsage };
  // Asking for the process's time also makes Linux bring this thread's up to date.
  const whole = process.cpuUsage();
  if (!threadCpuUsage && existsSync(LINUX_THREAD_TIME)) {
    return Number.parseInt(readFileSync(LINUX_THREAD_TIME, 'latin1'), 10);
  }
  const { user, system } = threadCpuUsage?.() ?? whole;
  return 1000 * (user + system);
}

/** The most bytes that the program's objects and arrays may take. */
export function heapLimit(): number {
  return process.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit;
}

/** Memory that other threads can see. A web page does not always have any, so nothing above makes its own. */
export function sharedMemory(bytes: number): ArrayBufferLike {
  return new SharedArrayBuffer(bytes);
}

/** Stops this thread while a cell of such memory holds a value. Returns false if the time ran out. Only waiting.ts calls it. */
export function waitOnCell(cells: Int32Array, index: number, value: number, milliseconds: number): boolean {
  return Atomics.wait(cells, index, value, milliseconds) !== 'timed-out';
}
