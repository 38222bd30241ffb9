import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../support/programs.js';

const read = (file) => JSON.parse(readFileSync(path.join(REPO, file), 'utf8'));
const [root, library] = [read('package.json'), read('packages/stdlib/package.json')];

test("the root exports what the library's workspace does, and the compare tool", () => {
  // Those that name a source file are only for the other workspaces.
  const built = Object.fromEntries(Object.entries(library.exports).filter(([, files]) => files.default));
  const fromRoot = JSON.parse(JSON.stringify(built).replaceAll('./dist', './packages/stdlib/dist'));
  expect(root.exports).toEqual({ ...fromRoot, './compare': expect.any(Object) });
});

test.for(readdirSync(path.join(REPO, 'packages')))(
  '%s is private, and the root has its commands and dependencies',
  (name) => {
    const workspace = read(`packages/${name}/package.json`);
    expect(workspace.private).toBe(true);
    // Without one, npm refuses to make a second tarball.
    expect(workspace.version).toBeUndefined();
    expect(root.dependencies).toMatchObject(workspace.dependencies ?? {});
    for (const [command, file] of Object.entries(workspace.bin ?? {}))
      expect(root.bin[command]).toBe(`packages/${name}/${file}`);
  },
);

test("the lock file has every platform's binaries, and names no registry", () => {
  const { packages } = read('package-lock.json');
  const optional = Object.values(packages).flatMap((entry) => Object.keys(entry.optionalDependencies ?? {}));
  expect(optional).toContain('canvas-darwin-arm64');
  expect(optional.filter((name) => !packages[`node_modules/${name}`])).toEqual([]);
  expect(Object.values(packages).filter(({ resolved }) => resolved?.startsWith('http'))).toEqual([]);
});
