// Instrumented source has to do what the plain source does, on the same lines.
import vm from 'node:vm';
import { expect, test } from 'vitest';
import { sharedSession } from '../../../compare/test/support/tool.js';
import { instrument } from '../../src/check/coverage/java.js';
import { instrumentPort, STEPS_VARIABLE } from '../../src/check/coverage/port.js';
import { exampleOf } from '../../src/check/search/patterns.js';
import { sourceOf } from '../../src/javac/tree.js';
import { folderWith, typed } from '../support.js';

const session = sharedSession();

const JAVA = `/* package no; */ package school;
import java.util.function.*;
public class Forms {
  static final int TWO = 1 + 1;
  enum Size { SMALL(1), LARGE(TWO * 2); final int n; Size(int n) { this.n = n; } }
  record Pair(int a, int b) { Pair { if (a > b) a = b; } Pair() { this(1, 2); } }
  static int never() { return 1; }
  public static void main(String[] args) {
    int coverage = args.length, a = 1, unset;
    byte small = TWO * 3; small += 200;
    char c = 'a'; c += 1;
    Object o = c > 'a' ? c : 0;
    if (o instanceof Character d && d > 0) System.out.println(d + " " + small + (c + 1) + 1.5f * a); else a--;
    if (a > 0 && (unset = a) > 0) System.out.println(unset);
    outer: for (int i = 0; i < 3; i++) for (;;) if (i == TWO) break outer; else continue outer;
    for (a = 0; a < 5; a++);
    IntUnaryOperator twice = x -> (x * 2), idle = x -> x - 1;
    Runnable say = () -> System.out.println(twice.applyAsInt(Size.LARGE.n));
    say.run();
    switch (a) { case TWO * 2: a = 9; default: a /= 2L; }
    switch (c) { case 'b' -> a++; default -> throw new Error(); }
    System.out.println(switch (a) { case 3 -> (new Pair().b()); default -> { yield (int) (a / 0.0); } });
    while (coverage > 0) { }
  }
}`;

test('Java prints the same with the probe, which notes each statement, and stops an endless loop', async (context) => {
  const folder = folderWith({ 'school/Forms.java': JAVA });
  const { files } = await typed(context, folder);
  const { sources, sites } = instrument(files);
  expect(sources[0].text.split('\n')).toHaveLength(JAVA.split('\n').length);
  const opened = await session(context);
  const plain = await (await opened.compile(files[0].path)).run();
  const original = await opened.compile(files[0].path, { sources });
  const observe = `${sites.length} 100000 false`;
  const { stdout, observed } = await original.run({}, { observe });
  expect([`${stdout}`, plain.status]).toEqual([`${plain.stdout}`, 0]);
  const { cases, ranOut } = JSON.parse(observed);
  const unreached = sites.filter(({ kind }, i) => kind === 'statement' && !cases[i]);
  expect(unreached.map(({ node }) => sourceOf(node))).toEqual([
    ...['a = b;', 'return 1;', 'a--;', 'x - 1', 'a = 9;', 'throw new Error();', 'yield (int) (a / 0.0);'],
  ]);
  expect(ranOut).toBe(false);
  expect(JSON.parse((await original.run({ args: ['x'] }, { observe })).observed).ranOut).toBe(true);
}, 120_000);

function runInstrumented(text) {
  const port = instrumentPort('a.ts', text);
  const scope = { process: { env: { [STEPS_VARIABLE]: '1000' } }, said: [] };
  vm.runInNewContext(port.text, scope);
  const unreached = port.statements.filter((_, i) => !scope.__observed.reached['a.ts'][i]);
  return { said: scope.said, unreached: unreached.map((span) => text.slice(...span)) };
}

test('a port does the same with the probe, even without semicolons', () => {
  const text = `function main() {
    let a = 1
    const pair = () => ({ a }), idle = () => a + 1
    if (a > 1) return; else said.push(pair().a)
    outer: for (const x of [1, 2]) for (;;) continue outer
    switch (a) { case 2: a = 9; default: said.push('end') }
  }
  main()`;
  expect(runInstrumented(text)).toEqual({ said: [1, 'end'], unreached: ['a + 1', 'return;', 'a = 9;'] });
});

test('a port is stopped in an empty endless loop, and one that does not parse is left alone', () => {
  expect(() => runInstrumented('while (true) {}')).toThrow('It does not end');
  expect(instrumentPort('a.ts', 'int x = 3')).toEqual({ text: 'int x = 3', statements: [] });
});

test.for(['\\d{2}:\\d{2}', '^[A-Z][a-z]+( [A-Z]\\.)?$', '(?:am|pm)-[^0-9]\\w*', '[1-9]\\d{2,4}|x'])(
  'the example of %s matches it',
  (pattern) => expect(exampleOf(pattern)).toMatch(new RegExp(`^(?:${pattern})$`)),
);
