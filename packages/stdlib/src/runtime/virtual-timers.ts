// The timers that the program has set on the virtual clock. `#timers` puts them behind setTimeout and setInterval.
import { now, sleepUntil } from './clock.js';
import { host, perRun } from './per-run.js';

/** One call of setTimeout or setInterval. */
export interface VirtualTimer {
  due: number;
  delay: number;
  repeats: boolean;
  callback(): void;
  /** The number that stands for it in clearTimeout. */
  id: number;
  keepsProgramGoing(): boolean;
  onStop(): void;
}

/** In the order in which they were last set. */
const timers = perRun(() => {
  const pending = new Set<VirtualTimer>();
  host()?.on('close', () => pending.forEach(stop));
  return pending;
});

/** Forgets a timer. */
export function stop(timer: VirtualTimer): void {
  timers().delete(timer);
  timer.onStop();
}

/** Sets a timer going, from now. */
export function restart(timer: VirtualTimer): void {
  timers().delete(timer);
  timers().add(timer);
  timer.due = now() + timer.delay;
}

/** The timer with an id, if it is still set. */
export function timerWithId(id: number): VirtualTimer | undefined {
  return [...timers()].find((timer) => timer.id === id);
}

/** The timer that is due first. */
export function nextTimer(): VirtualTimer | undefined {
  let first: VirtualTimer | undefined;
  for (const timer of timers()) if (!first || timer.due < first.due) first = timer;
  return first;
}

/** Whether any timer keeps the program going. */
export function hasTimers(): boolean {
  for (const timer of timers()) if (timer.keepsProgramGoing()) return true;
  return false;
}

/** Moves the clock on to a timer, and calls it. */
export function fire(timer: VirtualTimer): void {
  sleepUntil(timer.due);
  if (!timers().has(timer)) return;
  if (timer.repeats) restart(timer);
  else stop(timer);
  timer.callback();
}
