// The file names that a program spells out, in its source or its input.
import type { Scenario } from '../model.js';

const STRING = /"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'|`([^`$\n]*)/g;
const COMMENT_LINE = /^\s*(\/\/|\/?\*).*/gm;
const INPUT_SEARCHED = 2 ** 16;

function mayBeFile(name: string): boolean {
  return name.length <= 260 && /[./\\]\D/.test(name) && !name.includes('\0');
}

/** The strings in some source that may name files. */
export function namesInSource(text: string): string[] {
  const strings = [...text.replace(COMMENT_LINE, '').matchAll(STRING)];
  return strings
    .map((match) => (match[1] ?? match[2] ?? match[3]).replaceAll('\\\\', '\\'))
    .filter(mayBeFile);
}

/** The words of a scenario's input that may name files. */
export function namesInInput({ input = '' }: Scenario): string[] {
  return Buffer.from(input.slice(0, INPUT_SEARCHED)).toString().split(/\s+/).filter(mayBeFile);
}
