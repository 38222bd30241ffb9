// A hint must point at code that can have fed the wrong value. This finds that code by names alone, in either language.
import { sourceLines } from '../source.js';
import type { Place } from '../trace/format.js';

const MOST_LINES = 300;
const KEYWORDS = new Set(
  `if else for while do return new const let var int long double float char boolean String final static public private
  void function this of in as length Math switch case true false null number string`.split(/\s+/),
);

/** A line of code, with its comments gone and its strings emptied. */
export interface Line extends Place {
  code: string;
}

/** The lines that a value may have come from, the nearest first. */
export interface Slice {
  lines: Line[];
  /** All of their code. */
  code: string;
  /** All the code of their files. */
  whole: string;
}

/** Keeps char literals such as 'a' and the `${…}` parts of templates, which are code. */
export function codeLines(file: string): Line[] {
  const quoted = /\/\/.*|\/\*.*?\*\/|^\s*\/?\*.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`/g;
  const emptied = (text: string) => {
    if (text.startsWith('`'))
      return `""${[...text.matchAll(/\$\{(.*?)\}/g)].map(([, code]) => `, (${code})`).join('')}`;
    if (/^'(\\.|.)'$/.test(text) && file.endsWith('.java')) return "'c'";
    return /^['"]/.test(text) ? '""' : '';
  };
  return sourceLines(file).map((text, index) => ({
    file,
    line: index + 1,
    code: text.replace(quoted, emptied),
  }));
}

export function sliceAt(place: Place | undefined): Slice {
  const starts = place ? [place, ...(place.callers ?? [])] : [];
  const files = new Map([...new Set(starts.map(({ file }) => file))].map((file) => [file, codeLines(file)]));
  const all = [...files.values()];
  const found = new Set(
    starts.flatMap(({ file, line }) => spanFrom(files.get(file) ?? [], line - 1, '(', ')')),
  );
  const followed = new Set<string>();
  for (const { code } of found) {
    if (found.size > MOST_LINES) break;
    for (const [name] of code.matchAll(/\b[A-Za-z_]\w*/g)) {
      if (KEYWORDS.has(name) || followed.has(name)) continue;
      followed.add(name);
      for (const line of all.flatMap((lines) => linesSetting(name, lines))) found.add(line);
    }
  }
  const join = (lines: Line[]) => lines.map(({ code }) => code).join('\n');
  return { lines: [...found], code: join([...found]), whole: join(all.flat()) };
}

/** The lines that assign to a name, or else are the body of a function of that name. */
function linesSetting(name: string, lines: Line[]): Line[] {
  const assigns = new RegExp(
    `\\b${name}(\\[.*?\\])*\\s*(:[^=;(),]+)?([-+*/%^|&]?=(?![=>])|\\+\\+|--|\\.(push|add|put|append|fill)\\()|\\blet ${name}\\b|\\b${name} (of|:) `,
  );
  const defines = new RegExp(`(^|[\\w\\]>] )\\s*${name}\\s*\\([^;]*\\)[^;=()]*\\{`);
  return lines.flatMap(({ code }, index) => {
    if (defines.test(code) && name !== 'main') return spanFrom(lines, index, '{', '}');
    return assigns.test(code) ? spanFrom(lines, index, '(', ')') : [];
  });
}

/** A line, and those after it until its brackets close. */
export function spanFrom(lines: Line[], start: number, open: string, close: string): Line[] {
  const span: Line[] = [];
  let depth = 0;
  for (const line of lines.slice(Math.max(0, start))) {
    span.push(line);
    depth += line.code.split(open).length - line.code.split(close).length;
    if (depth <= 0) break;
  }
  return span;
}
