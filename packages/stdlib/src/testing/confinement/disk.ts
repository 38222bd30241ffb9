import { clearTimeout, setTimeout } from 'node:timers';

const INTERVAL_MS = 250;
/** Measuring a large folder takes a while, and may have only this share of the time. */
const SHARE = 1 / 100;

/** Keeps asking whether a running program has written too much, until it has. Returns the way to stop asking. */
export function watchDisk(isOver: () => boolean, onOver: () => void): () => void {
  let timer = setTimeout(look, INTERVAL_MS);
  function look(): void {
    const start = performance.now();
    if (isOver()) onOver();
    else timer = setTimeout(look, Math.max(INTERVAL_MS, (performance.now() - start) / SHARE));
  }
  return () => clearTimeout(timer);
}
