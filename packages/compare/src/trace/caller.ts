// Finds the student's lines, cheaply enough to do it for a million calls.
import { findSourceMap } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { sourcePosition } from '@course/stdlib/tools';
import { BUDGET } from './format.js';

type Callee = (...args: never[]) => unknown;

/** How far down a stack the program's first line can be. */
const SEARCH_DEPTH = 40;
const LIBRARY = import.meta.resolve('@course/stdlib');
const OURS = [new URL('.', import.meta.url), new URL('.', LIBRARY), new URL('../src/', LIBRARY)].map((url) =>
  fileURLToPath(url),
);
const known = new Map<string, string>();

/** Another port may be a new version of the same files. */
export function forgetPlaces(): void {
  known.clear();
}

function pathOf(file: string): string {
  return file.startsWith('file:') ? fileURLToPath(file) : file;
}

function isProgramFile(file: string): boolean {
  const isInstalled = file.includes('node_modules') && !file.startsWith(path.dirname(process.argv[1]));
  return path.isAbsolute(file) && !OURS.some((folder) => file.startsWith(folder)) && !isInstalled;
}

/** Empty for the wrapper that tsx puts round a CommonJS file, which is on no line of the source. */
function sourcePlace(file: string, line: number, column: number): string {
  const position = sourcePosition(file, line, column);
  if (position) return `${pathOf(file)}:${position[0]}`;
  const mapped = findSourceMap(file)?.findEntry(line - 1, column - 1);
  if (!mapped || !('originalLine' in mapped)) return `${pathOf(file)}:${line}`;
  return mapped.generatedLine === line - 1 ? `${pathOf(file)}:${mapped.originalLine + 1}` : '';
}

function placeOf(site: NodeJS.CallSite): string {
  const [file, line, column] = [
    site.getFileName() ?? '',
    site.getLineNumber() ?? 1,
    site.getColumnNumber() ?? 1,
  ];
  const key = `${line}:${column}:${file}`;
  let place = known.get(key);
  if (place === undefined) {
    place = isProgramFile(pathOf(file)) ? sourcePlace(file, line, column) : '';
    known.set(key, place);
  }
  return place;
}

function ownLines(callee: Callee, depth: number): string[] {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder = { stack: [] as NodeJS.CallSite[] };
  Error.prepareStackTrace = (_, sites) => sites;
  Error.stackTraceLimit = depth;
  try {
    Error.captureStackTrace(holder, callee);
    return holder.stack.map(placeOf).filter(Boolean);
  } finally {
    Error.prepareStackTrace = prepareStackTrace;
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The innermost lines of the program's own among the callers of a function, as `file:line`, one to a line. */
export function callersOf(callee: Callee, most: number, { isDirect = false } = {}): string {
  const near = isDirect ? ownLines(callee, most) : [];
  return (near.length > 0 ? near : ownLines(callee, SEARCH_DEPTH).slice(0, most)).join('\n');
}

/** The same, from an error's stack. */
export function originOf(error: unknown): string {
  const frames = `${(error as Error | undefined)?.stack}`.matchAll(
    /^\s+at (?:async )?(?:[^/\\]*? \()?(.+):(\d+):\d+\)?$/gm,
  );
  return [...frames]
    .filter(([, file]) => isProgramFile(pathOf(file)))
    .filter(
      ([frame, file], index) => index === 0 || !(frame.includes('Object.<anonymous>') && file.endsWith('ts')),
    )
    .slice(0, BUDGET.callers)
    .map(([, file, line]) => `${pathOf(file)}:${line}`)
    .join('\n');
}
