import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as library from '@course/stdlib';
import { pictureDistance, runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { REPO, scratchFolder } from '../support/programs.js';
import { typeErrors } from '../support/type-errors.js';

const read = (file) => readFileSync(path.join(REPO, file), 'utf8');
const filesIn = (folder, ending, options) =>
  readdirSync(path.join(REPO, folder), options)
    .filter((name) => name.endsWith(ending))
    .map((name) => path.join(folder, name));
const PAGES = ['README.md', ...filesIn('docs', '.md')];
const blocksOf = (markdown) => [...markdown.matchAll(/^```ts\n(.*?)^```/gms)].map((match) => match[1]);

test('the code in the manual and in the doc comments type-checks', () => {
  const inPages = PAGES.flatMap((page) => blocksOf(read(page)).map((block) => [page, block]));
  const everything = `import { ${Object.keys(library)} } from '@course/stdlib';\n`;
  const inComments = filesIn('packages/stdlib/src', '.ts', { recursive: true }).flatMap((file) =>
    blocksOf(read(file).replace(/^ *\* ?/gm, '')).map((block) => [
      file,
      /^import/m.test(block) ? block : everything + block,
    ]),
  );
  expect(Math.min(inPages.length, inComments.length)).toBeGreaterThan(5);
  expect(typeErrors([...inPages, ...inComments])).toBe('');
});

test("the README's first program draws the picture beside it", async () => {
  const file = path.join(scratchFolder(), 'Flower.ts');
  writeFileSync(file, blocksOf(read('README.md'))[0]);
  expect(
    pictureDistance(path.join(REPO, 'docs/images/flower.png'), (await runProgram(file)).picture),
  ).toBeLessThan(0.02);
});

test.for(PAGES)('the links in %s lead somewhere', (page) => {
  const links = [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]+)/g)].map((match) => match[1]);
  expect(links.filter((link) => !existsSync(path.join(REPO, path.dirname(page), link)))).toEqual([]);
});

test('the cheat sheet names every class and function', () => {
  const names = Object.keys(library).filter((name) => !name.endsWith('Exception'));
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(read('docs/cheat-sheet.md')))).toEqual([]);
});
