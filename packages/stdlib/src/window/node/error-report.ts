// An error as the page shows it: the message apart from its places, so that a long one cannot hide them.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { ErrorReport, ErrorSource } from '../protocol.js';

const LONGEST_PART = 4000;
const LONGEST_LINE = 200;
const MOST_GUESSES = 5;
const PLACE = /^[ \t]+at (?:.*? \()?(.+):(\d+):\d+\)?$/m;
const THROWS_NO_ERROR = /^(?!\s*(\/\/|\/?\*)).*\bthrow\b(?!\s+new\s+\w*(Error|Exception)\b)/;
const LOCAL_IMPORT = /\b(?:from|import)\s*['"](\.\.?\/[^'"]+)['"]/g;

/** `text` is what standard error gets. The page adds the student's line under its place, and shortens file names. */
export function reportForWindow(error: unknown, text: string, source: ErrorSource): ErrorReport {
  // A message may hold lines that look like places.
  const message = error instanceof Error && text.includes(error.message) ? error.message : '';
  const searched = text.indexOf(message) + message.length;
  const place = PLACE.exec(text.slice(searched));
  const end = place ? searched + place.index : text.length;
  const places = text
    .slice(end)
    .replace(PLACE, (frame, file, line) => withLine(frame, linesOf(file)[line - 1]));
  return {
    source,
    message: shorten(text.slice(0, end).trimEnd()),
    trace: shorten(places || (error instanceof Error ? '' : throwStatements(String(error)))),
  };
}

function shorten(text: string): string {
  const folder = path.join(process.cwd(), path.sep);
  const short = text.replaceAll(pathToFileURL(folder).href, '').replaceAll(folder, '');
  return short.length > LONGEST_PART ? `${short.slice(0, LONGEST_PART)}…` : short;
}

function withLine(place: string, line = ''): string {
  return `${place}\n        ${line.trim().slice(0, LONGEST_LINE)}`.trimEnd();
}

/**
 * Only an Error remembers where it was thrown. For anything else, these are the statements of the program that throw
 * no Error: those with the very text, if there are any. A debugger could tell, but makes every throw 70 times as slow.
 */
function throwStatements(thrown: string): string {
  const all = sourceFiles().flatMap((file) =>
    linesOf(file).flatMap((line, i) =>
      THROWS_NO_ERROR.test(line) ? [{ place: `${file}:${i + 1}`, line }] : [],
    ),
  );
  const exact = all.filter(({ line }) => [...`'"\``].some((mark) => line.includes(mark + thrown + mark)));
  const found = (exact.length > 0 ? exact : all).slice(0, MOST_GUESSES);
  const word = exact.length === 1 ? 'at' : 'perhaps at';
  return [
    ...found.map(({ place, line }) => withLine(`    ${word} ${place}`, line)),
    "Write throw new Error('…'): only an Error remembers the calls that led to it.",
  ].join('\n');
}

/** The program's file, and those that it imports by a relative name. */
function sourceFiles(): string[] {
  const files = new Set(process.argv.slice(1, 2));
  for (const file of files) {
    for (const [, name] of linesOf(file).join('\n').matchAll(LOCAL_IMPORT)) {
      const written = path.resolve(path.dirname(file), name);
      for (const spelling of [written, `${written}.ts`, written.replace(/js$/, 'ts')]) files.add(spelling);
    }
  }
  return [...files];
}

function linesOf(file: string): string[] {
  try {
    return readFileSync(file.startsWith('file:') ? fileURLToPath(file) : file, 'utf8').split('\n');
  } catch {
    // Code from eval has no file.
    return [];
  }
}
