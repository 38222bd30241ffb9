// A synchronous program never returns to the event loop, so chores run while it waits.

/** `until` is when the wait will end on the program's clock, if that is known. */
type Chore = (until?: number) => void;

const chores: Chore[] = [];
const neverChanges = new Int32Array(new SharedArrayBuffer(4));

/** Runs a chore each time the program waits, and again every few milliseconds of a long wait. It must be cheap. */
export function whileWaiting(chore: Chore): void {
  chores.push(chore);
}

/** Whether anything has asked to run during waits. */
export function hasChores(): boolean {
  return chores.length > 0;
}

/** Runs the chores once. */
export function doChores(until?: number): void {
  for (const chore of chores) chore(until);
}

/** Blocks this thread for real time, with no chores. */
export function block(milliseconds: number): void {
  Atomics.wait(neverChanges, 0, 0, milliseconds);
}
