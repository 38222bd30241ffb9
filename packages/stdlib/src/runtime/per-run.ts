// A process is usually one run of one program. The testing module's runFunction starts another inside it, which
// needs its own input, clock, generator, canvas and sound.

/** Each sets a value aside, and returns the way to bring it back. */
const slots: Array<() => () => void> = [];

/** Declares state that each run has for itself, made at first use. Returns the way to get the current run's. */
export function perRun<T>(create: () => T): () => T {
  let value: T | undefined;
  slots.push(() => {
    const outer = value;
    value = undefined;
    return () => {
      value = outer;
    };
  });
  return () => (value ??= create());
}

/** Sets all such state aside, and returns the way to bring it back. */
export function startRun(): () => void {
  const restorers = slots.map((setAside) => setAside());
  return () => {
    for (const restore of restorers) restore();
  };
}
