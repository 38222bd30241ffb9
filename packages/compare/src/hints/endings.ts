// Why one program fails, or runs on, where the other does not.
import { type Both, both, type Hint, type Run, SIDES } from '../model.js';
import { label, portSources } from '../source.js';
import type { Place } from '../trace/format.js';
import { findIndexPastEnd } from './causes.js';
import { codeLines, type Line, sliceAt, spanFrom } from './slice.js';

const CARRIES_ON: Record<string, string> = {
  ArithmeticException:
    'Dividing an int by 0 gives Infinity or NaN there. Use intDiv(a, b), or check for the case.',
  IndexOutOfBoundsException:
    'An index past the end gives undefined there. Use at(a, i), or check for the case.',
  NumberFormatException: 'Number(text) gives NaN there. Parse with Integer.parseInt or Double.parseDouble.',
};

export function explainEndings(runs: Both<Run>): Hint[] {
  if (SIDES.some((side) => runs[side].stoppedBy === 'time')) {
    return [{ text: 'Look for a loop that never ends. If the program is only slow, raise --timeout.' }];
  }
  const { java, ts } = both((side) => runs[side].ending);
  if (ts.error?.classes[0] === 'TypeError' && ts.place) return explainTypeError(ts.place, java.place, runs);
  const thrown = ts.error ? undefined : java.error?.classes.find((name) => Object.hasOwn(CARRIES_ON, name));
  return thrown ? [{ text: `Java throws where TypeScript carries on. ${CARRIES_ON[thrown]}` }] : [];
}

function explainTypeError(place: Place, javaPlace: Place | undefined, { java }: Both<Run>): Hint[] {
  const hidden = findHiddenMethod(place);
  if (hidden) {
    const text = `${hidden.name} is both a field and a method. Java keeps the two apart, but in TypeScript the field hides the method. Rename the field, or make it #${hidden.name}. See ${label(hidden.field)}.`;
    return [{ text, places: [hidden.field], isCertain: true }];
  }
  const original = javaPlace ?? java.trace.print.at(-1)?.place ?? java.trace.call.at(-1)?.place;
  const line = original && findIndexPastEnd({ java: sliceAt(original), ts: sliceAt(place) });
  if (!line) return [];
  const text = `An index past the end? It reads undefined, which has no members. The last index is length - 1. See ${label(line)}.`;
  return [{ text, places: [{ file: line.file, line: line.line }] }];
}

/** A method that is called on a line, whose class also has a field of its name. The class may be in a file beside it. */
function findHiddenMethod({ file, line }: Place): { name: string; field: Place } | undefined {
  const called = [...(codeLines(file)[line - 1]?.code.matchAll(/\.(\w+)\(/g) ?? [])].map(([, name]) => name);
  const classes = portSources(file).flatMap((source) => classesIn(codeLines(source)));
  for (const name of called) {
    const modifiers = String.raw`(?:^|[;{(,])\s*(?:(?:private|public|protected|readonly|static)\s+)*`;
    const isField = new RegExp(`${modifiers}${name}[?!]?\\s*[:=;]|\\bthis\\.${name}\\s*=(?!=)`);
    const isMethod = new RegExp(
      `(?:^|[;{}])\\s*(?:(?:private|public|protected|static)\\s+)*${name}\\s*\\([^;]*\\{`,
    );
    for (const lines of classes) {
      const field =
        lines.some(({ code }) => isMethod.test(code)) && lines.find(({ code }) => isField.test(code));
      if (field) return { name, field: { file: field.file, line: field.line } };
    }
  }
  return undefined;
}

function classesIn(lines: Line[]): Line[][] {
  return lines.flatMap(({ code }, index) =>
    /\bclass \w/.test(code) ? [spanFrom(lines, index, '{', '}')] : [],
  );
}
