import { expect, onTestFinished, test } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { Harness } from './harness/harness.js';
import { describe, grouped } from './harness/report.js';
import { shrink } from './harness/shrink.js';
import { show } from './language/output.js';
import { code, expression, helper, statement } from './language/tree.js';

function harnessFor(context, options) {
  needProgram(context, 'javac');
  const harness = new Harness({ modes: ['exact'], ...options });
  onTestFinished(() => harness.close());
  return harness;
}

function programOf(body, members = '') {
  const tree = code`public class Main {\n${members}\npublic static void main(String[] args) {\n${body}\n}\n}`;
  return { seed: 7, tree, inputs: [['1'], ['2']] };
}

test('each kind of failure is told apart, and does not disturb the programs after it', async (context) => {
  const spoil = (text) =>
    text
      .replace("'wrong'", "'spoiled'")
      .replace("'hangs'", '(() => { for (;;); })()')
      .replace("'dies'", 'process.exit(3)')
      .replace("'ill-typed'", "((): number => 'ill-typed')()")
      .replace("throw new IllegalStateException('lost')", '');
  const printing = (word) => programOf(`if (args[0].equals("2")) System.out.println("${word}");`);
  const programs = [
    ...['hangs', 'dies', 'wrong', 'ill-typed'].map(printing),
    programOf('if (args.length > 0) { throw new IllegalStateException("lost"); }'),
    programOf('new Thread().start();'),
    programOf('int i = "text";'),
    // Each run must start with fresh static fields, and an uncaught exception is an ending like any other.
    programOf('System.out.println(++runs); throw new IllegalStateException();', 'static int runs;'),
  ];
  const failures = await harnessFor(context, { spoil, checksTypes: true, patience: 10_000 }).check(programs);
  expect(failures).toMatchObject([
    { kind: 'wrong', input: ['2'], actual: ['[never ends]'] },
    { kind: 'wrong', input: ['2'], actual: ['[crashes]'] },
    { kind: 'wrong', expected: ['wrong', '[ends normally]'], actual: ['spoiled', '[ends normally]'] },
    { kind: 'ill-typed', cause: 'TS2322' },
    { kind: 'wrong', expected: ['[java.lang.IllegalStateException]'], actual: ['[ends normally]'] },
    { kind: 'refused' },
    { kind: 'invalid', detail: expect.stringContaining('incompatible types') },
    undefined,
  ]);
  expect(grouped(failures.filter(Boolean)).map(({ members }) => members.length)).toEqual([4, 1, 1, 1]);
}, 600_000);

test('a failure is shrunk to what causes it, and shown with all that repeats it', async (context) => {
  const int = expression('int');
  const noise = (i) => statement`for (int i = 0; i < ${i}; i++) { ${show(int`twice(${int`i`})`)} }`;
  const cause = show(int`(${int`Math.max(${int`n`}, ${int`twice(${int`n`})`})`} - ${int`n`})`, 'n');
  const program = programOf(
    [
      helper('n')`int n = Integer.parseInt(args[0]);`,
      [1, 2, 3].map(noise),
      statement`if (n > 1) { ${noise(4)} ${cause} ${noise(5)} }`,
    ],
    helper('twice')`static int twice(int p) { return 2 * p; }`,
  );
  const harness = harnessFor(context, { spoil: (text) => text.replace('Math.max', 'Math.min') });
  const [small] = await shrink(harness, await harness.check([program]));
  const report = describe(small);
  expect(report).toMatch(
    /main\(String\[\] args\) \{\s+int n = .*\s+System.out.println\(Math.max\(n, [01]\)\);\s+\}/,
  );
  expect(report).not.toContain('twice');
  expect(report).toMatch(/^=== Seed 7, wrong \(exact\).*--- The port\n.*Math\.min/s);
  expect(report).toMatch(
    /--- Arguments: "2"\n--- Java prints, from line 1\n2\n.*\n--- The port prints\n[01]\n/,
  );
}, 600_000);
