import { fileURLToPath } from 'node:url';

const LIBRARY_FRAMES_AT_MOST = 20;
const LOADER_FRAME = /^\s+at (.*\()?(node:|<anonymous>\)?$|.*node_modules.tsx.dist)/;
const ours = new WeakSet<object>();
let watching = false;

/** Drops the library's frames from a stack, so that the student's own line comes first. */
export function pointAtCaller(error: Error, madeBy: abstract new () => Error): void {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = limit + LIBRARY_FRAMES_AT_MOST;
  Error.captureStackTrace(error, madeBy);
  Error.stackTraceLimit = limit;

  // With source maps on, the bundle's frames name the sources beside it.
  const folders = ['./', '../src/'].map((folder) => new URL(folder, import.meta.url));
  const spellings = folders.flatMap((folder) => [folder.href, fileURLToPath(folder)]);
  const isNoise = (line: string) =>
    LOADER_FRAME.test(line) || (/^\s+at /.test(line) && spellings.some((place) => line.includes(place)));
  error.stack = String(error.stack)
    .split('\n')
    .filter((line) => !isNoise(line))
    .join('\n');

  ours.add(error);
  if (!watching) process.on('uncaughtExceptionMonitor', reportPlainly);
  watching = true;
}

/** Node's own report opens with the library line that threw, which sends a beginner to the wrong file. */
function reportPlainly(error: Error): void {
  const handled =
    process.listenerCount('uncaughtException') > 0 || process.hasUncaughtExceptionCaptureCallback();
  if (handled || !ours.has(error)) return;
  console.error(error.stack);
  process.exit(1);
}
