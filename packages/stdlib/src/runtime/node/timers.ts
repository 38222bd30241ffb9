// `#timers` on Node: the event loop, which runs only once the program's own lines have.
import { restart, stop, timerWithId, type VirtualTimer } from '../virtual-timers.js';

/** Node takes a longer delay as 1 ms. */
const LONGEST_DELAY = 2 ** 31 - 1;
/** Node's names for a file, socket, process or thread that the program is waiting for. */
const OUTSIDE_WORK = /Req|TCP|Process|MessagePort/;

/** Node's own timers, which stay on real time. */
export function realTimers(): typeof import('node:timers') {
  return process.getBuiltinModule('node:timers');
}

/** Runs work after some real time, and keeps the program going until then. Returns the way to cancel it. */
export function after(milliseconds: number, work: () => void): () => void {
  const real = realTimers();
  if (milliseconds === 0) {
    const immediate = real.setImmediate(work);
    return () => real.clearImmediate(immediate);
  }
  const timeout = real.setTimeout(work, Math.min(milliseconds, LONGEST_DELAY));
  return () => real.clearTimeout(timeout);
}

/** Repeats work in real time, while something else keeps the program going. Returns the way to stop. */
export function every(milliseconds: number, work: () => void): () => void {
  const interval = realTimers().setInterval(work, milliseconds).unref();
  return () => realTimers().clearInterval(interval);
}

/** Whether the program is waiting for a file, the network or another process. */
export function hasOutsideWork(): boolean {
  return process.getActiveResourcesInfo().some((name) => OUTSIDE_WORK.test(name));
}

/**
 * Replaces the global timers with virtual ones, and returns the way to put them back. Each is backed by one of Node's,
 * which keeps the process alive, and moves things on while the program waits for outside work. `onSet` hears of each
 * new timer, and `onRealTime` of each delay that has passed in real time.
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
    const timer: VirtualTimer = {
      id: Number(backing),
      due: 0,
      delay,
      repeats,
      callback: () => callback.apply(backing, args),
      keepsProgramGoing: () => backing.hasRef(),
      onStop: () => real.clearInterval(backing),
    };
    const method = (work: (timer: VirtualTimer) => void) => () => {
      work(timer);
      onSet();
      return backing;
    };
    Object.assign(backing, { close: method(stop), refresh: method(restart), [Symbol.dispose]: method(stop) });
    return backing.refresh();
  }

  function clear(handle?: NodeJS.Timeout | string | number): void {
    const timer = timerWithId(Number(handle));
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
