// The one clock of pauses, sounds, recordings and stopwatches.
import { isWindows, realTime } from '#process';
import { perRun } from './per-run.js';
import { settings } from './settings.js';
import { nextTask, runTask } from './tasks.js';
import { block, HOOK_INTERVAL_MS, runWaitHooks } from './waiting.js';

export { realTime };

/** Windows ends a wait only at a tick of its timer, about every 15.6 ms. */
const WINDOWS_TICK_MS = 16;
/** After this many readings with no wait between them, the program must be in a loop that waits for time to pass. */
const BUSY_WAIT_READINGS = 100;
const virtual = perRun(() => ({ time: 0, lastRead: -1, readings: 0 }));
/** How late the last sleep ended. */
let overslept = 0;

/** Whether waits move the clock forward instead of taking time. */
export function isVirtual(): boolean {
  return settings().clock === 'virtual';
}

/** Milliseconds since the program started. */
export function now(): number {
  return isVirtual() ? virtual().time : realTime();
}

/** Waits until `now()` reaches a time, and runs the tasks that fall due on the way. */
export function sleepUntil(time: number): void {
  for (let isFirst = true; ; isFirst = false) {
    const task = nextTask(time);
    const stop = task ? task.dueAt() : time;
    if (isFirst || now() < stop) runWaitHooks(stop);
    if (isVirtual()) virtual().time = Math.max(virtual().time, stop);
    if (now() < stop) block(Math.min(stop - now(), HOOK_INTERVAL_MS));
    else if (task) runTask(task);
    else return;
  }
}

/** How late the system's timer alone can make a wait end. That much is made up later, and a longer delay is not. */
export function timerSlack(): number {
  return isWindows() && !isVirtual() ? WINDOWS_TICK_MS : 0;
}

/** Waits until a number of milliseconds after `start`. With a coarse timer, a series of sleeps is right on average. */
export function sleep(milliseconds: number, start: number = now()): void {
  const until = start + milliseconds - Math.min(overslept, timerSlack());
  sleepUntil(until);
  overslept = now() - until;
}

/** The time on a stopwatch: the program's clock, and the real time of its work too if the settings ask for that. */
export function stopwatchTime(): number {
  return isVirtual() && settings().stopwatch === 'real' ? now() + realTime() : now();
}

/** The same, when the program asks for it. In a loop that only reads it, each reading takes a millisecond, so that the loop ends. */
export function readStopwatch(): number {
  if (isVirtual() && settings().stopwatch === 'virtual') {
    const clock = virtual();
    clock.readings = clock.time === clock.lastRead ? clock.readings + 1 : 1;
    if (clock.readings > BUSY_WAIT_READINGS) sleep(1);
    clock.lastRead = clock.time;
  }
  return stopwatchTime();
}
