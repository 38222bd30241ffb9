import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { pictureDistance } from '@course/stdlib/testing';
import { expect, onTestFinished, test } from 'vitest';
import { need } from '../support/needs.js';
import { RECORDINGS, REPO, studentEnv } from '../support/programs.js';

const SLOW = { timeout: 600_000 };

/** Runs a command as on a machine with no compiler, where `speaker` cannot be built. */
async function sh(cwd, command, ...args) {
  const inherited = Object.entries(studentEnv({ CC: 'false', CXX: 'false' })).filter(
    ([name]) => !name.startsWith('npm_'),
  );
  return (await promisify(execFile)(command, args, { cwd, env: Object.fromEntries(inherited) })).stdout;
}

/** An empty folder for the exercise, beside a copy of the source with nothing built. */
async function prepare(context) {
  need(context, process.env.CI, 'the npm registry and a few minutes: set CI=true');
  const folder = mkdtempSync(path.join(os.tmpdir(), 'stdlib-install-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const [source, exercise] = [path.join(folder, 'source'), path.join(folder, 'my exercise')];
  const files = (await sh(REPO, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')).split(
    '\0',
  );
  for (const file of files.filter((file) => file && existsSync(path.join(REPO, file)))) {
    cpSync(path.join(REPO, file), path.join(source, file));
  }
  mkdirSync(exercise);
  await sh(exercise, 'npm', 'init', '-y');
  return { source, exercise };
}

async function expectCafeWallToRunWithTypes(exercise) {
  const source = readFileSync(path.join(REPO, 'examples/CafeWall.ts'), 'utf8');
  writeFileSync(path.join(exercise, 'CafeWall.ts'), source);
  await sh(exercise, 'npx', '--no', 'tsx', 'CafeWall.ts');
  const distance = pictureDistance(
    path.join(RECORDINGS, 'pictures/cafe-wall.png'),
    path.join(exercise, 'CafeWall.out.png'),
  );
  expect(distance).toBeLessThanOrEqual(0.02);

  const tsc = [
    path.join(REPO, 'node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    'CafeWall.ts',
  ];
  expect(await sh(exercise, process.execPath, ...tsc)).toBe('');
  writeFileSync(path.join(exercise, 'CafeWall.ts'), `${source}StdDraw.circle('1', 2, 3);`);
  await expect(sh(exercise, process.execPath, ...tsc)).rejects.toMatchObject({
    stdout: expect.stringContaining('TS2345'),
  });
}

test('installed from a packed tarball, the library runs CafeWall, with types', SLOW, async (context) => {
  const { source, exercise } = await prepare(context);
  symlinkSync(path.join(REPO, 'node_modules'), path.join(source, 'node_modules'), 'junction');
  await sh(source, 'npm', 'pack', '--workspace', 'packages/stdlib', '--pack-destination', exercise);
  await sh(exercise, 'npm', 'install', `./${readdirSync(exercise).find((name) => name.endsWith('.tgz'))}`);
  await expectCafeWallToRunWithTypes(exercise);
});

test('installed from a git URL, the library runs CafeWall, with types', SLOW, async (context) => {
  const { source, exercise } = await prepare(context);
  await sh(source, 'git', 'init');
  await sh(source, 'git', 'add', '.');
  await sh(
    source,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.invalid',
    'commit',
    '-qm',
    'Source',
  );
  await sh(exercise, 'npm', 'install', `git+${pathToFileURL(source)}`);
  await expectCafeWallToRunWithTypes(exercise);
});
