import { load } from '../runtime/modules.js';

/** A program that waits or polls notices the closed window by itself within this time. */
const GRACE_MS = 200;

// Node announces an attached inspector on standard error as it exits, so that is closed once all else has been said.
const EXIT = `if (!process._exiting) {
  process.on('exit', () => process.getBuiltinModule('node:fs').closeSync(2));
  process.exit(0);
}`;

/** Ends a program that spins without calling the library. Only the inspector can reach into such a loop. */
export function interruptProgram(): void {
  setTimeout(() => {
    const { Session }: typeof import('node:inspector') = load('node:inspector');
    const session = new Session();
    session.connectToMainThread();
    session.post('Runtime.evaluate', { expression: EXIT });
    session.disconnect();
  }, GRACE_MS);
}
