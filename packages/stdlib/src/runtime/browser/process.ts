// `#process` in a worker: the program's start and end, its surroundings, its time and its memory.
import { job } from './job.js';
import { post, sendAll, sendBeforeWait } from './outbox.js';
import type { Crash } from './protocol.js';

const WASM_PAGE_BYTES = 65_536;
/** A worker cannot ask. Phones allow about this much. */
const HEAP_BYTES = 2 ** 30;
/** V8 keeps 10 frames, and the library's own can be more than that. */
const FRAMES_KEPT = 30;

const hooks = { beforeExit: [] as Array<() => void>, exit: [] as Array<() => void> };
let explain: (error: unknown) => Crash = (error) => ({ report: String(error) });
let crash: Crash | undefined;

/** What `process.exitCode` is on Node. */
export const ending: { status?: number } = {};

/** Ends the program. With no status, it keeps any that has been set. */
export function exit(status?: number): never {
  ending.status = status ?? ending.status;
  // A hook may exit too, so each is taken off the list before it runs.
  for (let hook = hooks.exit.shift(); hook; hook = hooks.exit.shift()) hook();
  sendAll();
  post({ type: 'ended', status: Number(ending.status ?? 0), crash });
  // An exception could be caught, so the program sleeps until the page ends the worker.
  for (const cell = new Int32Array(sharedMemory(4)); ; ) Atomics.wait(cell, 0, 0);
}

/** Ends the program over something that it threw and did not catch. */
export function crashWith(error: unknown): never {
  crash ??= explain(error);
  return exit(1);
}

/** Whether the program is to end with a status other than 0. */
export function hasFailed(): boolean {
  return Boolean(ending.status);
}

/** Makes that so. */
export function setFailed(): void {
  ending.status ||= 1;
}

/** Runs work each time that the program has nothing left to do (`beforeExit`), or as it ends (`exit`). */
export function onEnding(event: 'beforeExit' | 'exit', work: () => void): void {
  hooks[event].push(work);
}

export function runBeforeExit(): void {
  for (const hook of [...hooks.beforeExit]) hook();
}

/** A page prints the same bytes on every system. */
export function isWindows(): boolean {
  return false;
}

export function environment(): Record<string, string | undefined> {
  return job.env;
}

export function runsTests(_isUnderTestRunner: boolean): boolean {
  return false;
}

/** A browser lets nothing read them from outside, so the editor gives each class a method that lists them. */
export function privateFieldsOf(object: object): Array<[string, unknown]> {
  return Reflect.get(object, Symbol.for('private fields'))?.call(object) ?? [];
}

export function programFile(): string | undefined {
  return job.program;
}

/** Whether the module at a URL is the program that was started. */
export function isProgram(url: string): boolean {
  return url === urlOfPath(job.program);
}

export function urlOfPath(path: string): string {
  return new URL(path.replace(/[%?#]/g, encodeURIComponent), 'file:///').href;
}

/** Real milliseconds since the worker started. */
export const realTime: () => number = performance.now.bind(performance);

let blockedMs = 0;

/** The nanoseconds in which this thread was not blocked, which is the nearest that a browser comes to processor time. */
export function processorTime(): number {
  return Math.round(1e6 * (realTime() - blockedMs));
}

/** The most bytes that the program's objects and arrays may take. */
export function heapLimit(): number {
  return HEAP_BYTES;
}

/** At least this much memory that can be waited on. SharedArrayBuffer is missing from some pages, but WebAssembly's is not. */
export function sharedMemory(bytes: number): ArrayBufferLike {
  if (typeof SharedArrayBuffer === 'function') return new SharedArrayBuffer(bytes);
  const pages = Math.ceil(bytes / WASM_PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true }).buffer;
}

/** Stops this thread while a cell of such memory holds a value. Returns false if the time, or some of it, ran out. */
export function waitOnCell(cells: Int32Array, index: number, value: number, milliseconds: number): boolean {
  const deadline = realTime() + milliseconds;
  const longest = sendBeforeWait();
  const start = realTime();
  const result = Atomics.wait(cells, index, value, Math.min(deadline - start, longest));
  blockedMs += realTime() - start;
  return result !== 'timed-out';
}

/** What to show of anything that was thrown. */
export function errorReport(error: unknown): string {
  return explain(error).report;
}

/** Has a tool word every report. Only it knows the student's lines. */
export function explainErrorsWith(report: (error: unknown) => Crash): void {
  explain = report;
}

/** Makes an uncaught error end the program, as it does on Node. */
export function explainErrors(): void {
  Reflect.set(Error, 'stackTraceLimit', FRAMES_KEPT);
  addEventListener('error', (event) => crashWith(event.error ?? new Error(event.message)));
  addEventListener('unhandledrejection', (event) => crashWith(event.reason));
}

/** Only a call with an argument too many asks, and a program that has one is never exported. */
export function placeOfCall(_callee: (...args: never[]) => unknown): string | undefined {
  return undefined;
}
