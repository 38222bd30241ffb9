// The starter kit and the autograder, installed as their users would; and a draft from a port's saved runs.
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { need, needProgram } from '../../../test/support/needs.js';
import { REPO } from '../../../test/support/programs.js';
import {
  desk,
  PEAK,
  PEAK_TESTS,
  peakDesk,
  program,
  RIGHT,
  SLOW,
  start,
  WRONG,
  writeTree,
} from './support.js';

const NO_NPM_SETTINGS = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^npm_(?!config_(registry|cache))/.test(name))
    .map((name) => [name, undefined]),
);

async function succeed(command, args, cwd, env = {}) {
  const { status, stdout, stderr } = await start(command, args, cwd, { ...NO_NPM_SETTINGS, ...env }).ended;
  expect(status, stdout + stderr).toBe(0);
}

test("a student's way through a starter kit ends with the marks that it showed", SLOW, async () => {
  const reading = (code) => code.replace('StdIn.', 'new In(process.argv[2]).').replace('StdIn', 'In');
  const tests = [
    { name: 'open', program: 'Peak.ts', args: ['open.txt'], points: 2 },
    { name: 'secret-name', program: 'Peak.ts', args: ['secret.txt'], hidden: true },
  ];
  const { folder, grade, write, text, scores } = peakDesk(
    {
      'peak/Peak.ts': reading(PEAK),
      'peak/Peak.java': "// the model's own words",
      'peak/open.txt': '3 9 4',
      'peak/secret.txt': '-7171',
      'peak/starter/Peak.ts': program("StdOut.println('Peak: ?');"),
    },
    { tests, handIn: ['readme.txt'] },
  );
  expect(await grade('kit', 'peak', '--out', 'kit')).toMatchObject({ status: 0 });
  expect((await grade('kit', 'peak', '--out', 'kit')).stderr).toContain('kit is there already');
  const kit = path.join(folder, 'kit');
  const names = readdirSync(kit).filter((name) => !name.endsWith('.tgz'));
  expect(names).toEqual([
    '.npmrc',
    'Peak.ts',
    'START-HERE.md',
    'assignment.checks',
    'open.txt',
    'package.json',
    'tsconfig.json',
    'vitest.config.js',
  ]);
  const contents = names.map((name) => readFileSync(path.join(kit, name)));
  const all = Buffer.concat([...contents, ...Object.values(unzipSync(contents[3]))]).toString();
  expect(all).toContain('Peak: 9');
  expect(all).not.toMatch(/own words|secret|7171/);

  await succeed('npm', ['install', '--no-audit', '--no-fund', '--ignore-scripts', '--omit=dev'], kit);
  const student = (command) =>
    start(process.execPath, ['node_modules/@course/stdlib/packages/grade/bin/stdlib-grade.js', command], kit)
      .ended;
  expect(await student('check')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('should be "Peak: 9", but it is "Peak: ?"'),
  });
  expect(text('kit/feedback.html')).toContain('should be "Peak: 9", but it is "Peak: ?"');
  expect((await student('pack')).stderr).toBe(
    'Warning: Peak.ts is still as it was in the starter kit.\nWarning: readme.txt is missing.\n',
  );

  write({ 'kit/Peak.ts': reading(WRONG), 'kit/readme.txt': 'Done.' });
  expect(await student('check')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('2 of 2 points'),
  });
  expect(await student('pack')).toMatchObject({
    stderr: '',
    stdout: 'Hand in hand-in.zip. It holds Peak.ts and readme.txt.\n',
  });
  write({ 'class/student_7_1_hand-in.zip': readFileSync(path.join(kit, 'hand-in.zip')) });
  expect(await scores()).toEqual({ student: 2 });
});

test('a starter file that is still the model makes no kit', SLOW, async () => {
  const { grade, folder } = peakDesk({ 'peak/starter/Peak.ts': PEAK.replaceAll('\n', '\r\n') });
  expect((await grade('kit', 'peak', '--out', 'kit')).stderr).toContain(
    "starter/Peak.ts is the model's Peak.ts",
  );
  expect(existsSync(path.join(folder, 'kit'))).toBe(false);
});

/** A folder that is laid out as nodejs.org is, with this Node in it. */
async function mirrorIn(folder, npm) {
  const name = `node-${process.version}-linux-${process.arch}`;
  const bin = path.join(folder, name, 'bin');
  mkdirSync(bin, { recursive: true });
  symlinkSync(process.execPath, path.join(bin, 'node'));
  symlinkSync(npm, path.join(bin, 'npm'));
  const archive = `${process.version}/${name}.tar.gz`;
  writeTree(folder, { [`${process.version}/`]: '' });
  await succeed('tar', ['-czf', archive, name], folder);
  const sum = createHash('sha256')
    .update(readFileSync(path.join(folder, archive)))
    .digest('hex');
  return writeTree(folder, { [`${process.version}/SHASUMS256.txt`]: `${sum}  ${name}.tar.gz\n` });
}

/** The bytes that a process and all below it hold, and that a container could not take back as it does the pages of files. */
function memoryOf(id) {
  try {
    const own = 1024 * Number(/RssAnon:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1] ?? 0);
    const children = readFileSync(`/proc/${id}/task/${id}/children`, 'utf8').split(' ').filter(Boolean);
    return children.reduce((sum, child) => sum + memoryOf(child), own);
  } catch {
    return 0;
  }
}

