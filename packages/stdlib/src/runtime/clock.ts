// The one clock of pauses, sounds, recordings and stopwatches.
import { settings } from './settings.js';
import { block, doChores } from './waiting.js';

const CHORE_INTERVAL_MS = 20;
let virtualTime = 0;

/** Whether waits move the clock forward instead of taking time. */
export function isVirtual(): boolean {
  return settings().clock === 'virtual';
}

/** Milliseconds since the program started. */
export function now(): number {
  return isVirtual() ? virtualTime : process.uptime() * 1000;
}

/** Waits until `now()` reaches a time. */
export function sleepUntil(time: number): void {
  doChores(time);
  if (isVirtual()) virtualTime = Math.max(virtualTime, time);
  while (now() < time) {
    block(Math.min(time - now(), CHORE_INTERVAL_MS));
    if (now() < time) doChores(time);
  }
}

/** Waits for a number of milliseconds. */
export function sleep(milliseconds: number): void {
  sleepUntil(now() + milliseconds);
}
