import * as library from '@course/stdlib';
import { runFunction } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { run } from '../../../../test/support/programs.js';

const { Color, Double, Integer, StdDraw, StdIn, StdOut, StdRandom } = library;

test('an argument too many gets one line that names the call, and the program goes on', async () => {
  const result = await run(
    `let sum: number = 0;
    for (let i = 0; i < 100; i++) sum += StdIn.readInt('Age? ');
    StdOut.print(sum);`,
    { name: 'My âge.ts', input: '1 '.repeat(100) },
  );
  expect(result).toMatchObject({ status: 0, stdout: '100' });
  expect(result.stderr).toBe(
    'StdIn.readInt takes no arguments, but line 3 of My âge.ts gives it more. What is extra is ignored. To ask a question, print it first.\n',
  );
});

test.for([
  [() => StdRandom.gaussian(0, 1, 2), 'StdRandom.gaussian takes only 2 arguments'],
  [() => new library.Picture(1, 1).get(0, 0, 0), 'Picture.get takes only 2 arguments'],
  [() => new library.Picture(1, 1).set(0, 0, Color.RED, 0), 'Picture.set takes only 3 arguments'],
  [() => new library.Stack().push(1, 2), 'Stack.push takes only 1 argument'],
  [() => new library.Queue().enqueue(1, 2), 'Queue.enqueue takes only 1 argument'],
  [() => new library.MinPQ().insert(1, 2), 'MinPQ.insert takes only 1 argument'],
  [() => new library.Scanner('1').nextDouble('Age? '), 'Scanner.nextDouble takes no arguments'],
  [() => new library.In().readLine('Name? '), 'In.readLine takes no arguments'],
])('%s', ([call, start]) => {
  expect(runFunction(call).stderr).toMatch(
    new RegExp(`^${start}, but line \\d+ of extra-arguments.test.ts .*\n$`),
  );
});

test('a method that is passed as a callback is silent', async () => {
  const { stderr, stdout } = await runFunction(
    async () => {
      Array.from({ length: 2 }, StdIn.readString)
        .map(Double.parseDouble)
        .map(library.toDegrees)
        .forEach(StdOut.println);
      new Set([Color.RED]).forEach(StdDraw.clear);
      '1'.replace(/\d/, Double.parseDouble);
      await Promise.resolve(1).then(StdIn.isEmpty);
    },
    { input: '0 0' },
  );
  expect([stdout, stderr]).toEqual(['0\n0\n', '']);
  expect(Integer.compare).toHaveLength(2);
});

test('a line that awaits a callback is not taken for its caller', async () => {
  const result = await run('await Promise.resolve(1).then(StdIn.isEmpty);', { input: '' });
  expect(result).toMatchObject({ status: 0, stderr: '' });
});

test.for(Object.keys(StdIn))('StdIn.%s warns of a prompt, once', (name) => {
  const { stderr } = runFunction(() => StdIn[name]('Age? '), { input: '1' });
  expect(stderr.match(/gives it more/g)).toHaveLength(1);
});
