// A synchronous program never returns to the event loop, so chores run while it waits.
import { perRun } from './per-run.js';

/** `until` is when the wait will end on the program's clock, if that is known. */
type Chore = (until?: number) => void;

const chores = perRun((): Chore[] => []);
/** Another thread notifies this cell to end a `block` early. Its value never changes. */
export const wakeUp: Int32Array = new Int32Array(new SharedArrayBuffer(4));
let isBlocked = false;
let postponed: (() => void) | undefined;

/** Runs a chore each time the program waits, and again every few milliseconds of a long wait. It must be cheap. */
export function whileWaiting(chore: Chore): void {
  chores().push(chore);
}

/** Whether anything has asked to run during waits. */
export function hasChores(): boolean {
  return chores().length > 0;
}

/** Runs the chores once. */
export function doChores(until?: number): void {
  for (const chore of chores()) chore(until);
}

/** Blocks this thread for real time, with no chores, or until it is woken. */
export function block(milliseconds: number): void {
  blockWhile(wakeUp, 0, 0, milliseconds);
}

/** Blocks this thread while a shared cell holds a value. Returns false if the time ran out first. */
export function blockWhile(cells: Int32Array, index: number, value: number, milliseconds: number): boolean {
  isBlocked = true;
  const outcome = Atomics.wait(cells, index, value, milliseconds);
  isBlocked = false;
  const work = postponed;
  postponed = undefined;
  work?.();
  return outcome !== 'timed-out';
}

/** Runs an interrupt's work now, or once the wait that it broke into ends: V8 can hang if one wait starts inside another. */
export function whenNotBlocked(work: () => void): void {
  if (isBlocked) postponed = work;
  else work();
}
