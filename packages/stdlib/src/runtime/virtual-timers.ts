// setTimeout and setInterval on the virtual clock. Each is backed by one of Node's timers, which keeps the process
// alive, and moves things on in real time while the program waits for a file or the network.
import { now, sleepUntil } from './clock.js';
import { host, perRun } from './per-run.js';

/** Node takes a longer delay as 1 ms. */
export const LONGEST_DELAY = 2 ** 31 - 1;

interface VirtualTimer {
  due: number;
  delay: number;
  repeats: boolean;
  callback(): void;
  backing: NodeJS.Timeout;
}

/** In the order in which they were last set. */
const timers = perRun(() => {
  const pending = new Set<VirtualTimer>();
  host()?.on('close', () => pending.forEach(stop));
  return pending;
});

/** Node's own timers, which stay on real time. */
export function realTimers(): typeof import('node:timers') {
  return process.getBuiltinModule('node:timers');
}

function stop(timer: VirtualTimer): void {
  timers().delete(timer);
  realTimers().clearInterval(timer.backing);
}

function restart(timer: VirtualTimer): void {
  timers().delete(timer);
  timers().add(timer);
  timer.due = now() + timer.delay;
}

/** The timer that is due first. */
export function nextTimer(): VirtualTimer | undefined {
  let first: VirtualTimer | undefined;
  for (const timer of timers()) if (!first || timer.due < first.due) first = timer;
  return first;
}

/** Whether any timer keeps the program going. */
export function hasTimers(): boolean {
  for (const { backing } of timers()) if (backing.hasRef()) return true;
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

/**
 * Replaces the global timers, and returns the way to put them back. `onSet` hears of each new timer, and
 * `onRealTime` of each delay that has passed in real time.
 */
export function replaceTimers(onSet: () => void, onRealTime: () => void): () => void {
  const real = realTimers();
  const promises = process.getBuiltinModule('node:timers/promises');
  const before = { setTimeout, setInterval, clearTimeout, clearInterval };
  const realWait = promises.setTimeout;

  function set(repeats: boolean, callback: unknown, given: unknown, args: unknown[]): NodeJS.Timeout {
    if (typeof callback !== 'function') return real.setTimeout(callback as never);
    const delay = Number(given) >= 1 && Number(given) <= LONGEST_DELAY ? Math.trunc(Number(given)) : 1;
    const backing = real.setInterval(onRealTime, delay);
    const timer = { due: 0, delay, repeats, backing, callback: () => callback.apply(backing, args) };
    const after = (work: (timer: VirtualTimer) => void) => () => {
      work(timer);
      onSet();
      return backing;
    };
    Object.assign(backing, { close: after(stop), refresh: after(restart), [Symbol.dispose]: after(stop) });
    return backing.refresh();
  }

  function clear(handle?: NodeJS.Timeout | string | number): void {
    const timer = [...timers()].find(({ backing }) => Number(backing) === Number(handle));
    if (timer) stop(timer);
    else before.clearTimeout(handle);
  }

  const wait = ((delay, value, options) =>
    options
      ? realWait(delay, value, options)
      : new Promise((resolve) => set(false, resolve, delay, [value]))) as typeof realWait;
  const setter =
    (repeats: boolean) =>
    (callback: unknown, delay: unknown, ...args: unknown[]) =>
      set(repeats, callback, delay, args);

  function install(globals: object, promised: typeof realWait): void {
    Object.assign(globalThis, globals);
    promises.setTimeout = promised;
    process.getBuiltinModule('node:module').syncBuiltinESMExports();
  }
  install(
    {
      setTimeout: Object.assign(setter(false), { [Symbol.for('nodejs.util.promisify.custom')]: wait }),
      setInterval: setter(true),
      clearTimeout: clear,
      clearInterval: clear,
    },
    wait,
  );
  return () => install(before, realWait);
}
