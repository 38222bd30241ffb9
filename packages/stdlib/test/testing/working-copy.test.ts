import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../../../../test/support/programs.js';
import { WorkingCopy } from '../../src/testing/confinement/working-copy.js';
import { WorkingPlan } from '../../src/testing/confinement/working-plan.js';

vi.mock('../../src/testing/confinement/limits.js', () => ({
  MOST_FILES: 20,
  MOST_BYTES: 1000,
  BLOCK_BYTES: 1,
}));

const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');

function folderWith(files) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(scratchFolder(), 'files')));
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

test('whatever a program writes or deletes is seen, stays in the copy, and is undone for the next', () => {
  const files = { 'course/a.txt': 'a', 'course/b.txt': 'b', 'up.txt': 'up', 'far/c.txt': 'c' };
  const home = folderWith(files);
  const course = path.join(home, 'course');
  fs.symlinkSync(path.join(home, 'far'), path.join(course, 'link'), 'junction');
  fs.symlinkSync(course, path.join(course, 'loop'), 'junction');
  const plan = WorkingPlan.of([course]);
  plan.addNamed(path.join(home, 'up.txt'), '../up.txt');
  const copy = new WorkingCopy(folderWith({}));
  const at = (name) => path.join(copy.cwd, name);

  copy.prepare(plan);
  for (const name of ['../up.txt', 'a.txt', 'link/c.txt', 'new.txt']) fs.appendFileSync(at(name), '!');
  fs.rmSync(at('b.txt'));
  fs.mkdirSync(at('empty'));
  const changes = [...copy.changes(1000)].map(([name, bytes]) => [name, bytes && `${bytes}`]);
  expect(Object.fromEntries(changes)).toEqual({
    '../up.txt': 'up!',
    'a.txt': 'a!',
    'link/c.txt': 'c!',
    'new.txt': '!',
    'b.txt': null,
    'empty/': '',
  });
  expect(Object.keys(files).map((name) => read(home, name))).toEqual(Object.values(files));

  copy.prepare(plan);
  expect([read(at('a.txt')), read(at('b.txt')), fs.existsSync(at('new.txt'))]).toEqual(['a', 'b', false]);
  expect(copy.changes(1000)).toEqual(new Map());
});

test('a folder that is too large is known to be incomplete, and still has the files that are named', () => {
  const crowd = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`a${i}.txt`, '']));
  const folder = folderWith({ ...crowd, 'z/z.txt': 'z'.repeat(2000) });
  const plan = WorkingPlan.of([folder]);
  plan.addNamed(path.join(folder, 'z/z.txt'), 'z/z.txt');
  const copy = new WorkingCopy(folderWith({}));
  copy.prepare(plan);
  expect([plan.isComplete, read(copy.cwd, 'z/z.txt').length]).toEqual([false, 2000]);
});
