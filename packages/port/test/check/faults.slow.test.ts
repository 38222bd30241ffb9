// Courses and ports on which a careless check gives a wrong verdict, or does harm.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { courseJar } from '../../../compare/test/support/course.js';
import { folderWith, program, runPort } from '../support.js';
import { filesOf, portsIn, verdictsIn } from './support.js';

vi.setConfig({ testTimeout: 900_000 });

const inFolder = (folder, ...files) =>
  Object.fromEntries(files.flatMap(Object.entries).map(([name, text]) => [`${folder}/${name}`, text]));
const byHand = (name, body) => ({
  [`ts/${name}.ts`]: `import { StdIn, StdOut, StdRandom } from '@course/stdlib';\nexport const args = process.argv.slice(2);\nexport const used = [StdIn, StdOut, StdRandom];\n${body}\n`,
});

async function check(context, files, ...options) {
  needProgram(context, 'javac');
  const cwd = typeof files === 'string' ? files : folderWith(files);
  const result = await runPort(['java', '--out', 'ts', ...options], cwd);
  return { ...result, ...filesOf(cwd), verdicts: verdictsIn(result.stdout) };
}

/** Types the commands that the tool gave. A link stands for `npm install`, which would need the network. */
function runPrinted(stdout, cwd) {
  const { at, json } = filesOf(cwd);
  const source = at(`ts/${json('ts/package.json').dependencies['@course/stdlib'].replace('file:', '')}`);
  fs.symlinkSync(`${source}/node_modules`, at('ts/node_modules'), 'junction');
  const commands = stdout.split('To run a port:\n')[1].trim().split(/\n +/);
  expect(commands).toContain('npm install');
  const script = commands.filter((line) => line !== 'npm install').join(' && ');
  return execSync(script, { cwd, encoding: 'utf8', env: { ...process.env, npm_config_offline: 'true' } });
}

const INT = 'Integer.parseInt(args[0])';
/** Each port is right on ordinary input. */
const WRONG_AT_AN_EDGE = {
  Share: [`StdOut.println(60 / ${INT});`, 'StdOut.println(Math.trunc(60 / n) | 0);'],
  Planet: [
    `String[] names = { "a", "b", "c", "d", "e", "f" }; StdOut.println(names[${INT} % 7]);`,
    "StdOut.println(String('abcdef'[n % 7]));",
  ],
  Savings: [`StdOut.println(${INT} * 1000);`, 'StdOut.println(String(n * 1000 + 0));'],
  Halve: [`StdOut.println(${INT} / 2);`, 'StdOut.println(Math.floor(n / 2));'],
  Grade: [
    `StdOut.println(3 * ${INT} >= 1971 ? "pass" : "fail");`,
    "StdOut.println(Math.imul(3, n) > 1971 ? 'pass' : 'fail');",
  ],
  Count: [
    `int i = 0; while (i < ${INT} % 9) i++; StdOut.println(i);`,
    'let i = 0; while (i !== n % 9) i++; StdOut.println(i);',
  ],
};

