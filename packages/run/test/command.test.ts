import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { need } from '../../../test/support/needs.js';
import { writeProgram } from '../../../test/support/programs.js';
import { startOnTerminal } from '../../../test/support/terminal.js';
import { COMMAND, exercise, runBody, runCommand, startCommand } from './support.js';

const SLOWLY = { timeout: 60_000 };

async function startSpinning(body = '') {
  const folder = exercise();
  writeProgram(folder, `StdOut.println(process.pid);\n${body || 'for (;;);'}`, 'Spin.ts');
  const command = startCommand(folder, ['Spin.ts']);
  await expect.poll(() => command.stdout, SLOWLY).toMatch(/\n/);
  return command;
}

function isRunning(pid) {
  try {
    // A process that has ended stays listed until it is collected.
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test('arguments, input and the exit status pass through', async () => {
  const body = 'StdOut.println(JSON.stringify([process.argv.slice(2), StdIn.readAll()]));\nprocess.exit(3);';
  const args = ['--watch', '-h', 'a b', '', '$HOME'];
  const result = await runBody(body, { args, input: 'é 1\n' });
  expect(result).toMatchObject({ status: 3, stderr: '', stdout: `${JSON.stringify([args, 'é 1\n'])}\n` });
});

test.for(['SIGINT', 'SIGTERM'])('%s ends a busy program, and the command ends by it', async (signal) => {
  const command = await startSpinning();
  command.child.kill(signal);
  expect(await command.ended).toMatchObject({ signal, stderr: '' });
});

test('a program can handle a signal itself', async () => {
  const command = await startSpinning(
    "process.on('SIGTERM', () => process.exit(7));\nsetInterval(() => StdOut.print('.'), 20);",
  );
  await expect.poll(() => command.stdout, SLOWLY).toContain('.');
  command.child.kill('SIGTERM');
  expect(await command.ended).toMatchObject({ status: 7 });
});

test('a busy program does not outlive a command that is killed', async (context) => {
  need(context, process.platform === 'linux', "Linux's /proc");
  const command = await startSpinning();
  const pid = Number(command.stdout);
  expect(isRunning(pid)).toBe(true);
  command.child.kill('SIGKILL');
  await expect.poll(() => isRunning(pid), SLOWLY).toBe(false);
});

test('on a terminal, typing reaches the program, and Ctrl-C reaches it once', async (context) => {
  const body = `StdOut.print('Name? ');
    const name = StdIn.readLine();
    process.on('SIGINT', () => { StdOut.println('stop'); setTimeout(() => process.exit(5), 500); });
    StdOut.println('Hi ' + name);
    setInterval(() => {}, 1000);`;
  const terminal = startOnTerminal(context, [COMMAND, writeProgram(exercise(), body, 'Ask.ts')]);
  await terminal.waitFor('Name? ');
  terminal.type('Ann\n');
  await terminal.waitFor('Name? Ann\nHi Ann\n');
  terminal.type('\x03');
  await terminal.waitFor('Name? Ann\nHi Ann\n^Cstop\n');
  await terminal.status;
  expect(terminal.screen().match(/stop/g)).toHaveLength(1);
});

const TWO_FILES = {
  'Übung #1 (new)/Main.ts': "import { last } from '../lib/List.ts';\nconsole.log(last([1]));\nlast([]);",
  'lib/List.ts': `\ufeffimport { isMain } from '@course/stdlib';\r
export const last = (a: number[]) =>\r
\t/* 😀 */ a[a.length - 1];\r
function main() { console.log('not run'); }\r
if (isMain(import.meta.url)) main();\r\n`,
};

test.for(['this Node', 'Node 24'])(
  'on %s, an error in an imported file shows its line and its caller',
  async (name, context) => {
    const node =
      name === 'Node 24' ? need(context, process.env.NODE24, 'Node 24, named by NODE24') : undefined;
    expect(await runCommand(exercise(TWO_FILES), ['Übung #1 (new)/Main'], { node })).toMatchObject({
      status: 1,
      stdout: '1\n',
      stderr: `lib/List.ts:3:13: ArrayIndexOutOfBoundsException: Index -1 is before the start of an array of length 0.
  3 | \t/* 😀 */ a[a.length - 1];
    | \t           ^^^^^^^^^^^^
  called from Übung #1 (new)/Main.ts:3
Indexes start at 0. Look for an i - 1 when i is 0, or an indexOf that found nothing.
`,
    });
  },
);

test('an imported file is checked before anything runs, and may have a main that it never calls', async () => {
  const folder = exercise({
    'Main.ts': "import './Other.ts';\nconsole.log('ran');",
    'Other.ts': 'export function main() {}',
  });
  expect(await runCommand(folder, ['Main.ts'])).toMatchObject({ status: 0, stdout: 'ran\n' });
  writeFileSync(path.join(folder, 'Other.ts'), `StdOut.println(1);\n${'nothing++;\n'.repeat(7)}`);
  const { status, stdout, stderr } = await runCommand(folder, ['Main.ts']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(
    /^Other.ts:1:1: StdOut has not been imported.\n.*import { StdOut } from '@course\/stdlib';/s,
  );
  expect(stderr).toMatch(/Mend these first, to see 3 more.\n$/);
});

test('a folder with no settings works, and so does a file that PowerShell saved as UTF-16', async () => {
  const folder = exercise({
    'Hi.ts': Buffer.from("\ufeffconsole.log('é', import.meta.url.slice(-5));", 'utf16le'),
  });
  for (const name of ['tsconfig.json', 'package.json']) rmSync(path.join(folder, name));
  expect(await runCommand(folder, ['Hi.ts'])).toMatchObject({ status: 0, stdout: 'é Hi.ts\n', stderr: '' });
});

test.for([
  [[], 'Name the program to run.'],
  [['--fast', 'Rings.ts'], 'There is no option --fast.'],
  [['--watch', '--debug', 'Rings.ts'], 'not both'],
  [['rings.ts'], 'Did you mean Rings.ts?'],
  [['Notes.ts'], 'Did you mean Notes.ts.txt?'],
  [['week9/Rings.ts'], 'There is no file called week9/Rings.ts.'],
  [['Rings.java'], 'is Java'],
  [['Rings.test.ts'], 'npm test'],
  [['broken/A.ts'], 'broken/tsconfig.json cannot be read'],
])('the words %j get an explanation', async ([words, message]) => {
  const names = ['Rings.ts', 'Rings.java', 'Rings.test.ts', 'Notes.ts.txt', 'broken/A.ts'];
  const folder = exercise({
    ...Object.fromEntries(names.map((name) => [name, ''])),
    'broken/tsconfig.json': '{ "a',
  });
  const { status, stderr } = await runCommand(folder, words);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/\n +at /);
});

test('a rejected promise and a thrown object are reported too', async () => {
  const rejected = await runBody("async function f() { await 0; throw new Error('late'); }\nf();");
  expect(rejected).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Program.ts:2:37: Error: late\n/),
  });
  const thrown = await runBody('throw { code: 1 };');
  expect(thrown).toMatchObject({ status: 1, stderr: expect.stringMatching(/^The program threw an object/) });
});

test('a long message comes after the line, so that the line stays in sight', async () => {
  const { stderr } = await runBody("throw new Error('one\\ntwo');");
  expect(stderr).toMatch(/^Program.ts:2:7:\n {2}2 \| throw.*\n.*\nError: one\ntwo\n/);
});
