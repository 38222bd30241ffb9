import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPO, scratchFolder, studentEnv } from '../../../../test/support/programs.js';

const NPM_INIT = { type: 'commonjs', scripts: { test: 'echo "Error: no test specified" && exit 1' } };

function exercise(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    writeFileSync(path.join(cwd, name), text);
  }
  const node = (args, env) =>
    spawnSync(process.execPath, args, { cwd, env: studentEnv(env), encoding: 'utf8' });
  const command = path.join(REPO, 'packages/stdlib/bin/stdlib-init.js');
  return {
    cwd,
    node,
    init: (args = ['--no-install'], env = {}) => node([command, ...args], env),
    read: (name) => readFileSync(path.join(cwd, name), 'utf8'),
    listing: () => readdirSync(cwd).sort(),
  };
}

test('after npm init, it leaves a folder whose first test passes', () => {
  const { cwd, node, init, read } = exercise({ 'package.json': JSON.stringify(NPM_INIT) });
  const { status, stdout } = init();
  expect(status).toBe(0);
  const { typescript, vitest } = JSON.parse(readFileSync(path.join(REPO, 'package.json'))).devDependencies;
  expect(JSON.parse(read('package.json'))).toEqual({
    type: 'module',
    scripts: { test: 'vitest run', check: 'tsc' },
    devDependencies: { typescript, vitest },
  });
  expect(read('.vscode/launch.json')).toBe(readFileSync(path.join(REPO, '.vscode/launch.json'), 'utf8'));
  const sheet = readFileSync(path.resolve(cwd, /cheat sheet: +(.*)/.exec(stdout)[1]), 'utf8');
  expect(sheet).toContain('readInt');
  expect(sheet, 'links to pages that are not in the package').not.toMatch(/\]\([\w/-]+\.md/);

  symlinkSync(path.join(REPO, 'node_modules/vitest'), path.join(cwd, 'node_modules/vitest'), 'junction');
  const tested = node(['node_modules/vitest/vitest.mjs', 'run', '--pool=threads'], { NO_COLOR: '1' });
  expect([tested.status, tested.stdout], tested.stderr).toEqual([0, expect.stringContaining('2 passed')]);
});

test("it keeps the student's files, scripts, versions and layout, and a second run changes nothing", () => {
  const mine = { 'tsconfig.json': '{}', '.vscode/launch.json': 'mine', 'Rings.ts': '// mine' };
  const manifest =
    '\ufeff{\r\n\t"scripts": { "test": "node --test" },\r\n\t"dependencies": { "vitest": "3" }\r\n}';
  const { cwd, init, read } = exercise({ ...mine, 'package.json': manifest });
  expect(init().stdout).toContain('Kept your Rings.ts');
  for (const [name, text] of Object.entries(mine)) expect(read(name)).toBe(text);
  expect(existsSync(path.join(cwd, 'Rings.test.ts'))).toBe(false);
  const updated = read('package.json');
  expect(updated).toContain('\r\n\t\t"test": "node --test",\r\n');
  expect(Object.keys(JSON.parse(updated).devDependencies)).toEqual(['typescript']);
  expect(init().stdout).not.toMatch(/Wrote|Added/);
  expect(read('package.json')).toBe(updated);
});

test.for([
  [{ 'package.json': '{ "name": ' }, undefined, 'package.json cannot be read'],
  [{ 'package.json': '[]' }, undefined, 'package.json cannot be read'],
  [{ 'old/a.js': "require('fs')" }, undefined, 'a.js. Rename that file'],
  [{}, ['--force'], 'Usage: npx stdlib-init'],
])('with %j and the arguments %j, it explains, and changes nothing', ([files, args, message]) => {
  const { init, listing } = exercise(files);
  const before = listing();
  expect(init(args)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  expect(listing()).toEqual(before);
});

test('it says so when the library is not installed, or npm fails', () => {
  const { cwd, init } = exercise({});
  expect(init([], { PATH: cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"npm install" failed'),
  });
  rmSync(path.join(cwd, 'node_modules'), { recursive: true });
  expect(init([], { NODE_PATH: '' }).stderr).toContain('is not installed');
});
