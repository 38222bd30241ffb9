// Keeps a program going after its last line, for as long as a task or a virtual timer is still to fall due.
import { after, hasOutsideWork, replaceTimers } from '#timers';
import { isVirtual, now, sleepUntil } from './clock.js';
import { host, perRun } from './per-run.js';
import { nextTask, runTasksDueBy } from './tasks.js';
import { fire, hasTimers, nextTimer } from './virtual-timers.js';
import { whileWaiting } from './waiting.js';

const NEVER = Number.POSITIVE_INFINITY;
/** A process stops counting as outside work a few turns of the event loop before its output has been read. */
const SETTLING_TURNS = 10;

const schedule = perRun(() => {
  const state: { cancel?(): void; turnsToSettle: number } = { turnsToSettle: SETTLING_TURNS };
  // Reading input is a wait too, but it takes no time on the virtual clock.
  if (!isVirtual()) whileWaiting((until) => until === undefined && runTasksDueBy(now()));
  host()?.on('close', () => state.cancel?.());
  return state;
});

function stepAfter(milliseconds: number): void {
  schedule().cancel?.();
  schedule().cancel = after(milliseconds, step);
}

/** Call when a task has been added, or may have become due sooner. */
export function scheduleTasks(): void {
  stepAfter(0);
}

/** Waits for the next task or timer and runs it, unless there is none by a time. Returns whether there was. */
export function runNext(limit = NEVER): boolean {
  const timer = nextTimer();
  const taskDue = nextTask(NEVER)?.dueAt() ?? NEVER;
  const due = Math.min(taskDue, timer?.due ?? NEVER);
  if (due === NEVER || due > limit) return false;
  if (timer && due < taskDue) fire(timer);
  else sleepUntil(Math.max(due, now()));
  return true;
}

function runFromEventLoop(): void {
  const inner = host();
  try {
    runNext();
  } catch (error) {
    if (!inner) throw error;
    inner.abort(error);
  }
}

/** Reached only from the event loop, so the program's own lines have run. */
function step(): void {
  const taskDue = nextTask(NEVER)?.dueAt() ?? NEVER;
  if (taskDue === NEVER && !hasTimers()) return;
  if (!isVirtual() && taskDue - now() >= 1) stepAfter(taskDue - now());
  else if (hasTimers() && !hasSettled()) stepAfter(1);
  else {
    scheduleTasks();
    runFromEventLoop();
    // What the callback started may be over before the next step.
    if (hasTimers() && hasOutsideWork()) schedule().turnsToSettle = SETTLING_TURNS;
  }
}

/** Whether outside work ended some turns ago. Moving the clock on sooner would set off every timeout that guards it. */
function hasSettled(): boolean {
  if (!hasOutsideWork()) return schedule().turnsToSettle-- <= 0;
  schedule().turnsToSettle = SETTLING_TURNS;
  return false;
}

/** Puts setTimeout and setInterval on the virtual clock, and returns the way to take them off it. */
export function useVirtualTimers(): () => void {
  return replaceTimers(scheduleTasks, runFromEventLoop);
}
