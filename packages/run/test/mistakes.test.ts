import { expect, test } from 'vitest';
import { writeProgram } from '../../../test/support/programs.js';
import { checkFiles, formatMistake } from '../src/node/index.js';
import { BEFORE_RUNNING, TRANSLATED } from './mistakes.js';
import { exercise, markedLine } from './support.js';

/** Expects each of some programs to be refused at its marked line, in certain words. One compiler checks them all. */
function expectRefused(programs) {
  const folder = exercise();
  const files = programs.map(([, body], i) => writeProgram(folder, body, `Program${i}.ts`));
  const found = checkFiles(files);
  for (const [i, [name, body, words]] of programs.entries()) {
    const [first] = found.get(files[i]);
    expect.soft(first?.place.line, name).toBe(markedLine(body));
    expect.soft(first && formatMistake(first), name).toContain(words);
  }
}

test('what Java would not compile is refused, at its line', () => {
  expectRefused(Object.entries(BEFORE_RUNNING).map(([name, rest]) => [name, ...rest]));
});

test('Java gets the TypeScript for it', () => {
  expectRefused(Object.entries(TRANSLATED).map(([body, words]) => [body, body, words]));
});
