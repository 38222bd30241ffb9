// Follows docs/getting-started.md in an empty folder, with the local npm, and with npm 12 and pnpm on Node 24.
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
import { afterAll, expect, test } from 'vitest';
import { readPage, saveSamples } from '../support/manual.js';
import { need, needProgram } from '../support/needs.js';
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
  await shell(source)('npm', 'pack', '--pack-destination', root);
  return readdirSync(root).find((name) => name.endsWith('.tgz'));
});

/** Installs a package manager, and returns the folder of its commands. */
const installed = (name, version) =>
  once(async () => {
    await shell(root)('npm', 'install', '--prefix', name, `${name}@${version}`);
    return path.join(root, name, 'node_modules/.bin');
  });
const MANAGERS = { 'npm 12': installed('npm', 12), 'pnpm 12': installed('pnpm', 12) };

function needNode24(context) {
  const own = Number.parseInt(process.versions.node, 10) >= 24 && process.execPath;
  return need(context, process.env.NODE24 || own, 'Node 24, named by NODE24');
}

/** An empty folder, and a shell in it. */
async function newFolder(context, manager, name) {
  need(context, process.env.CI, 'the npm registry and a few minutes: set CI=true');
  const folder = path.join(mkdtempSync(path.join(root, 'my course ')), name);
  mkdirSync(folder);
  if (!MANAGERS[manager]) return { folder, sh: shell(folder) };
  const sh = shell(folder, await MANAGERS[manager](), path.dirname(needNode24(context)));
  const [command, version] = manager.split(' ');
  expect((await sh(command, '--version')).split('.')[0]).toBe(version);
  return { folder, sh };
}

/** Puts the tarball in a folder, and types the command that a page gives for it. */
async function setUp({ folder, sh }, page, start) {
  const name = await tarball();
  const command = `${start} --package ./${name} stdlib-init`;
  expect(readPage(page)).toContain(command);
  cpSync(path.join(root, name), path.join(folder, name));
  await sh(...command.split(' '));
}

async function expectAllOfThePackage(folder, sh) {
  const { bin, exports } = JSON.parse(readFileSync(path.join(REPO, 'package.json'), 'utf8'));
  for (const command of Object.keys(bin))
    expect(await sh('npx', '--no', '--', command, '--help')).toContain(command);
  const imports = Object.keys(exports).map((entry) => `import '@course/stdlib${entry.slice(1)}';`);
  await sh('node', '--input-type=module', '-e', imports.join(''));
  const files = [
    'docs/getting-started.md',
    'docs/api/index.html',
    'docs/api/assets/search.js',
    'packages/stdlib/package.json',
  ];
  expect(files.filter((file) => !existsSync(path.join(folder, 'node_modules/@course/stdlib', file)))).toEqual(
    [],
  );
}

const MONEY_TEST = `import { expect, test } from 'vitest';
class Money {
  #cents: number;
  constructor(cents: number) { this.#cents = cents; }
}
test('2 is not 8', () => expect(new Money(2)).not.toEqual(new Money(8)));`;

async function expectTestsAndTypesToPass({ sh }, manager, exec) {
  expect(await sh(manager, 'test')).toContain('5 passed (5)');
  expect(await sh(...exec, 'tsc')).toBe('');
}

async function expectCafeWall({ folder, sh }, exec) {
  cpSync(path.join(REPO, 'examples/CafeWall.ts'), path.join(folder, 'CafeWall.ts'));
  await sh(...exec, 'stdlib-run', 'CafeWall.ts');
  const expected = path.join(RECORDINGS, 'pictures/cafe-wall.png');
  expect(pictureDistance(expected, path.join(folder, 'CafeWall.out.png'))).toBeLessThanOrEqual(0.02);
}

