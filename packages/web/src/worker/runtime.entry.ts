// Runs a student's program in a worker, with the guards and the error reports of stdlib-run.

import { installGuards } from '@course/run/guards';
import {
  announceStart,
  assetModule,
  crashWith,
  explainErrorsWith,
  installTimers,
  post,
  runTurn,
  startsOnVirtualClock,
} from '@course/stdlib/worker';
import type { Code } from '../model.js';
import { describeCrash } from './crash.js';
import { heap } from './loops.js';
import { startModules } from './modules.js';
import { nodeProcess } from './node-process.js';
import { Stacks } from './stacks.js';

// For the editor's debugger.
export { sendAll } from '@course/stdlib/worker';

export function runProgram(code: Code): void {
  const stacks = new Stacks(code.files);
  stacks.mapExceptionStacks();
  explainErrorsWith((error) => describeCrash(error, code.files, stacks));
  installGuards(heap);
  if (!startsOnVirtualClock()) installTimers();
  Object.assign(globalThis, { process: nodeProcess, global: globalThis });
  if (code.preload) assetModule<{ prepare(code: Code): void }>(code.preload).prepare(code);
  announceStart();
  runTurn(() => void startModules(code).catch(crashWith));
  post({ type: 'receiving' });
}
