// Finding and reading the files that the user names.
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { decodeText } from '@course/stdlib/tools';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { CannotCompare } from './model.js';
import { visible } from './text.js';

/** The absolute path of something that has to be there. */
export function existing(name: string, folder = '.', { mayBeFolder = false } = {}): string {
  const file = path.resolve(folder, name);
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new CannotCompare(`There is no file "${name}". We looked for ${file}`);
  if (stats.isDirectory() && !mayBeFolder) throw new CannotCompare(`"${name}" is a folder, not a file.`);
  return file;
}

/** A text file, decoded as the library decodes one. */
export function readText(file: string): string {
  return decodeText(readFileSync(file));
}

/** @throws CannotCompare with the line of a syntax error, which JSON.parse often leaves out */
export function readJson(file: string): ReturnType<typeof JSON.parse> {
  const text = readText(file);
  const errors: ParseError[] = [];
  parse(text, errors, { disallowComments: true });
  if (errors.length === 0) return JSON.parse(text);
  throw new CannotCompare(`${file} is not valid JSON. ${describeSyntaxError(text, errors[0])}`);
}

/** The place and the problem, and then the line with a caret under it. */
function describeSyntaxError(text: string, { error, offset }: ParseError): string {
  const before = text.slice(0, offset).split('\n');
  const [line, column] = [before.length, before[before.length - 1].length];
  const problem = printParseErrorCode(error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const from = Math.max(0, column - 60);
  const wholeLine = text.split('\n')[line - 1];
  const code = wholeLine
    .slice(from, column + 40)
    .trimEnd()
    .replaceAll('\t', ' ');
  const margin = ' '.repeat(visible(code.slice(0, column - from)).length);
  return `At line ${line}, column ${column + 1}: ${problem}.\n  ${code}\n  ${margin}^`;
}
