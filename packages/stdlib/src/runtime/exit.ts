import { onEnding, setFailed } from '#process';
import { host } from './per-run.js';
import { notice } from './standard-streams.js';

/** Runs work when the program has nothing left to do. An uncaught error, a closed window and `exit` all skip it. */
export function beforeExit(work: () => void): void {
  const inner = host();
  if (inner) inner.on('beforeExit', work);
  else onEnding('beforeExit', work);
}

/** Runs synchronous work as the program ends. Ctrl-C skips it, so nothing that must be kept may wait for it. */
export function atExit(work: () => void): void {
  const inner = host();
  if (inner) {
    inner.on('exit', work);
    return;
  }
  onEnding('exit', () => {
    try {
      work();
    } catch (error) {
      notice(error instanceof Error ? error.message : String(error));
      setFailed();
    }
  });
}
