// Turns the compiler's errors into mistakes, in a beginner's words.
import * as ts from 'typescript-7/ast';
import type { Diagnostic } from 'typescript-7/sync';
import { type Explanation, type Mistake, type Place, placeIn } from '../mistake.js';
import { enclosing } from '../syntax.js';
import { explainJava, masked } from './java-syntax.js';
import { type CompilerError, suggestionIn } from './messages/compiler-error.js';
import { NAMES } from './messages/names.js';
import { OPERATORS } from './messages/operators.js';
import { SYNTAX } from './messages/syntax.js';
import { TYPES } from './messages/types.js';
import type { Inspection } from './rule.js';
import { explainTypo } from './typos.js';

const REWORDINGS = new Map(
  [...SYNTAX, ...NAMES, ...TYPES, ...OPERATORS].flatMap(([codes, reword]) =>
    codes.map((code) => [code, reword] as const),
  ),
);
/** The note beside an error that shows where an unclosed bracket was opened. */
const OPENED_HERE = 1007;
const LONGEST_MARKED = 50;

/** The compiler's own first sentence, and the reason that it gives last. */
function unchanged({ text, messageChain }: Diagnostic): Explanation {
  let reason = messageChain?.[0];
  while (reason?.messageChain?.[0]) reason = reason.messageChain[0];
  const meant = suggestionIn(text);
  return {
    message: [text.replace(/\s*Did you mean.*/, ''), reason?.text].filter(Boolean).join(' '),
    advice: meant
      ? `Did you mean ${meant}?`
      : 'Compare what is marked with the line that declares it, or with an example.',
  };
}

/** Whether the first thing on a line stands directly inside a class. */
function startsInClass(file: ts.SourceFile, { line, text }: Place): boolean {
  const start = file.getPositionOfLineAndCharacter(line - 1, text.length - text.trimStart().length);
  const isBody = (node: ts.Node) =>
    node.getStart() < start && (ts.isClassLikeDeclaration(node) || ts.isBlock(node));
  const body = enclosing(ts.getTokenAtPosition(file, start), isBody);
  // The parser gives up on a class at its first line of Java, so the indentation is asked too.
  return body ? !ts.isBlock(body) : /^\s+(public|private|protected)\b/.test(text);
}

/** One of the compiler's errors as a mistake. */
export function explainDiagnostic(
  diagnostic: Diagnostic,
  { file, checker }: Inspection,
  libraryNames: () => string[],
): Mistake {
  const { code, text, pos, end } = diagnostic;
  const opened = diagnostic.relatedInformation?.find((note) => note.code === OPENED_HERE);
  if (opened && pos >= file.text.trimEnd().length) {
    return {
      place: placeIn(file.fileName, file.text, opened.pos, opened.pos + 1),
      message: `The file ends before this ${file.text[opened.pos]} is closed.`,
      advice: 'Add the closing bracket. If the indentation is right, it shows where one is missing.',
    };
  }
  const place = placeIn(file.fileName, file.text, Math.min(pos, file.text.trimEnd().length), end);
  const recognized =
    explainJava(place.text, startsInClass(file, place)) ?? explainTypo(masked(place.text).code);
  if (recognized) return { place, ...recognized };

  const marked = place.text.slice(
    place.column - 1,
    place.column - 1 + Math.min(place.length, LONGEST_MARKED),
  );
  const complaint: CompilerError = {
    text,
    quoted: Array.from(text.matchAll(/(?<=^|\s)'(.*?)'(?=[\s.,?]|$)/g), ([, inside]) => inside),
    marked,
    token: ts.getTokenAtPosition(file, pos),
    checker,
    libraryNames,
  };
  return { place, ...unchanged(diagnostic), ...REWORDINGS.get(code)?.(complaint) };
}
