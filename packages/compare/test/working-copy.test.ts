import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { WorkingCopies } from '../src/sides/working-copy.js';
import { planWorkingFolder } from '../src/sides/working-plan.js';
import { folderWith } from './support/tool.js';

vi.mock('../src/sides/limits.js', () => ({ MOST_FILES: 20, MOST_BYTES: 1000 }));

const texts = (files) => Object.fromEntries([...files].map(([name, bytes]) => [name, bytes && `${bytes}`]));
const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');

test('whatever a program writes or deletes is seen, stays in the copy, and is undone for the next', async () => {
  const home = folderWith({ 'course/a.txt': 'a', 'course/b.txt': 'b', 'up.txt': 'up', 'far/c.txt': 'c' });
  const course = path.join(home, 'course');
  fs.symlinkSync(path.join(home, 'far'), path.join(course, 'link'), 'junction');
  fs.symlinkSync(course, path.join(course, 'loop'), 'junction');
  const plan = planWorkingFolder(
    [course],
    ['../up.txt', path.join(home, 'far/c.txt'), path.join(course, 'a.txt'), '/'],
    [],
  );
  expect(plan.args).toEqual(['../up.txt', path.normalize('../argument-2/c.txt'), 'a.txt', '/']);
  const copies = new WorkingCopies(folderWith({}));

  const [, changes] = await copies.lend(plan, async (cwd) => {
    for (const name of [...plan.args.slice(0, 3), 'link/c.txt', 'new.txt'])
      fs.appendFileSync(path.join(cwd, name), '!');
    fs.rmSync(path.join(cwd, 'b.txt'));
  });
  expect(texts(changes)).toEqual({
    '../up.txt': 'up!',
    '../argument-2/c.txt': 'c!',
    'a.txt': 'a!',
    'link/c.txt': 'c!',
    'new.txt': '!',
    'b.txt': null,
  });
  expect(['course/a.txt', 'course/b.txt', 'up.txt', 'far/c.txt'].map((name) => read(home, name))).toEqual([
    'a',
    'b',
    'up',
    'c',
  ]);
  const again = await copies.lend(plan, async (cwd) => [
    read(cwd, 'a.txt'),
    read(cwd, 'b.txt'),
    fs.existsSync(path.join(cwd, 'new.txt')),
  ]);
  expect(again).toEqual([['a', 'b', false], new Map()]);
});

test('a folder that is too large is known to be incomplete, and still has the files that are named', async () => {
  const crowd = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`a${i}.txt`, '']));
  const plan = planWorkingFolder(
    [folderWith({ ...crowd, 'y.txt': 'y', 'z/z.txt': 'z'.repeat(2000) })],
    ['y.txt'],
    ['z/z.txt'],
  );
  const [sizes] = await new WorkingCopies(folderWith({})).lend(plan, async (cwd) =>
    ['y.txt', 'z/z.txt'].map((name) => read(cwd, name).length),
  );
  expect([plan.isComplete, ...sizes]).toEqual([false, 1, 2000]);
});
