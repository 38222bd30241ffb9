// What packages/web needs of the library in order to run a program in a worker.
export { setExceptionHook } from '../java/exception-hook.js';
export { assetModule } from '../runtime/browser/assets.js';
export { path, pathOfUrl } from '../runtime/browser/files.js';
export { announceStart } from '../runtime/browser/inbox.js';
export { job, loader } from '../runtime/browser/job.js';
export { post, sendAll, sendWhileBusy } from '../runtime/browser/outbox.js';
export {
  crashWith,
  ending,
  exit,
  explainErrorsWith,
  onEnding,
  realTime,
  urlOfPath,
} from '../runtime/browser/process.js';
export type { Crash, Loader } from '../runtime/browser/protocol.js';
export { writeAsConsole } from '../runtime/browser/streams.js';
export { after, installTimers, runTurn } from '../runtime/browser/timers.js';
export { startsOnVirtualClock } from '../runtime/settings.js';
