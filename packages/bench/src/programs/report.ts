// How a measured program tells its figures.

/** Sends figures to the benchmark and ends the program, even if it has a window open. */
export function report(figures: object): never {
  console.error(`report ${JSON.stringify(figures)}`);
  process.exit(0);
}

/** How long some work takes. */
export function secondsFor(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Does `steps` steps, and reports the most resident memory after any of the first tenth, and after any at all. */
export function watchMemory(steps: number, step: () => void): never {
  let [earlyBytes, peakBytes] = [0, 0];
  for (let i = 0; i < steps; i++) {
    step();
    peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
    if (i < steps / 10) earlyBytes = peakBytes;
  }
  report({ earlyBytes, peakBytes });
}
