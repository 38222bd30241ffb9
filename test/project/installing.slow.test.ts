// Follows docs/getting-started.md in an empty folder, with the local npm and with npm 12 on Node 24.
import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { pictureDistance } from '@course/stdlib/testing';
import { afterAll, expect, test } from 'vitest';
import { readPage, saveSamples } from '../support/manual.js';
import { need } from '../support/needs.js';
import { RECORDINGS, REPO, studentEnv } from '../support/programs.js';

const SLOW = { timeout: 600_000 };
const root = mkdtempSync(path.join(os.tmpdir(), 'stdlib-install-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** Runs commands in a folder as on a machine with no compiler, where `speaker` cannot be built. */
function shell(cwd, ...firstOnPath) {
  const PATH = [...firstOnPath, process.env.PATH].join(path.delimiter);
  const env = Object.entries(studentEnv({ CC: 'false', CXX: 'false', NO_COLOR: '1', PATH })).filter(
    ([name]) => !name.startsWith('npm_'),
  );
  return async (command, ...args) => {
    const running = promisify(execFile)(command, args, { cwd, env: Object.fromEntries(env) });
    running.child.stdin.on('error', () => {}).end('3 blind mice');
    return (await running).stdout;
  };
}

function once(make) {
  let made;
  return () => (made ??= make());
}

/** A repository of the source, with nothing built. */
const repository = once(async () => {
  const source = path.join(root, 'source');
  const listed = await shell(REPO)('git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listed.split('\0').filter((file) => file && existsSync(path.join(REPO, file)))) {
    cpSync(path.join(REPO, file), path.join(source, file));
  }
  const sh = shell(source);
  await sh('git', 'init');
  await sh('git', 'add', '.');
  await sh('git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'Source');
  return source;
});

const tarball = once(async () => {
  const source = await repository();
  symlinkSync(path.join(REPO, 'node_modules'), path.join(source, 'node_modules'), 'junction');
  await shell(source)('npm', 'pack', '--workspace', 'packages/stdlib', '--pack-destination', root);
  return readdirSync(root).find((name) => name.endsWith('.tgz'));
});

const npm12 = once(async () => {
  await shell(root)('npm', 'install', '--prefix', 'npm12', 'npm@12');
  return path.join(root, 'npm12/node_modules/.bin');
});

function needNode24(context) {
  const own = Number.parseInt(process.versions.node, 10) >= 24 && process.execPath;
  return need(context, process.env.NODE24 || own, 'Node 24, named by NODE24');
}

/** An empty folder after `npm init`, and a shell in it. */
async function newFolder(context, npm) {
  need(context, process.env.CI, 'the npm registry and a few minutes: set CI=true');
  const folder = mkdtempSync(path.join(root, 'my exercise '));
  const sh =
    npm === 'npm 12' ? shell(folder, await npm12(), path.dirname(needNode24(context))) : shell(folder);
  if (npm === 'npm 12') expect(await sh('npm', '--version')).toMatch(/^12\./);
  await sh('npm', 'init', '-y');
  return { folder, sh };
}

/** Sets the folder up, and tries the guide's class, client and test, and CafeWall, with tsx, plain Node, vitest and tsc. */
async function expectItToWork(context, { folder, sh }) {
  await sh('npx', '--no', 'stdlib-init');
  saveSamples('getting-started.md', folder);
  cpSync(path.join(REPO, 'examples/CafeWall.ts'), path.join(folder, 'CafeWall.ts'));

  for (const runner of [['npx', '--no', 'tsx'], [needNode24(context)]]) {
    expect(await sh(...runner, 'Words.ts')).toBe('3 words\n');
    expect(await sh(...runner, 'Counter.ts')).toBe('A new counter is at 0\n');
  }
  expect(await sh('npm', 'test')).toContain('4 passed (4)');
  await sh('npx', '--no', 'tsx', 'CafeWall.ts');
  const [expected, actual] = [
    path.join(RECORDINGS, 'pictures/cafe-wall.png'),
    path.join(folder, 'CafeWall.out.png'),
  ];
  expect(pictureDistance(expected, actual)).toBeLessThanOrEqual(0.02);

  expect(await sh('npx', '--no', 'tsc')).toBe('');
  writeFileSync(
    path.join(folder, 'Wrong.ts'),
    "import { StdDraw } from '@course/stdlib'; StdDraw.circle('1', 2, 3);",
  );
  await expect(sh('npx', '--no', 'tsc')).rejects.toMatchObject({ stdout: expect.stringContaining('TS2345') });
}

test.for(['the local npm', 'npm 12'])(
  'the tarball installs with %s, and programs run, test and type-check',
  SLOW,
  async (npm, context) => {
    const exercise = await newFolder(context, npm);
    const name = await tarball();
    expect(readPage('getting-started.md')).toContain(`npm install ./${name}`);
    cpSync(path.join(root, name), path.join(exercise.folder, name));
    await exercise.sh('npm', 'install', `./${name}`);
    expect(existsSync(path.join(exercise.folder, 'node_modules/@course/stdlib/cheat-sheet.md'))).toBe(true);
    await expectItToWork(context, exercise);
  },
);

test.for(['the local npm', 'npm 12'])(
  'a git URL installs with %s, and programs run, test and type-check',
  SLOW,
  async (npm, context) => {
    const exercise = await newFolder(context, npm);
    const [, flag] = /npm install (\S+) git\+/.exec(readPage('moving-a-course.md'));
    await exercise.sh('npm', 'install', flag, `git+${pathToFileURL(await repository())}`);
    await expectItToWork(context, exercise);
  },
);
