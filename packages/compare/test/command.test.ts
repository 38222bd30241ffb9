// What the command says when it cannot compare.
import { expect, test } from 'vitest';
import { compare, compareIn, folderWith, pairOf, runTool, sharedSession } from './support/tool.js';

const session = sharedSession();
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
  [[...PAIR, '--edition', '1999'], '2025, 2020, 2016 or classic'],
  [[...PAIR, '--seconds', 'ten'], 'seconds must be a number of seconds'],
  [[...PAIR, '--stdlib', 'no.jar'], 'There is no file "no.jar"'],
  [['--scenarios', 'comma.json'], 'At line 3, column 1: value expected'],
  [[...PAIR, '--report', 'Dots.ts'], 'ends in .html'],
  [[...PAIR, '--events', 'Dots.ts'], 'is not valid JSON'],
  [['--scenarios', 'typo.json'], 'Scenario 1 of Dots has "arg"'],
  [['--scenarios', 'typo.json', 'Spots'], 'has no pair "Spots"'],
  [PAIR, 'No JDK was found'],
])('refuses %j', async ([args, message]) => {
  const typo = JSON.stringify([{ java: 'Dots.java', ts: 'Dots.ts', scenarios: [{ arg: [] }] }]);
  const { status, said } = await runTool(args, {
    cwd: folderWith({ ...pairOf('', ''), 'typo.json': typo, 'comma.json': '[\r\n{},\r\n]' }),
    env: { PATH: '' },
  });
  expect(said).toContain(message);
  expect(status).toBe(2);
});

test('explains a Java compile error', async (context) => {
  const { status, said } = await compare(context, pairOf('int x = "one";', ''));
  expect(said).toMatch(/Dots.java does not compile[\s\S]*\nDots.java:3: error/);
  expect(status).toBe(2);
});

test.for([
  ['a TypeScript syntax error', pairOf('', 'let = = 1;'), /Dots.ts could not be run[\s\S]*Dots.ts:3/],
  [
    'a name that is not exported',
    {
      ...pairOf('', ''),
      'Dots.ts': "import { No } from 'node:fs'; No();",
      'package.json': '{ "type": "module" }',
    },
    /Dots.ts could not be run/,
  ],
  ['a missing main', { ...pairOf('', ''), 'Dots.java': 'class Dots {}' }, /public static void main/],
])('explains %s', async ([, files, message], context) => {
  const { verdict, said } = await compareIn(session(context), files);
  expect(said).toMatch(message);
  expect(verdict).toBe('unknown');
});
