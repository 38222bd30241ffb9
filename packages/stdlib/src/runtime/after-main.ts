// Keeps a program going after its last line, for as long as a task is still to fall due.
import { isVirtual, now, sleepUntil } from './clock.js';
import { nextTask, runTasksDueBy } from './tasks.js';
import { whileWaiting } from './waiting.js';

let cancel: (() => void) | undefined;
let isWatching = false;

/** Call when a task has been added, or may have become due sooner. */
export function scheduleTasks(): void {
  // Reading input is a wait too, but it takes no time on the virtual clock.
  if (!isWatching) whileWaiting((until) => until === undefined && !isVirtual() && runTasksDueBy(now()));
  isWatching = true;
  cancel?.();
  const immediate = setImmediate(step);
  cancel = () => clearImmediate(immediate);
}

/** Reached only from the event loop, so the program's own lines have run. */
function step(): void {
  const due = nextTask(Number.POSITIVE_INFINITY)?.dueAt();
  if (due === undefined) return;
  if (isVirtual() || due - now() < 1) {
    sleepUntil(Math.max(due, now()));
    scheduleTasks();
  } else {
    const timeout = setTimeout(step, Math.min(due - now(), 2 ** 31 - 1));
    cancel = () => clearTimeout(timeout);
  }
}
