// Runs a student's program in a worker, with the guards and the error reports of stdlib-run.

import { installGuards } from '@course/run/guards';
import { StdRandom } from '@course/stdlib';
import {
  announceStart,
  crashWith,
  explainErrorsWith,
  installTimers,
  post,
  runTurn,
  sendWhileBusy,
  startsOnVirtualClock,
} from '@course/stdlib/worker';
import type { Code } from '../model.js';
import { describeCrash } from './crash.js';
import { startModules } from './modules.js';
import { nodeProcess } from './node-process.js';
import { Stacks } from './stacks.js';

// For the editor's debugger.
export { sendAll } from '@course/stdlib/worker';

/** A worker cannot measure its memory. But the guard in each loop is a chance to send what the page has yet to see. */
const heap = {
  used() {
    sendWhileBusy();
    return 0;
  },
  collectGarbage() {},
};

function makeRepeatable(): void {
  const { uniformDouble } = StdRandom;
  Math.random = () => uniformDouble();
}

export function runProgram(code: Code): void {
  const stacks = new Stacks(code.files);
  stacks.mapExceptionStacks();
  explainErrorsWith((error) => describeCrash(error, code.files, stacks));
  installGuards(heap);
  if (!startsOnVirtualClock()) installTimers();
  Object.assign(globalThis, { process: nodeProcess, global: globalThis });
  if (code.isGraded) makeRepeatable();
  announceStart();
  runTurn(() => void startModules(code).catch(crashWith));
  post({ type: 'receiving' });
}
