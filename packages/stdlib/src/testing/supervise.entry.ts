// Loaded before a program that runProgram starts.
import Module from 'node:module';
import { isMainThread, Worker } from 'node:worker_threads';
import * as library from '../index.js';
import { entryFile, setLineEnd } from '../internals.js';
import { recordFrames } from './frame-recorder.js';
import { scratchAt } from './scratch.js';

/** What the runner tells this module, in the query of its URL. */
export interface Supervision {
  folder: string;
  maxMemory: number;
  framePictures: boolean;
}

const NAME = '@course/stdlib';

/** Gives the program this very copy of the library, wherever its file is and however it loads it. */
function provideLibrary(): void {
  const url = new URL('./index.js', import.meta.url).href;
  const resolve = (
    specifier: string,
    context: unknown,
    next: (specifier: string, context: unknown) => unknown,
  ) => (specifier === NAME ? { url, shortCircuit: true } : next(specifier, context));
  const loader = Module as unknown as {
    registerHooks?(hooks: object): void;
    _load(request: string, ...rest: unknown[]): unknown;
  };
  if (loader.registerHooks) loader.registerHooks({ resolve });
  else {
    const hooks = `const NAME = '${NAME}', url = ${JSON.stringify(url)}; export const resolve = ${resolve};`;
    Module.register(`data:text/javascript,${encodeURIComponent(hooks)}`);
  }
  // Without "type": "module", tsx turns imports into require, which would compile a second copy.
  const { _load } = loader;
  loader._load = (request, ...rest) => (request === NAME ? library : _load.call(Module, request, ...rest));
}

setLineEnd('\n');
if (isMainThread) {
  const supervision: Supervision = JSON.parse(decodeURIComponent(new URL(import.meta.url).search.slice(1)));
  const scratch = scratchAt(supervision.folder);
  provideLibrary();
  // An empty STDLIB_PICTURE says that no pictures are wanted.
  if (process.env.STDLIB_PICTURE) process.once('exit', recordFrames(scratch, supervision.framePictures));
  // Two generators with one seed would give every number twice.
  const { uniformDouble } = library.StdRandom;
  Math.random = () => uniformDouble();
  // A process that the program forks has no channel to the runner, so it must not start a watchdog.
  process.execArgv = process.execArgv.filter((flag) => !flag.endsWith(import.meta.url));
  new Worker(entryFile('watchdog'), {
    execArgv: [],
    workerData: { scratch, maxMemory: supervision.maxMemory },
  }).unref();
}
