// Finds the student's line, cheaply enough to do it for a million calls.
import { findSourceMap } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const OURS = [import.meta.url, import.meta.resolve('@course/stdlib')].map((url) =>
  path.dirname(fileURLToPath(url)),
);
const known = new Map<string, string>();

function pathOf(file: string): string {
  return file.startsWith('file:') ? fileURLToPath(file) : file;
}

function isProgramFile(file: string): boolean {
  const folder = path.dirname(file);
  const isInstalled = folder.includes('node_modules') && !folder.startsWith(path.dirname(process.argv[1]));
  return path.isAbsolute(file) && !OURS.includes(folder) && !isInstalled;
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
    const mapped = findSourceMap(file)?.findEntry(line - 1, column - 1);
    const sourceLine = mapped && 'originalLine' in mapped ? mapped.originalLine + 1 : line;
    place = isProgramFile(pathOf(file)) ? `${pathOf(file)}:${sourceLine}` : '';
    known.set(key, place);
  }
  return place;
}

/** The innermost line of the program's own among the callers of a function, as `file:line`. */
export function callerOf(callee: (...args: never[]) => unknown, depth = 40): string {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder = { stack: [] as NodeJS.CallSite[] };
  Error.prepareStackTrace = (_, sites) => sites;
  Error.stackTraceLimit = depth;
  Error.captureStackTrace(holder, callee);
  const sites = holder.stack;
  Error.prepareStackTrace = prepareStackTrace;
  Error.stackTraceLimit = stackTraceLimit;
  for (const site of sites) if (placeOf(site)) return placeOf(site);
  return '';
}

/** The innermost line of the program's own in an error's stack. */
export function originOf(error: unknown): string {
  const frames = `${(error as Error | undefined)?.stack}`.matchAll(
    /^\s+at (?:async )?(?:[^/\\]*? \()?(.+):(\d+):\d+\)?$/gm,
  );
  const frame = [...frames].find(([, file]) => isProgramFile(pathOf(file)));
  return frame ? `${pathOf(frame[1])}:${frame[2]}` : '';
}
