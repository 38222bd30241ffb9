// Ends a program that spins without calling the library. Only the inspector can reach into such a loop.
import { whenNotBlocked } from '../../runtime/waiting.js';

/** A program that waits or polls notices the closed window by itself within this time. */
const GRACE_MS = 200;
const EVENT = '@course/stdlib:interrupt';

/**
 * The program's half. It cannot exit during the first interrupt: the other thread's session is still connected then,
 * and Node would print "Waiting for the debugger to disconnect". News of a worker's start is a second interrupt.
 */
export function exitWhenInterrupted(): void {
  process.once(EVENT, () => {
    const session = newSession();
    session.connect();
    session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
    session.on('NodeWorker.attachedToWorker', ({ params }) => {
      if (params.workerInfo.title.includes(EVENT)) whenNotBlocked(exitUnlessExiting);
    });
  });
}

/** The half that runs on the windows' thread. */
export function interruptProgram(): void {
  setTimeout(() => {
    emitOnMainThread(EVENT);
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    // It stays alive, since Node gives no news of a worker that has ended by the time the program can listen.
    new Worker('setInterval(() => {}, 1e9)', { eval: true, name: EVENT, execArgv: [] }).unref();
  }, GRACE_MS);
}

/** From a worker, emits an event on the main thread's `process` in the middle of whatever that thread is doing. */
export function emitOnMainThread(event: string): void {
  const session = newSession();
  session.connectToMainThread();
  session.post('Runtime.evaluate', { expression: `process._exiting || process.emit('${event}')` });
  session.disconnect();
}

function exitUnlessExiting(): void {
  if (!Reflect.get(process, '_exiting')) process.exit(0);
}

function newSession(): import('node:inspector').Session {
  const { Session } = process.getBuiltinModule('node:inspector');
  return new Session();
}
