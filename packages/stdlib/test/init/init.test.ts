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
import { projectFiles } from '@course/stdlib/tools';
import { expect, test } from 'vitest';
import { need } from '../../../../test/support/needs.js';
import { REPO, scratchFolder, studentEnv } from '../../../../test/support/programs.js';

const COMMAND = path.join(REPO, 'packages/stdlib/bin/stdlib-init.js');
const NPM_INIT = { type: 'commonjs', scripts: { test: 'echo "Error: no test specified" && exit 1' } };

function exercise(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    writeFileSync(path.join(cwd, name), text);
  }
  const node = (args, env) =>
    spawnSync(process.execPath, args, { cwd, env: studentEnv(env), encoding: 'utf8' });
  return {
    cwd,
    node,
    init: (args = ['--no-install'], env = {}) => node([COMMAND, ...args], env),
    read: (name) => readFileSync(path.join(cwd, name), 'utf8'),
    listing: () => readdirSync(cwd).sort(),
  };
}

/** Sets a folder up, and runs its tests. */
function npmTest(files) {
  const { cwd, node, init } = exercise(files);
  expect(init().status).toBe(0);
  symlinkSync(path.join(REPO, 'node_modules/vitest'), path.join(cwd, 'node_modules/vitest'), 'junction');
  return node(['node_modules/vitest/vitest.mjs', 'run', '--maxWorkers=1'], { NO_COLOR: '1' });
}

test('after npm init, it adds what a folder needs, and names a manual that the package has', () => {
  const { init, read } = exercise({ 'package.json': JSON.stringify(NPM_INIT) });
  const { status, stdout } = init();
  expect(status).toBe(0);
  const root = JSON.parse(readFileSync(path.join(REPO, 'package.json')));
  expect(JSON.parse(read('package.json'))).toEqual({
    type: 'module',
    scripts: { test: 'vitest run', check: 'tsc' },
    devDependencies: {
      '@types/node': root.dependencies['@types/node'].split(' ').at(-1),
      tsx: root.dependencies.tsx,
      typescript: root.dependencies['typescript-7'].replace('npm:typescript@', '^'),
      vitest: root.devDependencies.vitest,
    },
  });
  expect(stdout).toContain('npx stdlib-run Rings.ts');
  const [, folder, page] = /manual: +node_modules.@course.stdlib.(\w+).(.*)/.exec(stdout);
  expect([root.files.includes(folder), existsSync(path.join(REPO, folder, page))]).toEqual([true, true]);
});

test('an empty folder gets the files that projectFiles gives, and its first tests pass', () => {
  const { init, read } = exercise({});
  init();
  for (const { name, text } of projectFiles()) expect(read(name)).toBe(text);
  const tested = npmTest({});
  expect([tested.status, tested.stdout], tested.stderr).toEqual([0, expect.stringContaining('2 passed')]);
});

test('there, toEqual sees #private fields, also in a test that does not import the library', () => {
  const { status, stdout, stderr } = npmTest({
    'Money.test.ts': `import { expect, test } from 'vitest';
      class Money {
        #cents: number;
        constructor(cents: number) { this.#cents = cents; }
      }
      test('2 is 8', () => expect(new Money(2)).toEqual(new Money(8)));`,
  });
  expect([status, stdout]).toEqual([1, expect.stringContaining('1 failed | 2 passed')]);
  expect(stderr).toContain('expected Money{ #cents: 2 } to deeply equal Money{ #cents: 8 }');
});

test('it adds to an .npmrc, but leaves its node-options and a vitest configuration alone', () => {
  const added = exercise({ '.npmrc': 'fund=false' });
  added.init();
  expect(added.read('.npmrc')).toMatch(/^fund=false\n#.*\nnode-options=/);
  const kept = exercise({ '.npmrc': 'node-options=--trace-warnings\n', 'vite.config.ts': '' });
  expect(kept.init().stdout).toContain("add the plugin from '@course/stdlib/vitest'");
  expect(kept.read('.npmrc')).toBe('node-options=--trace-warnings\n');
  expect(kept.listing()).not.toContain('vitest.config.js');
});

test.for([0, 1])(
  'when no file may pass %i blocks, none is cut short, and a later run finishes',
  (blocks, context) => {
    need(context, process.platform !== 'win32', "a shell's ulimit");
    const manifest = JSON.stringify(blocks === 0 ? NPM_INIT : {});
    const { cwd, init, read, listing } = exercise({ 'package.json': manifest });
    const script = `ulimit -f ${blocks}; exec "$0" "$1" --no-install`;
    const limited = spawnSync('sh', ['-c', script, process.execPath, COMMAND], { cwd, encoding: 'utf8' });
    expect([limited.status, limited.stderr]).toEqual([1, expect.stringContaining('Nothing is lost')]);
    expect(read('package.json') === manifest).toBe(blocks === 0);
    expect(listing().filter((name) => /^(Rings|.saving)/.test(name))).toEqual([]);
    expect(init().status).toBe(0);
    const whole = exercise({ 'package.json': manifest });
    whole.init();
    for (const name of ['package.json', 'tsconfig.json', '.vscode/launch.json', 'Rings.ts', 'Rings.test.ts'])
      expect(read(name)).toBe(whole.read(name));
  },
);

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
  expect(Object.keys(JSON.parse(updated).devDependencies)).not.toContain('vitest');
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
  expect(init([], { npm_config_package: '' }).stderr).toContain('is not installed');
});
