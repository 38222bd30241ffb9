// Sets up the process of a program that runProgram starts.
import Module from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { StdRandom } from '../index.js';
import { setLineEnd } from '../java/to-text.js';
import { recordFrames } from './frame-recorder.js';
import { LIBRARY_MODULES } from './program/library.js';
import { scratchAt } from './scratch.js';
import { supervisionIn } from './supervision.js';
import { startWatchdog } from './watchdog.js';

/** Gives a program that tsx runs this very copy of the library, wherever its file is and however it loads it. */
async function provideLibrary(): Promise<void> {
  const resolverOf =
    (urls: Record<string, string>) =>
    (name: string, context: unknown, next: (name: string, context: unknown) => unknown) =>
      Object.hasOwn(urls, name) ? { url: urls[name], shortCircuit: true } : next(name, context);
  const loader = Module as unknown as {
    registerHooks?(hooks: object): void;
    _load(request: string, ...rest: unknown[]): unknown;
  };
  if (loader.registerHooks) loader.registerHooks({ resolve: resolverOf(LIBRARY_MODULES) });
  else {
    const hooks = `export const resolve = (${resolverOf})(${JSON.stringify(LIBRARY_MODULES)});`;
    Module.register(`data:text/javascript,${encodeURIComponent(hooks)}`);
  }
  // Without "type": "module", tsx turns imports into require, which would compile a second copy.
  const loaded = new Map<string, unknown>();
  for (const [name, url] of Object.entries(LIBRARY_MODULES)) loaded.set(name, await import(url));
  const { _load } = loader;
  loader._load = (request, ...rest) => loaded.get(request) ?? _load.call(Module, request, ...rest);
}

/** `url` is that of the module which the runner has Node load first. */
export async function supervise(url: string): Promise<void> {
  setLineEnd('\n');
  if (!isMainThread) return;
  const { folder, compiled, framePictures, maxMemory, strictLimits } = supervisionIn(url);
  const scratch = scratchAt(folder);
  if (compiled) process.argv[1] = compiled;
  else await provideLibrary();
  // An empty STDLIB_PICTURE says that no pictures are wanted.
  if (process.env.STDLIB_PICTURE) process.once('exit', recordFrames(scratch, framePictures));
  // Two generators with one seed would give every number twice.
  const { uniformDouble } = StdRandom;
  Math.random = () => uniformDouble();
  startWatchdog(scratch, maxMemory, strictLimits);
}
