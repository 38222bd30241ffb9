import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { CannotCompare } from './model.js';
import { readText, visible } from './text.js';

/** @throws CannotCompare with the line of a syntax error, which JSON.parse often leaves out */
export function readJson(file: string): ReturnType<typeof JSON.parse> {
  const text = readText(file);
  const errors: ParseError[] = [];
  parse(text, errors, { disallowComments: true });
  if (errors.length === 0) return JSON.parse(text);

  const [{ error, offset }] = errors;
  const before = text.slice(0, offset).split('\n');
  const [line, column] = [before.length, before[before.length - 1].length];
  const problem = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const from = Math.max(0, column - 60);
  const code = text
    .split('\n')
    [line - 1].slice(from, column + 40)
    .trimEnd()
    .replaceAll('\t', ' ');
  throw new CannotCompare(
    `${file} is not valid JSON. At line ${line}, column ${column + 1}: ${problem}.\n  ${code}\n  ${' '.repeat(visible(code.slice(0, column - from)).length)}^`,
  );
}
