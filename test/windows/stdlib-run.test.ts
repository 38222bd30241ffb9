// A student's first steps on Windows.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { writeProgram } from '../support/programs.js';
import { startOnConsole } from './console.js';
import { COURSE, windowsPath } from './places.js';
import { command, exerciseFolder, runNode, startNode } from './wine.js';

const SLOWLY = { timeout: 90_000 };
const DEEP =
  'const depth = (n: number): number => (n ? 1 + depth(n - 1) : 0);\nStdOut.println(depth(20_000));';

/** A folder that stdlib-init has set up. */
async function setUp(name = 'Übung #1') {
  const folder = path.join(exerciseFolder(), name);
  mkdirSync(folder);
  expect(await runNode([command('stdlib-init'), '--no-install'], { folder })).toMatchObject({ status: 0 });
  return folder;
}

test('a right program gets its arguments, input and a deep stack, whatever the capitals of its name', async () => {
  const folder = await setUp();
  writeFileSync(path.join(folder, 'Word.ts'), "export const word = 'é';\r\n");
  const body = `import { word } from './Word.ts';\n${DEEP}
    if (isMain(import.meta.url)) StdOut.println(word + process.argv[2] + StdIn.readLine());
    process.exit(3);`;
  writeProgram(folder, body, 'Deep.ts');
  expect(await runNode([command('stdlib-run'), '.\\deep.ts', 'π'], { folder, input: 'ü\r\n' })).toMatchObject(
    {
      status: 3,
      stdout: '20000\r\néπü\r\n',
      stderr: '',
    },
  );
});

test.for([
  ['a.lenght;', /^week1\\Sum.ts:3:3: a is an array, and has no member called lenght.\n {2}3 \| a.lenght;\n/],
  ['a[1]++;', /^week1\\Sum.ts:3:3: ArrayIndexOutOfBoundsException: .*\n {2}3 \| a\[1\]\+\+;\n {4}\| {3}\^\n/],
])('the mistake %s is stopped at its line', async ([line, report]) => {
  const folder = await setUp();
  mkdirSync(path.join(folder, 'week1'));
  writeProgram(folder, `const a = [1];\r\n${line}\r\n`, 'week1/Sum.ts');
  const { status, stderr } = await runNode([command('stdlib-run'), 'week1\\Sum.ts'], { folder });
  expect([status, stderr]).toEqual([1, expect.stringMatching(report)]);
});

test('--watch runs an endless program again when it is saved by renaming', async () => {
  const folder = await setUp();
  const endless = (word) => `StdOut.println('${word}');\nfor (;;) Thread.sleep(20);`;
  writeProgram(folder, endless('first'), 'Loop.ts');
  const watching = startNode([command('stdlib-run'), '--watch', 'Loop.ts'], { folder, input: '' });
  await expect.poll(() => watching.stdout + watching.stderr, SLOWLY).toContain('first');
  renameSync(writeProgram(folder, endless('second'), 'Loop.tmp'), path.join(folder, 'Loop.ts'));
  await expect.poll(() => watching.stdout, SLOWLY).toBe('first\r\nsecond\r\n');
});

test('on the console, typing reaches the program, and Ctrl-C ends it', async () => {
  const body = "StdOut.print('Name? ');\nStdOut.println('Hi ' + StdIn.readLine());\nfor (;;);";
  const terminal = startOnConsole(body, { runner: command('stdlib-run') });
  await terminal.waitFor('Name? ');
  terminal.type('Zoë\r');
  await terminal.waitFor('Hi Zoë');
  terminal.type('\x03');
  // Wine gives the status 0 to whatever Ctrl-C ends.
  await terminal.status;
  expect(terminal.screen().trimEnd()).toMatch(/Hi Zoë\s*(\^C)?$/);
});

test("the folder's first tests pass, and a # gets advice where no junction can be made, as under Wine", async () => {
  const vitest = [windowsPath(COURSE, 'node_modules/vitest/vitest.mjs'), 'run'];
  const { stdout, stderr } = await runNode(vitest, { folder: await setUp('Übung1'), env: { NO_COLOR: '1' } });
  expect(stdout, stderr).toMatch(/Tests +2 passed/);
  expect((await runNode(vitest, { folder: await setUp() })).stderr).toContain('Take the # or ? out');
});
