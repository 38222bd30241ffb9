import { host } from './per-run.js';
import { notice } from './standard-streams.js';

/** Runs synchronous work as the process ends. Ctrl-C skips it, so nothing that must be kept may wait for it. */
export function atExit(work: () => void): void {
  const inner = host();
  if (inner) {
    inner.on('exit', work);
    return;
  }
  process.on('exit', () => {
    try {
      work();
    } catch (error) {
      notice(error instanceof Error ? error.message : String(error));
      process.exitCode ||= 1;
    }
  });
}
