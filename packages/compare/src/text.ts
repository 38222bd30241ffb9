// Reading source files, and small turns of phrase.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { decodeText } from '@course/stdlib/tools';
import type { Place } from './trace/format.js';

const COMMON_WORDS = new Set(
  `public private static final export function const let var void new int long double float boolean char String
  string number never`.split(/\s+/),
);

/** A text file, decoded as the library decodes one. */
export function readText(file: string): string {
  return decodeText(readFileSync(file));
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

/** Lines with their line breaks. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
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

/** `1 line`, `2,000 lines` */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en-US')} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Spells out control characters, which would be invisible in a page and obeyed by a terminal. */
export function visible(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    character === '\r' ? '\\r' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** `a`, `a and b`, `a, b and c` */
export function listOf(items: string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}