test('a port that is wrong only on a hard input is different, with no scenario given', async (context) => {
  const pairs = Object.entries(WRONG_AT_AN_EDGE).map(([name, [java, ts]]) => ({
    ...inFolder('java', program(name, java)),
    ...byHand(name, `import { Integer } from '@course/stdlib';\nconst n = Integer.parseInt(args[0]);\n${ts}`),
  }));
  const { verdicts, stdout } = await check(context, {
    ...Object.assign({}, ...pairs),
    ...inFolder(
      'java',
      program('Welcome', 'StdOut.println(args[0] + " and " + args[1]);'),
      program('First', 'StdOut.println(StdIn.readString());'),
      program('Order', 'StdOut.print("Name? "); String s = StdIn.readString(); StdOut.println("Hi " + s);'),
      program('Seed', 'StdRandom.setSeed(42); StdOut.println(StdRandom.uniformDouble());'),
      program('Digits', 'StdOut.println("3.14159265358979323846264338327950288");'),
    ),
    ...byHand('Welcome', "StdOut.println(args[0] + ' and ' + args[1]);"),
    ...byHand('First', "StdOut.println(StdIn.isEmpty() ? '' : StdIn.readString());"),
    ...byHand('Order', "const s = StdIn.readString(); StdOut.print('Name? '); StdOut.println('Hi ' + s);"),
    ...byHand('Seed', 'StdRandom.setSeed(42); StdOut.println(Math.random());'),
    ...byHand('Digits', 'console.log(Math.PI);'),
  });
  expect(Object.keys(verdicts)).toHaveLength(11);
  for (const [name, verdict] of Object.entries(verdicts)) expect(verdict, name).toMatch(/^different/);
  for (const name of Object.keys(WRONG_AT_AN_EDGE)) {
    const [, differing, all] = /on (\d+) of (\d+)/.exec(verdicts[`${name}.java`]);
    expect(+differing, `${name}\n${stdout}`).toBeLessThan(+all - 1);
  }
});

test('formats, commands and methods are reached, and what is not reached is said', async (context) => {
  const purse = `int pence;
    public void add(int p) { pence += p; }
    public int share(int people) { return pence / people; }
    public static long total(int[] coins, long start) { for (int c : coins) start += c; return start; }
    public static void spin(int n) { while (n != 7) n += 0; }
    public String toString() { return pence + "p"; }`;
  const { verdicts, edit, at } = await check(
    context,
    inFolder(
      'java',
      program(
        'Arrive',
        `String t = args[0];
        if (t.length() != 5 || t.charAt(2) != ':') throw new IllegalArgumentException("bad time");
        StdOut.println(60 * Integer.parseInt(t.substring(0, 2)) + Integer.parseInt(t.substring(3)));`,
      ),
      program(
        'Code',
        'if (args[0].matches("[A-Z]{2}-\\\\d+")) StdOut.println("yes"); else StdOut.println("no");',
      ),
      program(
        'Menu',
        `switch (${INT}) { case 17: StdOut.print("a"); break; case 404: StdOut.print("b"); break; default: StdOut.print("c"); }`,
      ),
      program('Purse', '', { members: purse }),
      program('Rare', 'if (args[0].hashCode() == 123456789) StdOut.println("found");'),
      { 'Tally.java': 'public class Tally { private int n; public int next() { return ++n; } }' },
    ),
  );
  for (const name of ['Arrive', 'Code', 'Menu', 'Tally'])
    expect(verdicts[`${name}.java`], name).toMatch(/^same: .* 100% of its statements/);
  // No call that enters the endless loop can be compared.
  expect(verdicts['Purse.java']).toMatch(/^same: .* 8\d% of its statements/);
  expect(verdicts['Rare.java']).toMatch(/^partly checked: .* 50% of its statements/);

  edit('ts/Purse.ts', /intDiv\((.*), people\)/, 'Math.trunc($1 / people) | 0');
  const { stdout } = await check(context, at('.'));
  expect(stdout).toMatch(/^different +Purse.java.*share\(0\): throws ArithmeticException/ms);
});

test('where Java itself varies, the reason is given', async (context) => {
  const ask =
    'static String ask() { Scanner in = new Scanner(System.in); return in.hasNextLine() ? in.nextLine() : "-"; }';
  const { verdicts } = await check(
    context,
    inFolder(
      'java',
      program('Quiz', 'System.out.println(ask()); System.out.println(ask());', { members: ask }),
      program('Place', 'System.out.println(new Place());'),
    ),
  );
  expect(verdicts['Quiz.java']).toMatch(/^(partly|not) checked.*second Scanner/);
  expect(verdicts['Place.java']).toMatch(/^not checked: .*address/);
});

