// Makes errors point at the student's line.

import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { setExceptionHook } from '../../java/exception-hook.js';
import { programFile } from './program.js';

/** Node keeps 10 frames, and the library's own can be more than that. */
const FRAMES_KEPT = 30;
const FRAME = /^\s+at /;
const LOADER_FRAME = /^\s+at (async )?(.*\()?(node:|<anonymous>\)?$|.*node_modules.tsx.dist)/;
const libraryErrors = new WeakSet<object>();
let libraryFolders: string[] | undefined;
let explain: ((error: unknown) => string) | undefined;
let showInWindow: ((report: string, error: unknown) => boolean) | undefined;

/** Whether a line of a stack is a frame of the library or of Node. */
function isLibraryFrame(line: string): boolean {
  // With source maps on, the bundle's frames name the sources beside it.
  libraryFolders ??= ['./', '../src/']
    .map((folder) => new URL(folder, import.meta.url))
    .flatMap((folder) => [folder.href, fileURLToPath(folder)]);
  return (
    LOADER_FRAME.test(line) || (FRAME.test(line) && libraryFolders.some((place) => line.includes(place)))
  );
}

function programLines(error: Error): string[] {
  return String(error.stack)
    .split('\n')
    .filter((line) => !isLibraryFrame(line));
}

/** "line 3 of Age.ts", if the method that has just called `callee` was itself called by the program. */
export function placeOfCall(callee: (...args: never[]) => unknown): string | undefined {
  const trace = { stack: '' };
  Error.captureStackTrace(trace, callee);
  const [, , caller = ''] = String(trace.stack).split('\n');
  const [, file, line] = /([^\\/]+):(\d+):\d+\)?$/.exec(caller) ?? [];
  // An "async" frame only awaits the result: a promise made the call.
  if (!file || isLibraryFrame(caller) || caller.includes(' at async ')) return undefined;
  return `line ${line} of ${caller.includes('file://') ? decodeURIComponent(file) : file}`;
}

/** Drops the library's frames from a stack, so that the student's own line comes first. */
function pointAtCaller(error: Error, madeBy: abstract new () => Error): void {
  Error.captureStackTrace(error, madeBy);
  error.stack = programLines(error).join('\n');
  libraryErrors.add(error);
}

/** The stack overflow that an error is, or was caused by. V8 gives it no class or code of its own. */
function overflowIn(error: unknown): RangeError | undefined {
  return [error, Object(error).cause].find(
    (each) => each instanceof RangeError && each.message === 'Maximum call stack size exceeded',
  );
}

function overflowReport(error: RangeError): string {
  const frames = programLines(error).filter((line) => FRAME.test(line));
  // The last call only happened to be the one that did not fit. Those that repeat are the recursion.
  const repeated = frames.filter((frame, i) => frames.lastIndexOf(frame) > i);
  const program = path.relative('.', programFile() ?? 'Program.ts');
  const deeper = `If the recursion is meant to go this deep, run it with a deeper stack:
    npx stdlib-run ${/^[\w./\\-]+$/.test(program) ? program : `"${program}"`}`;
  return [
    String(error),
    ...new Set(repeated.length > 0 ? repeated : frames),
    'Too many calls were waiting to return. Check that each call gets closer to a base case.',
    ...(process.execArgv.some((flag) => /^--stack[-_]size/.test(flag)) ? [] : [deeper]),
  ].join('\n');
}

/** What to show of anything that was thrown: what went wrong, and then the program's own lines. */
export function errorReport(error: unknown): string {
  if (explain) return explain(error);
  const overflow = overflowIn(error);
  if (overflow) return overflowReport(overflow);
  return error instanceof Error && error.stack ? programLines(error).join('\n') : String(error);
}

/** Has a tool word the whole report of every uncaught error, whatever was thrown. */
export function explainErrorsWith(report: (error: unknown) => string): void {
  explain = report;
}

/** Lets the window show an uncaught error. The hook returns whether it will. */
export function onUncaughtError(hook: (report: string, error: unknown) => boolean): void {
  showInWindow = hook;
}

/** Node's own report opens with the library line that threw, and comes only once every exit hook has returned. */
function reportPlainly(error: Error): void {
  if (process.listenerCount('uncaughtException') > 0 || process.hasUncaughtExceptionCaptureCallback()) return;
  const report = errorReport(error);
  const isInWindow = showInWindow?.(report, error);
  if (!(explain || isInWindow || libraryErrors.has(error) || overflowIn(error))) return;
  // As a handler, this runs after every other monitor has seen the error.
  process.once('uncaughtException', () => {
    console.error(report);
    process.exit(1);
  });
}

/** Makes the library's errors point at the program, and takes over their report, and that of a stack overflow. */
export function explainErrors(): void {
  setExceptionHook(pointAtCaller);
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, FRAMES_KEPT);
  process.on('uncaughtExceptionMonitor', reportPlainly);
}
