import type { Progress } from './translate.js';

const LOG_INTERVAL_MS = 2000;

/** Counts on standard error: in place on a terminal, and with a line now and then in a log. */
export function progress(label: string): Progress {
  let shownAt = Date.now();
  return (done, total) => {
    const line = `${label}: ${done} of ${total}`;
    if (process.stderr.isTTY) {
      process.stderr.write(`\r${line}${done === total ? '\n' : ''}`);
    } else if (done === total || Date.now() - shownAt >= LOG_INTERVAL_MS) {
      shownAt = Date.now();
      console.error(line);
    }
  };
}
