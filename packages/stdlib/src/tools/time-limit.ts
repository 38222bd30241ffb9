import { sleepUntil } from '../runtime/clock.js';
import { whileWaiting } from '../runtime/waiting.js';

/** Calls `end` when a wait would take the program's clock past a time, once the clock has got there. */
export function atTimeLimit(milliseconds: number, end: () => void): void {
  whileWaiting((until = 0) => {
    if (until <= milliseconds) return;
    sleepUntil(milliseconds);
    end();
  });
}
