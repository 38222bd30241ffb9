// Reading the two programs' source, to quote it and to pair up its lines.
import fs from 'node:fs';
import path from 'node:path';
import { readText } from './files.js';
import type { Place } from './trace/format.js';

const RELATIVE_IMPORT = /\b(?:from|import|require)\s*\(?\s*['"]((?:\.{0,2}\/|[A-Za-z]:[\\/])[^'"]+)['"]/g;
const COMMON_WORDS = new Set(
  `public private static final export function const let var void new int long double float boolean char String
  string number never`.split(/\s+/),
);

/** A port's file and those that it imports by their paths. */
export function portSources(main: string): string[] {
  const files = new Set([main]);
  for (const file of files) {
    for (const [, name] of readText(file).matchAll(RELATIVE_IMPORT)) {
      const named = path.resolve(path.dirname(file), name);
      const spellings = [named, named.replace(/js$/, 'ts'), `${named}.ts`];
      const found = spellings.find((each) => fs.statSync(each, { throwIfNoEntry: false })?.isFile());
      if (found) files.add(found);
    }
  }
  return [...files];
}

/** The lines of a source file, or none if it cannot be read. */
export function sourceLines(file: string): string[] {
  try {
    return readText(file)
      .trimEnd()
      .split(/\r\n?|\n/);
  } catch {
    return [];
  }
}

/** The code on a line. */
export function codeAt({ file, line }: Place): string {
  return sourceLines(file)[line - 1]?.trim() ?? '';
}

/** `Dots.java:4` */
export function label({ file, line }: Place): string {
  return `${path.basename(file)}:${line}`;
}

/** The names and numbers on a line, or its punctuation if it has none. */
export function wordsOf(line: string): Set<string> {
  const words = line.match(/\w+/g)?.filter((word) => !COMMON_WORDS.has(word));
  return new Set(words?.length ? words : [line.trim()]);
}

/** How alike two lines are, from 0 to 1, whichever language each is in. */
export function likeness(a: Set<string>, b: Set<string>): number {
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size);
}