test(
  "the autograder sets itself up in Gradescope's layout, and stays within 768 MB",
  SLOW,
  async (context) => {
    need(context, process.platform === 'linux', 'Linux');
    const [npm] = ['npm', 'curl', 'unzip'].map((name) => needProgram(context, name));
    const hog = (body) =>
      RIGHT.replace(
        '\n',
        `\nif (process.argv.length > 2) { const all = []; while (all.length < 1e9) all.push(${body}); }\n`,
      );
    const { folder, grade, write, read } = peakDesk(
      {
        'peak/Wall.ts': readFileSync(path.join(REPO, 'examples/CafeWall.ts')),
        'peak/a.test.ts': `import { runProgram } from '@course/stdlib/testing'; import { expect, test } from 'vitest';
        test('ends', async () => expect((await runProgram('Peak.ts', { args: [1], input: '1' })).status).toBe(0));`,
      },
      {
        tests: [
          ...PEAK_TESTS,
          { program: 'Peak.ts', args: [1], input: '1' },
          { vitest: 'a.test.ts' },
          { program: 'Wall.ts' },
        ],
      },
    );
    expect(await grade('gradescope', 'peak', '--out', 'autograder.zip')).toMatchObject({
      status: 0,
      stderr: '',
    });
    const top = path.join(folder, 'autograder');
    write({ 'autograder/results/': '' });
    await succeed('unzip', ['-q', 'autograder.zip', '-d', 'autograder/source'], folder);
    linkSync(path.join(top, 'source/run_autograder'), path.join(top, 'run_autograder'));
    const env = {
      AUTOGRADER: top,
      NODE_MIRROR: `file://${await mirrorIn(path.join(folder, 'mirror'), npm)}`,
      TMPDIR: folder,
    };
    await succeed('bash', ['source/setup.sh'], top, env);
    // The user nobody must be able to get to the test's folder, as to /autograder.
    for (const above of [folder, path.dirname(folder)])
      if (process.getuid() === 0) chmodSync(above, statSync(above).mode | 0o011);

    async function submit(files) {
      rmSync(path.join(top, 'submission'), { recursive: true, force: true });
      writeTree(path.join(top, 'submission'), files);
      const running = start('./run_autograder', [], top, env);
      let peak = 0;
      const watch = setInterval(() => {
        peak = Math.max(peak, memoryOf(running.child.pid));
      }, 2);
      const { status, stderr } = await running.ended.finally(() => clearInterval(watch));
      expect(status, stderr).toBe(0);
      expect(peak).toBeLessThan(768e6);
      return { peak, ...JSON.parse(read('autograder/results/results.json')) };
    }
    const wall = read('peak/Wall.ts');
    expect((await submit({ 'Peak.ts': WRONG, 'Wall.ts': wall })).tests).toMatchObject([
      { name: 'middle', score: 2, max_score: 2, status: 'passed', visibility: 'visible' },
      { name: 'secret-name', score: 0, max_score: 1, status: 'failed', visibility: 'hidden' },
      ...[1, 1, 1].map((score) => ({ score })),
    ]);
    for (const body of ['new Array(100_000).fill(0.5)', 'new Uint8Array(2 ** 31).fill(1)', 'all.length']) {
      const { tests, peak } = await submit({
        'Peak.ts': hog(body),
        'Wall.ts': wall.replace('MORTAR = 2', 'MORTAR = 3'),
      });
      expect(tests.map(({ score }) => score)).toEqual([2, 1, 0, 0, 0]);
      expect(tests[2].output).toMatch(/memory/);
      expect(peak).toBeGreaterThan(300e6);
    }
  },
);

test("a draft from a port's saved runs is an assignment that its model passes", SLOW, async () => {
  const count = program(
    "import { twice } from '../lib/Twice.js';\nStdOut.println(twice(new In(process.argv[2]).readAllStrings().length));",
  );
  const { grade, read, write, scores, folder } = desk({
    'java/words.txt': 'a b c',
    'java/unread.txt': '',
    'ported/week1/Peak.ts': PEAK,
    'ported/week1/Count.ts': count,
    'ported/lib/Twice.ts': 'export const twice = (n: number) => 2 * n;',
    'ported/checks/long.txt': '1 '.repeat(900),
    'ported/checks/scenarios.json': [
      {
        java: 'Peak.java',
        ts: '../week1/Peak.ts',
        scenarios: [{ name: 'small', input: '3 9' }, { inputFile: 'long.txt', seed: 4 }, { name: 'none' }],
      },
      {
        java: 'Count.java',
        ts: '../week1/Count.ts',
        folders: ['../../java'],
        scenarios: [{ args: ['words.txt'] }],
      },
    ],
  });
  expect((await grade('draft', 'ported', 'Peek', '--out', 'a')).stderr).toContain(
    'no runs of Peek. It has Peak and Count.',
  );
  expect((await grade('draft', 'ported', '--out', 'a')).stderr).toMatch(
    /^Left out Peak: none, which stops the model/,
  );
  expect(JSON.parse(read('a/assignment.json')).tests).toMatchObject([
    { name: 'Peak: small', program: 'week1/Peak.ts', input: '3 9' },
    { inputFile: 'inputs/Peak-1.txt', seed: 4 },
    { program: 'week1/Count.ts', args: ['words.txt'] },
  ]);
  expect(readdirSync(path.join(folder, 'a'))).toEqual([
    'assignment.json',
    'inputs',
    'lib',
    'week1',
    'words.txt',
  ]);
  write({ 'class/s/Peak.ts': RIGHT, 'class/s/Count.ts': count, 'class/s/Twice.ts': read('a/lib/Twice.ts') });
  expect(await scores('a')).toEqual({ s: 3 });
});