test('a file outside the copy is left alone, and the reason is given', async (context) => {
  const cwd = folderWith({
    'marks.txt': 'mine',
    ...inFolder(
      'java',
      program('Save', 'Out out = new Out(new In("config.txt").readLine()); out.println("x"); out.close();'),
    ),
  });
  const { at, read, write } = filesOf(cwd);
  write('java/config.txt', at('marks.txt'));
  const { verdicts } = await check(context, cwd);
  expect(read('marks.txt')).toBe('mine');
  expect(verdicts['Save.java']).toMatch(/^not checked: .*marks.txt/);
});

test('a course is read as it is kept: links, a borrowed class, an edited library class', async (context) => {
  const cwd = folderWith({
    ...inFolder('elsewhere', program('Reader', 'StdOut.println(new In("data/n.txt").readInt());')),
    'numbers/n.txt': '7',
    'java/week1/Dice.java': 'public class Dice { int sides = 6; }',
    ...inFolder('java/week2', program('Game', 'System.out.println(new Dice().sides);')),
    ...inFolder(
      'java/week3',
      program('Marks', 'System.out.println(StdStats.mean(new double[] { 1, 2, 9 }));'),
      {
        'StdStats.java': 'public class StdStats { public static double mean(double[] a) { return 1.5; } }',
      },
    ),
  });
  const { at, read } = filesOf(cwd);
  for (const [target, link] of [
    ['elsewhere', 'java/linked'],
    ['numbers', 'elsewhere/data'],
    ['java', 'java/week1/up'],
    ['gone', 'java/broken'],
  ])
    fs.symlinkSync(at(target), at(link), 'junction');
  const first = await check(context, cwd);
  expect(first.verdicts).toEqual({
    'linked/Reader.java': expect.stringMatching(/^same/),
    'week2/Game.java': expect.stringMatching(/^same/),
    'week3/Marks.java': expect.stringMatching(/^different/),
  });
  expect(first.stdout).toMatch(/Java ran on your StdStats.java.*--keep/);
  expect(first.stdout).toContain('Left out broken');
  expect(read('ts/linked/data/n.txt')).toBe('7');
  const kept = await check(context, cwd, '--keep', 'StdStats');
  expect(kept.verdicts['week3/Marks.java']).toMatch(/^same/);
});

test('source that is not UTF-8 is refused, and survives with --encoding', async (context) => {
  const [source] = Object.values(program('Price', 'System.out.println("caf\xe9 \x805");'));
  const refused = await check(context, { 'java/Price.java': Buffer.from(source, 'latin1') });
  expect(refused.verdicts['Price.java']).toMatch(/^refused: 6: .*UTF-8.*--encoding/);
  const { verdicts, read } = await check(context, refused.at('.'), '--encoding', 'Cp1252');
  expect(verdicts['Price.java']).toMatch(/^same/);
  expect(read('ts/Price.ts')).toContain('café €5');
  expect(await check(context, refused.at('.'), '--encoding', 'nope')).toMatchObject({ status: 2 });
});

test("the commands that it prints run a port, in its folder's edition and however deep it goes", async (context) => {
  const fill = `static boolean[][] seen = new boolean[100][100];
    static void fill(int i, int j) {
      if (i < 0 || j < 0 || i >= 100 || j >= 100 || seen[i][j]) return;
      seen[i][j] = true;
      fill(i + 1, j); fill(i, j + 1); fill(i - 1, j); fill(i, j - 1);
    }`;
  const cwd = folderWith({
    ...inFolder('java/week 1', program('Deep', 'fill(0, 0); StdOut.println("filled");', { members: fill })),
    ...inFolder('java/week2', program('Lawn', 'StdOut.println("hi");')),
  });
  const { at, json } = filesOf(cwd);
  fs.renameSync(courseJar(context, cwd, 'stdlib.jar'), at('java/week2/stdlib.jar'));
  const { stdout, verdicts } = await check(context, cwd);
  expect(Object.values(verdicts)).toEqual(Array(2).fill(expect.stringMatching(/^same/)));
  expect([json('ts/package.json').stdlib, json('ts/week 1/package.json').stdlib]).toEqual([
    { edition: '2020' },
    { edition: '2025' },
  ]);

  expect(runPrinted(stdout, cwd)).toBe('filled\n');
});

