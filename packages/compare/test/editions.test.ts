import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { EDITIONS } from '@course/stdlib/tools';
import { expect, test } from 'vitest';

test('the stand-in follows every trait in the library’s table of editions', () => {
  const code = ['../java/standin', '../java/edu/princeton/cs/algs4']
    .map((name) => path.join(import.meta.dirname, name))
    .flatMap((folder) => readdirSync(folder).map((name) => readFileSync(path.join(folder, name), 'utf8')))
    .join('');
  expect(Object.keys(EDITIONS['2025']).filter((trait) => !code.includes(`"${trait}"`))).toEqual([]);
});
