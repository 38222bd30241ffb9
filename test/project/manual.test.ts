import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as library from '@course/stdlib';
import * as jdk from '@course/stdlib/jdk';
import { pictureDistance, runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { samplesIn } from '../support/manual.js';
import { REPO, scratchFolder } from '../support/programs.js';
import { typeErrors } from '../support/type-errors.js';

const read = (file) => readFileSync(path.join(REPO, file), 'utf8');
const filesIn = (folder, ending, options) =>
  readdirSync(path.join(REPO, folder), options)
    .filter((name) => name.endsWith(ending))
    .map((name) => path.join(folder, name));
const PAGES = ['README.md', ...filesIn('docs', '.md')];

test('the code in the manual and in the doc comments type-checks', () => {
  const inPages = PAGES.flatMap((page) => samplesIn(read(page)).map((block) => [page, block]));
  const everything = `import { ${Object.keys(library)} } from '@course/stdlib'; import { ${Object.keys(jdk)} } from '@course/stdlib/jdk';\n`;
  const inComments = filesIn('packages/stdlib/src', '.ts', { recursive: true }).flatMap((file) =>
    samplesIn(read(file).replace(/^ *\* ?/gm, '')).map((block) => [
      file,
      /^import/m.test(block) ? block : everything + block,
    ]),
  );
  expect(Math.min(inPages.length, inComments.length)).toBeGreaterThan(5);
  expect(typeErrors([...inPages, ...inComments])).toBe('');
});

test("the README's first program draws the picture beside it", async () => {
  const file = path.join(scratchFolder(), 'Flower.ts');
  writeFileSync(file, samplesIn(read('README.md'))[0]);
  expect(
    pictureDistance(path.join(REPO, 'docs/images/flower.png'), (await runProgram(file)).picture),
  ).toBeLessThan(0.02);
});

test("CI types the README's first commands", () => {
  const commands = /^```sh\n(.*?)\n```/ms.exec(read('README.md'))[1].replace(/ +#.*/g, '');
  const typed = [...read('.ci/run').matchAll(/^type_in_terminal '(.*)'/gm)].map(([, command]) => command);
  expect(typed).toEqual(commands.split('\n'));
});

/** What a page links to in the repository, as paths from its root with any `#anchor` apart. */
function linksIn(page) {
  const prose = read(page).replace(/^```.*?^```/gms, '');
  return [...prose.matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)/g)].map(([, file, anchor]) => ({
    file: file ? path.join(path.dirname(page), file) : page,
    anchor,
  }));
}

/** The anchors that GitHub gives a page's headings. */
const anchorsIn = (page) =>
  [...read(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.for(PAGES)('the links in %s lead to a file, and to a heading in it', (page) => {
  const broken = linksIn(page).filter(
    ({ file, anchor }) => !existsSync(path.join(REPO, file)) || (anchor && !anchorsIn(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test('the README links to every page', () => {
  expect(linksIn('README.md').map(({ file }) => file)).toEqual(
    expect.arrayContaining(filesIn('docs', '.md')),
  );
});

test('the cheat sheet names every class and function', () => {
  const names = Object.keys(library).filter((name) => !name.endsWith('Exception'));
  expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(read('docs/cheat-sheet.md')))).toEqual([]);
});
