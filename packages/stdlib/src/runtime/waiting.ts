// A synchronous program never returns to the event loop, so hooks run while it waits.
import { sharedMemory, waitOnCell } from '#process';
import { perRun } from './per-run.js';

/** How often the hooks run during a long wait. */
export const HOOK_INTERVAL_MS = 20;
/** The same during a wait for input, where it is also how late typing can be noticed. */
export const INPUT_POLL_MS = 8;

/** `until` is when the wait will end on the program's clock, if that is known. */
type WaitHook = (until?: number) => void;

const hooks = perRun((): WaitHook[] => []);
/** Another thread notifies this cell to end a `block` early. Its value never changes. */
export const wakeUp: Int32Array = new Int32Array(sharedMemory(4));
let isBlocked = false;
let postponed: (() => void) | undefined;

/** Runs a hook each time the program waits, and again every few milliseconds of a long wait. It must be cheap. */
export function whileWaiting(hook: WaitHook): void {
  hooks().push(hook);
}

/** Whether anything has asked to run during waits. */
export function hasWaitHooks(): boolean {
  return hooks().length > 0;
}

/** Runs the hooks once. */
export function runWaitHooks(until?: number): void {
  for (const hook of hooks()) hook(until);
}

/** Blocks this thread for real time, with no hooks, or until it is woken. */
export function block(milliseconds: number): void {
  blockWhile(wakeUp, 0, 0, milliseconds);
}

/** Blocks this thread while a shared cell holds a value. Returns false if the time ran out first. */
export function blockWhile(cells: Int32Array, index: number, value: number, milliseconds: number): boolean {
  isBlocked = true;
  const wasWoken = waitOnCell(cells, index, value, milliseconds);
  isBlocked = false;
  const work = postponed;
  postponed = undefined;
  work?.();
  return wasWoken;
}

/** Runs an interrupt's work now, or once the wait that it broke into ends: V8 can hang if one wait starts inside another. */
export function whenNotBlocked(work: () => void): void {
  if (isBlocked) postponed = work;
  else work();
}
