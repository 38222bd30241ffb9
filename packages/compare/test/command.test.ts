// What the command says when it cannot compare.
import { spawn } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { needProgram } from '../../../test/support/needs.js';
import { compare, folderWith, pairOf, runTool, TOOL, toolEnv } from './support/tool.js';

const PAIR = ['Dots.java', 'Dots.ts'];

test('--help explains the command', async () => {
  expect(await runTool(['--help'])).toMatchObject({
    status: 0,
    said: expect.stringContaining('--report FILE'),
  });
});

test.for([
  [[], 'Name a Java program and its port'],
  [['Dots.java'], 'Name either a Java program and its port'],
  [['Nope.java', 'Dots.ts'], 'There is no file "Nope.java"'],
  [[...PAIR, '--frame', '3'], 'There is no option --frame'],
  [[...PAIR, '--frames'], '--frames needs a value'],
  [
    [...PAIR, '--frames', 'many'],
    'frames must be a whole number from 1 to 2147483647, but it is the string "many"',
  ],
  [[...PAIR, '--timeout', '0'], 'timeout must be a number of seconds'],
  [[...PAIR, '--edition', '1999'], "edition must be '2025' or 'classic'"],
  [[...PAIR, '--report', 'Dots.ts'], 'ends in .html'],
  [[...PAIR, '--events', 'Dots.ts'], 'is not valid JSON'],
  [['--scenarios', 'typo.json'], 'Scenario 1 of Dots has "arg"'],
  [['--scenarios', 'typo.json', 'Spots'], 'has no pair "Spots"'],
  [PAIR, 'No JDK was found'],
])('refuses %j', async ([args, message]) => {
  const typo = JSON.stringify([{ java: 'Dots.java', ts: 'Dots.ts', scenarios: [{ arg: [] }] }]);
  const { status, said } = await runTool(args, {
    cwd: folderWith({ ...pairOf('', ''), 'typo.json': typo }),
    env: { PATH: '' },
  });
  expect(said).toContain(message);
  expect(status).toBe(2);
});

test.for([
  [
    'a Java compile error',
    pairOf('int x = "one";', ''),
    /Dots.java does not compile[\s\S]*\nDots.java:3: error/,
  ],
  ['a TypeScript syntax error', pairOf('', 'let = = 1;'), /Dots.ts could not be run[\s\S]*Dots.ts:3/],
  ['a missing main', { ...pairOf('', ''), 'Dots.java': 'class Dots {}' }, /public static void main/],
])('explains %s', async ([, files, message], context) => {
  const { status, said } = await compare(context, files);
  expect(said).toMatch(message);
  expect(status).toBe(2);
});

test('Ctrl-C leaves no temporary folder', async (context) => {
  needProgram(context, 'javac');
  const cwd = folderWith(
    pairOf('while (true) {}', "require('node:fs').writeFileSync(args[0], ''); while (true) {}"),
  );
  const [started, temporary] = [path.join(cwd, 'started'), folderWith({})];
  const tool = spawn(process.execPath, [TOOL, ...PAIR, started], {
    cwd,
    env: toolEnv({ TMPDIR: temporary }),
    stdio: 'ignore',
  });
  await vi.waitFor(() => expect(existsSync(started)).toBe(true), 90_000);
  tool.kill('SIGINT');
  await vi.waitFor(() => expect(readdirSync(temporary)).toEqual([]), 20_000);
});
