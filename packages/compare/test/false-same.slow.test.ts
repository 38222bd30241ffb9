// Wrong ports that look right in one run, and originals that no port can match.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { need, needProgram } from '../../../test/support/needs.js';
import { courseJar } from './support/course.js';
import { compare, compareIn, folderWith, pairOf, sharedSession } from './support/tool.js';

const session = sharedSession();
const READ =
  '{ var in = new java.util.Scanner(System.in); StdOut.println(in.hasNextLine() ? in.nextLine() : "-"); }';

test.for([
  [
    'a port that leaves to chance what Java seeds',
    'StdRandom.setSeed(42); StdOut.println(StdRandom.uniformDouble());',
    'StdRandom.setSeed(42); StdOut.println(Math.random());',
    /Line 1 of the output differs/,
  ],
  [
    'a port that seeds what Java leaves to chance',
    'StdOut.println(StdRandom.uniformInt(1000000));',
    'StdRandom.setSeed(1); StdOut.println(StdRandom.uniformInt(1000000));',
    /only one of them set a seed/,
  ],
  [
    'digits that no double has',
    'System.out.println(new java.math.BigDecimal("3.14159265358979323846264338327950288"));',
    'console.log(Math.PI);',
    /3.14159265358979323846/,
  ],
  [
    'a last digit after plain arithmetic',
    'StdOut.println(0.1 + 0.2 + 0.3);',
    'StdOut.println(0.1 + (0.2 + 0.3));',
    /0.6000000000000001/,
  ],
  [
    'a prompt that comes after its answer',
    'StdOut.print("Name? "); StdOut.println(StdIn.readString());',
    "const s = StdIn.readString(); StdOut.print('Name? '); StdOut.println(s);",
    /wait for line 1 of the input differs/,
  ],
  ['a folder that is not made', 'new java.io.File("out").mkdir();', '', /✗ files/],
  [
    'another exception',
    'throw new IllegalArgumentException("no");',
    "throw new IllegalStateException('no');",
    /fail differently/,
  ],
])('%s is different', async ([, java, ts, text], context) => {
  const { verdict, said } = await compareIn(session(context), pairOf(java, ts), { input: 'Ann\n' });
  expect(said).toMatch(text);
  expect(verdict).toBe('different');
});

test('a last digit may differ after Math.sin', async (context) => {
  const files = pairOf('StdOut.println(Math.sin(1));', 'StdOut.println(Math.sin(1) + 2e-16);');
  expect(await compareIn(session(context), files)).toMatchObject({ verdict: 'same' });
});

test.for([
  ['an address', 'System.out.println(new Object());', "console.log('java.lang.Object@1');", /address/],
  [
    'a second Scanner',
    READ + READ,
    'StdOut.println(StdIn.readLine()); StdOut.println(StdIn.readLine());',
    /second Scanner/,
  ],
  [
    'a source of chance with no seed',
    'System.out.println(new java.security.SecureRandom().nextInt(1));',
    'console.log(0);',
    /SecureRandom/,
  ],
])(
  'where Java varies by %s, there is no verdict and the cause is named',
  async ([, java, ts, text], context) => {
    const { verdict, said } = await compareIn(session(context), pairOf(java, ts), { input: 'one\ntwo\n' });
    expect(said).toMatch(text);
    expect(verdict).toBe('unknown');
  },
);

test("a JDK behind a version manager's shim is found", async (context) => {
  need(context, process.platform !== 'win32', 'shell scripts');
  const shims = folderWith({ javac: `#!/bin/sh\nexec '${needProgram(context, 'javac')}' "$@"\n` });
  fs.chmodSync(path.join(shims, 'javac'), 0o755);
  expect(await compare(context, pairOf('', ''), [], { env: { PATH: shims } })).toMatchObject({ status: 0 });
});

test('a library that is newer than the JDK is named as the cause', async (context) => {
  const folder = folderWith({});
  const classes = `${courseJar(context, folder, 'stdlib.jar')}-sources/classes`;
  for (const name of fs.readdirSync(classes)) {
    const bytes = fs.readFileSync(path.join(classes, name));
    bytes.writeUInt16BE(44 + 99, 6);
    fs.writeFileSync(path.join(classes, name), bytes);
  }
  const jar = path.join(folder, 'stdlib.jar');
  execFileSync(needProgram(context, 'jar'), ['cf', jar, '-C', classes, '.']);
  const { status, said } = await compare(context, pairOf('StdOut.println();', ''), ['--stdlib', jar]);
  expect(said).toMatch(/stdlib.jar was compiled for Java 99, which is newer than this JDK/);
  expect(status).toBe(2);
});

test.for([
  ['2020', 'IllegalArgumentException'],
  ['2025', 'IndexOutOfBoundsException'],
])('in %s, a position outside a picture is an %s on both sides', async ([edition, name], context) => {
  const body = 'new Picture(2, 2).get(5, 0);';
  const { said } = await compareIn(session(context), pairOf(body, body), { edition });
  expect(said).toMatch(new RegExp(`Same.*both fail, with ${name}`));
});
