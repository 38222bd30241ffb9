// The one clock of pauses, sounds, recordings and stopwatches.
import { settings } from './settings.js';
import { nextTask, runTask } from './tasks.js';
import { block, doChores } from './waiting.js';

const CHORE_INTERVAL_MS = 20;
let virtualTime = 0;

/** Whether waits move the clock forward instead of taking time. */
export function isVirtual(): boolean {
  return settings().clock === 'virtual';
}

/** Milliseconds since the program started. */
export function now(): number {
  return isVirtual() ? virtualTime : realTime();
}

/** Waits until `now()` reaches a time, and runs the tasks that fall due on the way. */
export function sleepUntil(time: number): void {
  for (let isFirst = true; ; isFirst = false) {
    const task = nextTask(time);
    const stop = task ? task.dueAt() : time;
    if (isFirst || now() < stop) doChores(stop);
    if (isVirtual()) virtualTime = Math.max(virtualTime, stop);
    if (now() < stop) block(Math.min(stop - now(), CHORE_INTERVAL_MS));
    else if (task) runTask(task);
    else return;
  }
}

/** Real milliseconds since the process started, whatever the program's clock does. All threads agree on it. */
export function realTime(): number {
  return process.uptime() * 1000;
}

/** Waits for a number of milliseconds. */
export function sleep(milliseconds: number): void {
  sleepUntil(now() + milliseconds);
}
