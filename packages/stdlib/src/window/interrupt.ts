// Ends a program that spins without calling the library. Only the inspector can reach into such a loop.
import { closeSync } from 'node:fs';
import { load } from '../runtime/modules.js';
import { whenNotBlocked } from '../runtime/waiting.js';

/** A program that waits or polls notices the closed window by itself within this time. */
const GRACE_MS = 200;
const EVENT = '@course/stdlib:interrupt';

/** The program's half. */
export function exitWhenInterrupted(): void {
  process.on(EVENT, () =>
    whenNotBlocked(() => {
      // Node announces an attached inspector on standard error as it exits, so that is closed once all else has been said.
      process.on('exit', () => closeSync(2));
      process.exit(0);
    }),
  );
}

/** The half that runs on the windows' thread. */
export function interruptProgram(): void {
  setTimeout(() => {
    const { Session }: typeof import('node:inspector') = load('node:inspector');
    const session = new Session();
    session.connectToMainThread();
    session.post('Runtime.evaluate', { expression: `process._exiting || process.emit('${EVENT}')` });
    session.disconnect();
  }, GRACE_MS);
}