/** Tries the guide's class, client and test, and CafeWall, with stdlib-run, tsx, plain Node, vitest and tsc. */
async function expectItToWork(context, { folder, sh }, manager = 'npm') {
  const exec = manager === 'npm' ? ['npx', '--no'] : [manager];
  const write = (name, text) => writeFileSync(path.join(folder, name), text);
  saveSamples('getting-started.md', folder);
  write('Money.test.ts', MONEY_TEST);

  for (const runner of [[...exec, 'stdlib-run'], [...exec, 'tsx'], [needNode24(context)]]) {
    expect(await sh(...runner, 'Words.ts')).toBe('3 words\n');
  }
  await expectTestsAndTypesToPass({ sh }, manager, exec);
  await expectCafeWall({ folder, sh }, exec);

  expect(await sh(...exec, 'stdlib-web', 'CafeWall.ts', '--out', 'site')).toContain('Wrote site');

  write(
    'Deep.ts',
    'const f = (n: number): number => (n ? 1 + f(n - 1) : 0);\nconsole.log(String(f(20_000)));',
  );
  expect(await sh(...exec, 'tsx', 'Deep.ts')).toBe('20000\n');
  write('Wrong.ts', "import { StdDraw } from '@course/stdlib'; StdDraw.circle('1', 2, 3);");
  await expect(sh(...exec, 'tsc')).rejects.toMatchObject({ stdout: expect.stringContaining('TS2345') });
  rmSync(path.join(folder, 'Wrong.ts'));
}

test('one command sets up Assignment #1 with the local npm', SLOW, async (context) => {
  const exercise = await newFolder(context, 'the local npm', 'Assignment #1');
  await setUp(exercise, 'getting-started.md', 'npx --yes');
  await expectAllOfThePackage(exercise.folder, exercise.sh);
  await expectItToWork(context, exercise);
});

test('one command sets up Übung #1 with npm 12, and vitest 5 works there too', SLOW, async (context) => {
  const exercise = await newFolder(context, 'npm 12', 'Übung #1');
  await setUp(exercise, 'getting-started.md', 'npx --yes');
  await expectAllOfThePackage(exercise.folder, exercise.sh);
  await expectItToWork(context, exercise);
  await exercise.sh('npm', 'install', '--save-dev', 'vitest@5');
  await expectTestsAndTypesToPass(exercise, 'npm', ['npx', '--no']);
});

test('one command sets up Übung1 with pnpm', SLOW, async (context) => {
  const exercise = await newFolder(context, 'pnpm 12', 'Übung1');
  await setUp(exercise, 'stdlib-run.md', 'pnpm dlx');
  await expectItToWork(context, exercise, 'pnpm');
});

test('a git URL installs with npm 12, which is the strictest', SLOW, async (context) => {
  const exercise = await newFolder(context, 'npm 12', 'exercises');
  const [, flag] = /npm install (\S+) git\+/.exec(readPage('moving-a-course.md'));
  await exercise.sh('npm', 'init', '-y');
  await exercise.sh('npm', 'install', flag, `git+${pathToFileURL(await repository())}`);
  await exercise.sh('npx', '--no', 'stdlib-init');
  await expectAllOfThePackage(exercise.folder, exercise.sh);
  await expectCafeWall(exercise, ['npx', '--no']);
});

test("from the tarball, a teacher's commands make a folder that installs and runs", SLOW, async (context) => {
  needProgram(context, 'javac');
  const { folder, sh } = await newFolder(context, 'npm', 'tools');
  await setUp({ folder, sh }, 'getting-started.md', 'npx --yes');
  const java =
    'class Hi { public static void main(String[] a) { StdDraw.text(0.5, 0.5, "Hi"); StdOut.print(6 / 4); } }';
  writeFileSync(path.join(folder, 'Hi.java'), java);
  const said = await sh('npx', 'stdlib-port', 'Hi.java', '--out', '../ports');
  expect(said).toMatch(/^same +Hi.java.*cd ..\/ports\n +npm install\n +npx stdlib-run Hi.ts/s);
  const compared = await sh('npx', 'stdlib-compare', 'Hi.java', '../ports/Hi.ts', '--report', 'out.html');
  expect(compared).toMatch(/✓ picture.*Same\./s);
  const inPorts = shell(path.join(folder, '../ports'));
  await inPorts('npm', 'install');
  expect(await inPorts('npx', 'stdlib-run', 'Hi.ts')).toBe('1');
});
