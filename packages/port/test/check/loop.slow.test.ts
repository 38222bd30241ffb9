// Edit, and run the same command again.
import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { folderWith, listing, program, runPort } from '../support.js';
import { filesOf, verdictsIn } from './support.js';

vi.setConfig({ testTimeout: 900_000 });

function courseWith(context, more = {}) {
  needProgram(context, 'javac');
  const says = (name) => [
    `java/week/${name}.java`,
    Object.values(program(name, `StdOut.println("${name} one");`))[0],
  ];
  const cwd = folderWith({
    ...Object.fromEntries(['A', 'B', 'C'].map(says)),
    'java/week/data.txt': 'one',
    ...more,
  });
  const port = async (input, ...options) => {
    const result = await runPort([input, '--out', 'ts', ...options], cwd);
    return { ...result, verdicts: verdictsIn(result.stdout) };
  };
  const files = filesOf(cwd);
  const section = (verdict) =>
    new RegExp(`<section id="${verdict}".*?</section>`, 's').exec(files.read('ts/checks/report.html'))?.[0];
  const saved = () =>
    files
      .json('ts/checks/scenarios.json')
      .flatMap(({ ts, scenarios }) => scenarios.map(({ name }) => `${ts} ${name}`));
  return { ...files, port, section, saved };
}

test('edits are kept and checked, changed Java is translated, and --force keeps a copy', async (context) => {
  const { port, edit, read, write, at, section } = courseWith(context);
  expect((await port('java')).status).toBe(0);
  edit('ts/week/A.ts', 'A one', 'A wrong');
  edit('java/week/B.java', 'B one', 'B two');
  edit('ts/week/B.ts', /\n/g, '\r\n');
  edit('java/week/C.java', 'C one', 'C two');
  edit('ts/week/C.ts', /^/, '// Mine.\n');
  write('ts/week/data.txt', 'mine');
  write('java/D.java', Object.values(program('D', 'StdOut.println(4);'))[0]);

  const second = await port('java');
  expect(second.verdicts).toEqual({
    'week/A.java': 'different: on 1 of 1 run',
    'week/B.java': expect.stringMatching(/^same/),
    'week/C.java': 'different: on 1 of 1 run',
    'D.java': expect.stringMatching(/^same/),
  });
  expect(second.status).toBe(1);
  expect(second.stdout.match(/^Both .*? changed/gm)).toEqual([
    'Both week/C.java and your week/C.ts have changed',
  ]);
  expect(read('ts/checks/new/week/C.ts')).toContain('C two');
  expect(
    ['A.ts', 'B.ts', 'data.txt'].map((name) => /wrong|two|mine/.exec(read(`ts/week/${name}`))?.[0]),
  ).toEqual(['wrong', 'two', 'mine']);
  expect(section('different')).toContain('week/A.java');

  expect((await port('java', '--no-check')).stdout).toContain('Both week/C.java');
  edit('ts/week/C.ts', 'C one', 'C two');
  expect((await port('java', '--no-check')).stdout).not.toContain('Both');
  expect(section('different')).not.toContain('week/C.java');
  expect(section('not-checked')).toContain('week/C.java');

  const forced = await port('java', '--force');
  expect(forced.status).toBe(0);
  const copies = /What was there is in (.*)/.exec(forced.stdout)[1];
  expect(listing(at(copies))).toEqual(['week/A.ts', 'week/C.ts', 'week/data.txt']);
  expect(read(`${copies}/week/A.ts`)).toContain('A wrong');
  expect(forced.stdout).toContain('  npx stdlib-port java --out ts\n');
});

test("one file keeps its place, the others' runs and the user's own, and no verdict outlives its port", async (context) => {
  const { port, edit, json, write, at, section, saved } = courseWith(context, {
    'mine.json': '[{ "java": "java/week/A.java", "scenarios": [{ "name": "handout", "args": [1] }] }]',
  });
  await port('java', '--scenarios', 'mine.json');
  const pairs = json('ts/checks/scenarios.json');
  pairs.at(-1).scenarios.push({ name: 'added', args: ['x'] });
  write('ts/checks/scenarios.json', JSON.stringify(pairs));
  const before = saved().sort();
  edit('ts/week/B.ts', 'B one', 'B wrong');

  expect(Object.keys((await port('java/week/A.java', '--scenarios', 'mine.json')).verdicts)).toEqual([
    'week/A.java',
  ]);
  expect(fs.existsSync(at('ts/A.ts'))).toBe(false);
  expect(saved().sort()).toEqual(before);
  expect(section('same')).toMatch(/week\/A.java.*handout.*week\/C.java/s);
  expect(section('not-checked')).toMatch(/week\/B.java.*has changed since.*stdlib-port java --out ts/s);

  await port('java');
  expect(saved().sort()).toEqual(before);
  expect(section('same')).toMatch(/handout.*added/s);
});

test('a folder that the first release wrote keeps its ports and its runs', async (context) => {
  const scenarios = [{ name: 'old run', args: ['1'], edition: '2025' }];
  const { port, read, saved, section } = courseWith(context, {
    'ts/week/A.ts': "console.log('A one');\n",
    'ts/checks/scenarios.json': JSON.stringify([
      { java: '../../java/week/A.java', ts: '../week/A.ts', folders: ['../../java/week'], scenarios },
    ]),
  });
  expect((await port('java/week/A.java')).verdicts).toEqual({
    'week/A.java': expect.stringMatching(/^same/),
  });
  expect(read('ts/week/A.ts')).toBe("console.log('A one');\n");
  expect(saved()).toContain('../week/A.ts old run');
  expect(section('same')).toContain('old run');
});

test("a port is checked with its folder's own settings and data, and one that would not start is different", async (context) => {
  const { port, edit, write, read } = courseWith(context, {
    ...{ 'java/Lawn.java': Object.values(program('Lawn', 'StdOut.println(StdDraw.GREEN.getGreen());'))[0] },
    ...{
      'java/week/Show.java': Object.values(
        program('Show', 'StdOut.println(new In("data.txt").readAll());'),
      )[0],
    },
  });
  expect((await port('java')).status).toBe(0);
  edit('ts/package.json', '2025', '2020');
  write('ts/week/data.txt', 'two');
  edit('ts/week/A.ts', /^/, "export const n: number = 'text';\n");
  const { verdicts, stdout } = await port('java');
  for (const name of ['Lawn', 'week/Show', 'week/A'])
    expect(verdicts[`${name}.java`], name).toMatch(/^different/);
  expect(stdout).toContain('put "stdlib": { "edition": "2025" } in package.json');
  expect(read('ts/package.json')).toContain('2020');
});
