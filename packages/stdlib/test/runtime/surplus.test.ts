import { readFileSync } from 'node:fs';
import path from 'node:path';
import * as library from '@course/stdlib';
import { runFunction } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { RECORDINGS, run } from '../../../../test/support/programs.js';

const { Color, Double, Integer, StdDraw, StdIn, StdOut, StdRandom, Stopwatch } = library;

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
  [() => StdDraw.clear(Color.RED, 1), 'StdDraw.clear takes only 1 argument'],
  [() => StdRandom.gaussian(0, 1, 2), 'StdRandom.gaussian takes only 2 arguments'],
  [() => Color.RED.darker(0.5), 'Color.darker takes no arguments'],
  [() => new library.Picture(1, 1).get(0, 0, 0), 'Picture.get takes only 2 arguments'],
  [() => new library.Picture(1, 1).set(0, 0, Color.RED, 0), 'Picture.set takes only 3 arguments'],
  [() => new Stopwatch(10), 'new Stopwatch takes no arguments'],
  [() => new library.Stack().push(1, 2), 'Stack.push takes only 1 argument'],
  [() => new library.ArrayList().isEmpty(1), 'ArrayList.isEmpty takes no arguments'],
  [() => Integer.parseInt('1', 10, 2), 'Integer.parseInt takes only 2 arguments'],
  [() => library.toRadians(1, 2), 'toRadians takes only 1 argument'],
])('%s', ([call, start]) => {
  expect(runFunction(call).stderr).toMatch(new RegExp(`^${start}, but line \\d+ of surplus.test.ts .*\n$`));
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

/** Java's signatures, as the class and the name of each method that takes a fixed number of arguments. */
const javaMethods = readFileSync(path.join(RECORDINGS, 'signatures.tsv'), 'utf8').matchAll(
  /^(\w+)\t(static|instance)\t\S+ (?!printf)(\w+)\(/gm,
);
const CONSTRUCTOR_ARGUMENTS = { Picture: [2, 2], GrayscalePicture: [2, 2] };

test("none of the Java library's methods takes a dozen arguments in silence", () => {
  const tried = new Set();
  const silent = [];
  for (const [, owner, kind, name] of javaMethods) {
    const type = Reflect.get(library, owner);
    if (tried.has(`${owner}.${name}`) || !(kind === 'static' ? type : type?.prototype)?.[name]) continue;
    tried.add(`${owner}.${name}`);
    const { stderr } = runFunction(() => {
      const target = kind === 'static' ? type : new type(...(CONSTRUCTOR_ARGUMENTS[owner] ?? []));
      try {
        target[name](/^Std(Stats|Random)/.test(owner) ? [1] : 1, ...Array(11).fill(1));
      } catch (error) {
        console.error(error.message);
      }
    });
    const complaints = stderr.match(/gives it more|was given 12/g) ?? [];
    if (complaints.length !== 1) silent.push(`${owner}.${name}: ${stderr}`);
  }
  expect(tried.size).toBeGreaterThan(250);
  expect(silent).toEqual([]);
});
