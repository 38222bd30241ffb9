// `#timers` in a worker. A browser never says that a program has nothing left to do, so its timers are counted here.
import { restart, stop, type VirtualTimer } from '../virtual-timers.js';
import { post } from './outbox.js';
import { crashWith, exit, runBeforeExit } from './process.js';

/** Browsers, like Node, take a longer delay as none. */
const LONGEST_DELAY = 2 ** 31 - 1;
const real = { setTimeout: setTimeout.bind(globalThis), clearTimeout: clearTimeout.bind(globalThis) };

/** Sets a timeout going, and returns the way to stop it. */
type Scheduler = (timeout: Timeout) => () => void;

const pending = new Map<number, Timeout>();
const immediates: Array<() => void> = [];
let turns: MessagePort | undefined;
let lastId = 0;
let isListening = () => false;

/** Runs work in the event loop's next turn, where a browser's own timer could take 4 ms. */
function inNextTurn(work: () => void): void {
  if (!turns) {
    const { port1, port2 } = new MessageChannel();
    port2.onmessage = () => immediates.shift()?.();
    turns = port1;
  }
  immediates.push(work);
  turns.postMessage(0);
}

function onRealClock(timeout: Timeout): () => void {
  if (timeout.delay > 0) {
    const id = real.setTimeout(() => timeout.fire(), timeout.delay);
    return () => real.clearTimeout(id);
  }
  let isCancelled = false;
  inNextTurn(() => isCancelled || timeout.fire());
  return () => {
    isCancelled = true;
  };
}

/** What Node's setTimeout returns, which is what a program's types promise. */
class Timeout {
  readonly id = ++lastId;
  private keepsProgramGoing = true;
  private cancel: (() => void) | undefined;

  constructor(
    private readonly callback: () => void,
    readonly delay: number,
    private readonly repeats: boolean,
    private readonly schedule: Scheduler = onRealClock,
  ) {
    this.refresh();
  }

  fire(): void {
    if (this.repeats) this.refresh();
    else this.close();
    runTurn(this.callback);
  }

  refresh(): this {
    this.cancel?.();
    pending.set(this.id, this);
    this.cancel = this.schedule(this);
    return this;
  }

  close(): this {
    this.cancel?.();
    pending.delete(this.id);
    return this;
  }

  ref(): this {
    this.keepsProgramGoing = true;
    return this;
  }

  unref(): this {
    this.keepsProgramGoing = false;
    return this;
  }

  hasRef(): boolean {
    return this.keepsProgramGoing;
  }

  [Symbol.toPrimitive](): number {
    return this.id;
  }
}

const hasWork = () => [...pending.values()].some((timeout) => timeout.hasRef());

function endIfIdle(): void {
  if (hasWork()) return;
  runBeforeExit();
  if (hasWork()) return;
  if (isListening()) post({ type: 'listening' });
  else exit();
}

/** Runs some of the program from the event loop. If nothing is then left to do, the program ends. */
export function runTurn(work: () => void): void {
  try {
    work();
  } catch (error) {
    crashWith(error);
  }
  // Promises settle first, and a browser reports one that has failed a turn later.
  inNextTurn(() => inNextTurn(endIfIdle));
}

/** Keeps a program that has nothing to do from ending, while it may yet hear from its user. */
export function keepListeningWhile(condition: () => boolean): void {
  isListening = condition;
}

/** Runs work after some real time, and keeps the program going until then. Returns the way to cancel it. */
export function after(milliseconds: number, work: () => void): () => void {
  const timeout = new Timeout(work, Math.min(milliseconds, LONGEST_DELAY), false);
  return () => timeout.close();
}

/** Repeats work in real time, while something else keeps the program going. Returns the way to stop. */
export function every(milliseconds: number, work: () => void): () => void {
  const timeout = new Timeout(work, milliseconds, true).unref();
  return () => timeout.close();
}

/** Files and downloads block, so there is none. */
export function hasOutsideWork(): boolean {
  return false;
}

/** Gives the program Node's timers. */
export function installTimers(schedule: Scheduler = onRealClock): void {
  type Callback = (...args: unknown[]) => void;
  const setter =
    (repeats: boolean) =>
    (callback: Callback, given: number, ...args: unknown[]) => {
      const delay = given >= 1 && given <= LONGEST_DELAY ? Math.trunc(given) : 1;
      return new Timeout(() => callback(...args), delay, repeats, schedule);
    };
  const clear = (handle?: Timeout | number) => void pending.get(Number(handle))?.close();
  Object.assign(globalThis, {
    setTimeout: setter(false),
    setInterval: setter(true),
    setImmediate: (callback: Callback, ...args: unknown[]) => new Timeout(() => callback(...args), 0, false),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
  });
}

/** Puts the program's timers on the virtual clock, and returns the way to take them off. `onSet` hears of each new one. */
export function replaceTimers(onSet: () => void, _onRealTime: () => void): () => void {
  installTimers((timeout) => {
    const timer: VirtualTimer = {
      id: timeout.id,
      due: 0,
      delay: timeout.delay,
      repeats: false,
      callback: () => timeout.fire(),
      keepsProgramGoing: () => timeout.hasRef(),
      onStop() {},
    };
    restart(timer);
    onSet();
    return () => stop(timer);
  });
  return () => installTimers();
}
