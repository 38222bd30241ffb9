// The command, on folders as people keep them. It runs no program here.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { needProgram } from '../../../test/support/needs.js';
import { portsIn } from './check/support.js';
import { folderWith, runPort, translated, typed } from './support.js';

const main = (name, body) => `public class ${name} { public static void main(String[] args) { ${body} } }`;
const port = (folder, ...args) => runPort([...args, '--no-check'], folder);

test('a course keeps its layout and data, loses its library, and outlives a bad file', async (context) => {
  needProgram(context, 'javac');
  const folder = folderWith({
    'course/week 1/Hello.java': main(
      'Hello',
      'StdOut.println(Shared.NAME); Stack<String> s = new Stack<>(); s.push("");',
    ),
    'course/week 1/StdOut.java': 'public class StdOut { not even Java }',
    'course/week 1/data/numbers.txt': '1 2 3',
    'course/week 1/Hello.class': '',
    'course/week 2/Hello.java': `import java.util.*; ${main('Hello', 'new Stack<String>().empty(); System.out.println("é");')}`,
    'course/week 2/Left.java': `class Node { int a; } ${main('Left', 'new Node().a = 1;')}`,
    'course/week 2/Right.java': `class Node { int b; } ${main('Right', 'new Node().b = 1;')}`,
    'course/week 2/Bad.java': 'class Bad {',
    'course/week 3/Queue.java': 'public class Queue { public void join() {} }',
    'course/week 3/Shop.java': `import edu.princeton.cs.algs4.StdIn; ${main('Shop', 'new Queue().join(); StdIn.readInt();')}`,
    'course/common/Shared.java': 'public class Shared { static final String NAME = "x"; }',
    'course/.git/config': '',
  });
  const { status, stdout, stderr } = await port(folder, 'course', '--out', 'ts');
  expect(status).toBe(1);
  expect(stdout).toContain('week 2/Bad.java:1');
  expect(stderr).toContain('8 of 8');
  expect(portsIn(path.join(folder, 'ts'))).toEqual([
    'common/Shared.ts',
    'week 1/Hello.ts',
    'week 1/data/numbers.txt',
    'week 2/Hello.ts',
    'week 2/Left.ts',
    'week 2/Right.ts',
    'week 3/Queue.ts',
    'week 3/Shop.ts',
  ]);
  const read = (name) => fs.readFileSync(path.join(folder, 'ts', name), 'utf8');
  expect(read('week 1/Hello.ts')).toContain("import * as Shared from '../common/Shared.ts';");
  expect(read('week 1/Hello.ts')).toContain('new Stack<string>()');
  expect(read('week 2/Hello.ts')).toMatch(/new JavaStack<string>\(\).*'é'/s);
  expect(read('week 3/Shop.ts')).toContain("import { Queue } from './Queue.ts';");
});

test('one file brings what it needs, and replaces nothing without --force', async (context) => {
  needProgram(context, 'javac');
  const folder = folderWith({
    'Game.java': main('Game', 'new In("level.txt"); new Ball();'),
    'Ball.java': 'public class Ball {}',
    'Other.java': 'not Java',
    'level.txt': '1',
    'notes.txt': '2',
    'ts/Ball.ts': '// mine',
  });
  const result = await port(folder, 'Game.java', '--out', 'ts');
  expect(result).toMatchObject({ status: 0, stdout: expect.stringMatching(/Kept your Ball\.ts.*--force/) });
  expect(fs.readFileSync(path.join(folder, 'ts/Ball.ts'), 'utf8')).toBe('// mine');
  expect(portsIn(path.join(folder, 'ts'))).toEqual(['Ball.ts', 'Game.ts', 'level.txt']);
});

test('the event loop turns between files, so that Ctrl-C is noticed', async (context) => {
  const course = await typed(context, folderWith({ 'A.java': 'class A {}', 'B.java': 'class B {}' }));
  const steps = [];
  const onProgress = (done) => {
    steps.push(done);
    setImmediate(() => steps.push('turn'));
  };
  await translated(course, { onProgress });
  expect(steps).toEqual([1, 'turn', 2]);
});

test.for([
  [['Nope.java', '--out', 'ts'], 'There is no file or folder named Nope.java'],
  [['notes.txt', '--out', 'ts'], 'notes.txt is not a Java file'],
  [['StdIn.java', '--out', 'ts'], 'needs no translation'],
  [['empty', '--out', 'ts'], 'There is no Java program in empty'],
  [['StdIn.java'], '--out'],
  [['StdIn.java', '--out', 'ts', '--keep', 'Queue'], '--keep Queue: the course has no class'],
  [['StdIn.java', '--out', 'notes.txt'], 'notes.txt is a file'],
])('%j gets a clear error', async ([args, message]) => {
  const folder = folderWith({ 'notes.txt': '', 'StdIn.java': 'class StdIn {}', 'empty/a.txt': '' });
  expect(await port(folder, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
