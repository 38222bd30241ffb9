// A process is usually one run of one program. The testing module's runFunction starts another inside it, which
// needs its own input, clock, generator, canvas and sound.
import { observers } from './observers.js';

/** What stands in for the process during a run inside it. */
export interface Host {
  /** The run's settings. */
  env: Record<string, string | undefined>;
  /** Fills some of a buffer from the run's input, and returns how much: 0 at the end. */
  read(buffer: Uint8Array): number;
  /** Takes bytes for standard output (1) or standard error (2). */
  write(descriptor: number, bytes: Uint8Array): void;
  /** Takes what a timer threw, which would be uncaught in a process. */
  abort(error: unknown): void;
  /** The first two are as a process's. `close` follows them, for what the end of a process would free. */
  on(event: 'beforeExit' | 'exit' | 'close', work: () => void): void;
}

/** Each sets a value aside, and returns the way to bring it back. */
const slots: Array<() => () => void> = [];
let currentHost: Host | undefined;

/** The host of the current run, unless that is the process's own. */
export function host(): Host | undefined {
  return currentHost;
}

/** Declares state that each run has for itself, made at first use. Returns the way to get the current run's. */
export function perRun<T>(create: () => T): () => T {
  let made: { value: T } | undefined;
  slots.push(() => {
    const outer = made;
    made = undefined;
    return () => {
      made = outer;
    };
  });
  return () => {
    made ??= { value: create() };
    return made.value;
  };
}

/** Sets all such state aside, and returns the way to bring it back. */
export function startRun(newHost: Host): () => void {
  const restorers = slots.map((setAside) => setAside());
  const [outerHost, outerObservers] = [currentHost, observers.splice(0)];
  currentHost = newHost;
  return () => {
    for (const restore of restorers) restore();
    observers.splice(0, observers.length, ...outerObservers);
    currentHost = outerHost;
  };
}