test('projects are read as their tools keep them, and each has its own classes and resources', async (context) => {
  const main = (name) => `package app; public class Main { public static void main(String[] args) {
    System.out.println(new Thing().${name}() + new edu.princeton.cs.algs4.In("words.txt").readLine()); } }`;
  const thing = (name) => `package app; class Thing { String ${name}() { return "${name} "; } }`;
  const project = (name, sources, others) =>
    inFolder(`java/${name}`, {
      [`${sources}/app/Main.java`]: main(name),
      [`${sources}/app/Thing.java`]: thing(name),
      ...others,
    });
  const cwd = folderWith({
    ...project('a', 'src/main/java', {
      'pom.xml': '<project/>',
      'src/main/resources/words.txt': 'maven',
      'src/test/java/app/Trial.java':
        'package app; class Trial { static String run() { return new Thing().a(); } }',
      'target/classes/words.txt': 'stale',
      'target/generated-sources/Made.java': 'class Made {}',
    }),
    ...project('b', 'src/main/java', {
      'build.gradle.kts': '',
      'gradle/wrapper/gradle-wrapper.properties': '',
      'build/resources/main/words.txt': 'stale',
      'words.txt': 'gradle',
    }),
    ...project('c', 'src', { '.classpath': '', 'bin/notes.txt': '', 'words.txt': 'eclipse' }),
    ...project('d', 'src', { 'd.iml': '', 'out/production/notes.txt': '', 'words.txt': 'intellij' }),
    ...project('e', '.', { 'package.bluej': '', 'app/Main.ctxt': '', 'words.txt': 'bluej' }),
  });
  const { stdout, verdicts, at, status } = await check(context, cwd);
  expect(
    Object.keys(verdicts).filter((name) => name.endsWith('Main.java') && /^same/.test(verdicts[name])),
  ).toHaveLength(5);
  expect(status, stdout).toBe(0);
  expect(portsIn(at('ts')).filter((name) => !/app\/\w+\.ts$/.test(name))).toEqual([
    'a/src/main/resources/words.txt',
    ...[...'abcde'].map((name) => `${name}/words.txt`),
  ]);
  expect(runPrinted(stdout, cwd)).toBe('a maven\n');
});

test('a program that never ends is compared as far as Java got', async (context) => {
  const endless = 'for (long i = 1; ; i++) if (i % 1000 == 0) StdOut.println(i);';
  const { verdicts } = await check(context, {
    ...inFolder('java', program('Right', endless), program('Wrong', endless)),
    ...byHand('Wrong', 'for (let i = 1; ; i++) if (i % 1000 === 0) StdOut.println(i < 5000 ? i : 0);'),
  });
  expect(verdicts['Right.java']).toMatch(/^partly checked: on 1 run, reaching 100%.*did not end/);
  expect(verdicts['Wrong.java']).toMatch(/^different/);
});

test('the library does as Java does with an empty canvas or table, a polygon of one point and a vast box', async (context) => {
  const { verdicts } = await check(
    context,
    inFolder(
      'java',
      program('Blank', 'StdDraw.setScale(0, 2); StdDraw.enableDoubleBuffering();'),
      program(
        'Dot',
        'StdDraw.setPenRadius(0.1); StdDraw.polygon(new double[] { .5, .5 }, new double[] { .5, .5 });',
      ),
      program(
        'Table',
        'int n = Integer.parseInt(args[0]) % 9; int[][] a = new int[n][0]; if (n == 7) a[n][0] = 1; StdArrayIO.print(a);',
      ),
      program('Range', 'StdOut.println(StdStats.min(new int[0]) + " " + StdStats.max(new int[0]));'),
      program('Bar', 'StdDraw.filledRectangle(3e9, 0.5, 3e9, 0.1);'),
    ),
  );
  expect(Object.values(verdicts).map((verdict) => verdict.split(':')[0])).toEqual(Array(5).fill('same'));
});
