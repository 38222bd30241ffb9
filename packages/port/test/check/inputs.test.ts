// What is made up for a program, without running it.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { addressIn } from '../../src/check/network.js';
import { samplesOf } from '../../src/check/samples.js';
import { Subject } from '../../src/check/subject.js';
import { findCourse } from '../../src/course/find.js';
import { typeCourse } from '../../src/translate.js';
import { program } from '../support.js';

const SOURCES = {
  ...program(
    'Kinds',
    'String p = args[1]; int n = number(args[0]); Double.parseDouble(p); if (args[2].equals("up")) n++; new Picture(args[3]).save(args[4]);',
    { members: 'static int number(String s) { return Integer.parseInt(s); }' },
  ),
  ...program(
    'Table',
    'int rows = Integer.parseInt(args[0]), n = StdIn.readInt(); for (int i = 0; i < rows; i++) { StdIn.readString(); for (int j = 1; j <= n; j++) StdIn.readDouble(); }',
  ),
  ...program(
    'Fields',
    'In in = new In(args[0]); while (in.hasNextLine()) { String s = in.readLine(); if (!s.startsWith("#")) Integer.parseInt(s.split(";")[1]); }',
  ),
  ...program('Scan', 'Scanner in = new Scanner(System.in); in.nextInt(); in.nextLine(); in.nextLine();'),
  ...program('Points', 'int n = StdIn.readInt(); for (int i = 0; i < n; i++) StdIn.readDouble();'),
  ...program(
    'Game',
    "while (true) { if (StdDraw.hasNextKeyTyped() && StdDraw.nextKeyTyped() == 'x') return; StdDraw.pause(9); }",
  ),
  ...program('Fib', 'f(Integer.parseInt(args[0]));', {
    members: 'static int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }',
  }),
  ...program('Samples', 'Integer.parseInt(args[0]); new In(args[1]); StdIn.readAll();', {
    comment: [
      'n file',
      '1 old/words.txt < points.txt',
      '2 gone.txt',
      '3 words.txt < /etc/hosts',
      '4 words.txt 5 ../../x',
      '5 https://example.invalid/',
    ]
      .map((rest) => `// % java Samples ${rest}`)
      .join('\n'),
  }),
  ...program('Quote', 'new In("https://example.invalid/" + args[0]);'),
  ...program('Crawl', 'while (!StdIn.isEmpty()) new In(StdIn.readString());'),
  ...program('Cite', 'StdOut.println("https://example.invalid/" + new In(args[0]).readAll());'),
};
const FILES = {
  ...Object.fromEntries(Object.entries(SOURCES).map(([name, text]) => [`src/main/java/${name}`, text])),
  'src/main/resources/words.txt': 'no way',
  'src/main/resources/points.txt': '4\n0.5 1.5 2.5 3.5\n',
};
const folder = mkdtempSync(path.join(os.tmpdir(), 'inputs-'));
afterAll(() => rmSync(folder, { recursive: true }));

let typing;
async function subject(context, name) {
  const java = needProgram(context, 'javac') && needProgram(context, 'java');
  for (const [file, text] of typing ? [] : Object.entries(FILES)) {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), text);
  }
  typing ??= typeCourse(findCourse([folder]), java);
  const typed = await typing;
  return new Subject(
    typed,
    typed.files.find((file) => file.name.endsWith(`/${name}.java`)),
  );
}
const trials = async (context, name) => [...(await subject(context, name)).inputs.trials()];

test('arguments get the kind of value that they are used as', async (context) => {
  const [{ scenario, files }] = await trials(context, 'Kinds');
  expect(scenario.args.join(' ')).toMatch(/^\d+ 0\.\d+ up made-up-\w+\.png made-up-output\.png$/);
  expect([...files.keys()]).toEqual([scenario.args[3]]);
});

test('input has as many values as its counts and the arguments say', async (context) => {
  for (const { scenario } of (await trials(context, 'Table')).slice(0, 2)) {
    const [n, ...words] = scenario.input.trim().split(/\s+/);
    expect(words.map((word) => Number.isFinite(+word))).toEqual(
      Array(+scenario.args[0])
        .fill([false, ...Array(+n).fill(true)])
        .flat(),
    );
  }
});

test('a file is made up of the fields that its lines are split into', async (context) => {
  const [{ scenario, files }] = await trials(context, 'Fields');
  expect(`${files.get(scenario.args[0])}`).toMatch(/^(\D+;\d+\n){3,}$/);
  expect(scenario.input).toBeUndefined();
});

test('a file that the input names is made up too', async (context) => {
  const [{ scenario, files }] = await trials(context, 'Crawl');
  expect(new Set(scenario.input.trim().split(/\s+/))).toEqual(new Set(files.keys()));
});

test('a line that follows a number starts on a line of its own', async (context) => {
  expect((await trials(context, 'Scan'))[0].scenario.input).toMatch(/^\d+\n[a-z ]+\n$/i);
});

test("the course's data is used where it fits, also from a folder of resources", async (context) => {
  const used = (await trials(context, 'Points')).flatMap(({ inputFile }) => inputFile ?? []);
  expect(used.map((file) => path.basename(file))).toEqual(['points.txt']);
});

test('a game gets an end, and the keys that it names', async (context) => {
  const [{ scenario }] = await trials(context, 'Game');
  expect(scenario).toMatchObject({ frames: 20, seconds: 10 });
  expect(scenario.events[0].press).toBe('x');
});

test('recursion that branches gets no large argument', async (context) => {
  expect(Math.max(...(await trials(context, 'Fib')).map(({ scenario }) => +scenario.args[0]))).toBeLessThan(
    10,
  );
});

test('sample runs read only files of the course', async (context) => {
  const [samples, found] = [await subject(context, 'Samples'), []];
  for await (const each of samplesOf(samples))
    found.push(each.why ?? addressIn(samples, each) ?? [...each.scenario.args, `${each.scenario.input}`]);
  expect(found).toEqual([
    ['1', 'words.txt', FILES['src/main/resources/points.txt']],
    'There is no gone.txt beside the program.',
    'There is no /etc/hosts in the course.',
    '../../x is outside the course.',
    'https://example.invalid/',
  ]);
});

test('a web address counts only where it could be opened', async (context) => {
  const address = async (name, scenario) => addressIn(await subject(context, name), { scenario });
  expect(await address('Quote', { args: ['a'] })).toBe('https://example.invalid/');
  expect(await address('Crawl', { input: 'a.txt http://example.invalid' })).toBe('http://example.invalid');
  expect(await address('Crawl', { input: 'a.txt' })).toBeUndefined();
  expect(await address('Cite', { args: ['words.txt'] })).toBeUndefined();
});
