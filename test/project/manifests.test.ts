import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../support/programs.js';

const read = (file) => JSON.parse(readFileSync(path.join(REPO, file), 'utf8'));
const [root, library] = [read('package.json'), read('packages/stdlib/package.json')];

test('the root, which a git URL installs, mirrors the library', () => {
  expect(root.dependencies).toMatchObject(library.dependencies);
  for (const field of ['name', 'version', 'engines', 'optionalDependencies'])
    expect(root[field]).toEqual(library[field]);
  expect(JSON.stringify(root.exports)).toBe(
    JSON.stringify(library.exports).replaceAll('./dist', './packages/stdlib/dist'),
  );
});

test("the lock file has every platform's binaries, and names no registry", () => {
  const { packages } = read('package-lock.json');
  const optional = Object.values(packages).flatMap((entry) => Object.keys(entry.optionalDependencies ?? {}));
  expect(optional).toContain('canvas-darwin-arm64');
  expect(optional.filter((name) => !packages[`node_modules/${name}`])).toEqual([]);
  expect(Object.values(packages).filter(({ resolved }) => resolved?.startsWith('http'))).toEqual([]);
});
