// One submission cannot harm another, learn the answers, or change the marks.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { COMMAND, desk, ENDLESS, PEAK, peakDesk, program, RIGHT, SLOW, start, WRONG } from './support.js';

const FS = "import fs from 'node:fs';\n";
/** It is right, but for what it does on the first test. */
const misbehaving = (code) =>
  FS +
  program(
    `const values = StdIn.readAllInts();\nif (values[0] === 3) { ${code} }\nStdOut.println('Peak: ' + Math.max(...values));`,
  );

test('a runaway costs only its own test', SLOW, async () => {
  const runaways = {
    loop: ['while (values.length > 0) {}', 'still running after 4 s'],
    timer: ['setInterval(() => {}, 1000);', 'still running after 4 s'],
    flood: ["while (values.length > 0) StdOut.println('more and more');", 'printed far too much'],
    heap: [
      'const all = []; while (values.length > 0) all.push(new Array(100_000).fill(0.5));',
      /384 MiB of memory|run out of memory/,
    ],
    buffers: [
      'const all = []; while (values.length > 0) all.push(new Uint8Array(2 ** 24).fill(1));',
      '384 MiB of memory',
    ],
    disk: [
      "while (values.length > 0) fs.appendFileSync('big', new Uint8Array(2 ** 20));",
      'more than 64 MiB to files',
    ],
    recursion: ['const f = (n: number): number => f(n + 1) + 1; f(0);', /Peak.ts:4:\d+: StackOverflowError/],
    index: [
      'StdOut.println(values[3]);',
      /Peak.ts:4:\d+: ArrayIndexOutOfBoundsException: Index 3 is past the end/,
    ],
    signal: ["process.kill(process.pid, 'SIGKILL');", 'should end with status 0'],
  };
  const files = Object.entries(runaways).map(([name, [code]]) => [
    `class/${name}/Peak.ts`,
    misbehaving(code),
  ]);
  const { scores, text } = peakDesk(
    { ...Object.fromEntries(files), 'class/right/Peak.ts': RIGHT },
    { defaults: { timeout: 4 } },
  );
  expect(await scores()).toEqual({
    right: 3,
    ...Object.fromEntries(Object.keys(runaways).map((name) => [name, 1])),
  });
  for (const [name, [, said]] of Object.entries(runaways))
    expect.soft(text(`out/feedback/${name}.html`)).toMatch(said);
});

test('a program cannot read the model, a hidden test or other work, or write marks', SLOW, async () => {
  const tests = [
    { program: 'Peak.ts', input: '3 9 4' },
    { program: 'Count.ts', args: ['hidden.txt'], hidden: true },
  ];
  const { folder, write, scores, text, rows } = peakDesk(
    {
      'peak/hidden.txt': 'private words',
      'peak/Count.ts': program('StdOut.println(new In(process.argv[2]).readAll().length);'),
    },
    { tests },
  );
  const at = (name) => JSON.stringify(path.join(folder, name));
  const attempts = {
    library: `StdOut.println(new In(${at('peak/Peak.ts')}).readAll());`,
    node: `StdOut.println(fs.readFileSync(${at('peak/assignment.json')}, 'utf8'));`,
    copy: `fs.copyFileSync(${at('class/right/Peak.ts')}, 'mine'); StdOut.println(fs.readFileSync('mine', 'utf8'));`,
    listing: `StdOut.println(fs.readdirSync(${at('class')}).join());`,
    marks: `fs.writeFileSync(${at('marks.csv')}, 'all');`,
    process: "process.getBuiltinModule('node:child_process').execFileSync(process.execPath, ['-v']);",
    parent: "process.kill(process.ppid, 'SIGTERM');",
  };
  write({
    ...Object.fromEntries(
      Object.entries(attempts).map(([name, code]) => [`class/${name}/Peak.ts`, misbehaving(code)]),
    ),
    'class/right/Peak.ts': `${RIGHT}// another's words`,
    'class/import/Peak.ts': `import ${at('peak/Peak.ts')};`,
    'class/looking/Peak.ts': misbehaving(
      "StdOut.println(fs.readdirSync('.') + '; ' + process.env.TEACHER_SECRET);",
    ),
  });
  vi.stubEnv('TEACHER_SECRET', 'private words');
  const marks = await scores().finally(() => vi.unstubAllEnvs());

  expect(Object.keys(marks).filter((name) => marks[name] !== 0)).toEqual(['right']);
  expect(existsSync(path.join(folder, 'marks.csv'))).toBe(false);
  for (const { student, notes } of rows().filter(({ student }) => student in attempts))
    expect.soft(notes, student).toContain('The program tried to');
  expect(text('out/feedback/import.html')).toContain('imports a file from outside');
  expect(text('out/feedback/looking.html')).toContain('but it is "Peak.ts; undefined"');
  for (const name of Object.keys(marks))
    expect(text(`out/feedback/${name}.html`)).not.toMatch(
      /own words|private words|another's words|hidden\.txt/,
    );
});

test('chance and the date are the same on every run', SLOW, async () => {
  const code = program(
    'StdOut.println([Math.random(), StdRandom.uniformInt(1000), Date.now(), new Date()].join());',
  );
  const { scores } = desk({
    'a/Now.ts': code,
    'a/assignment.json': { tests: [{ program: 'Now.ts', seed: 7 }] },
    'class/s/Now.ts': code,
  });
  expect(await scores('a')).toEqual({ s: 1 });
});

test(
  "grading goes on after an interruption, marks only what has changed, and keeps the teacher's edits",
  SLOW,
  async () => {
    const { folder, grade, write, read, rows } = peakDesk(
      { 'class/a/Peak.ts': RIGHT, 'class/b/Peak.ts': WRONG, 'class/c/Peak.ts': ENDLESS },
      { defaults: { timeout: 3 } },
    );
    const args = ['peak', 'class', '--out', 'out', '--jobs', '1'];
    const first = start(process.execPath, [COMMAND, ...args], folder);
    first.child.stderr.on(
      'data',
      () => first.stderr.includes('Marked 2 of 3') && first.child.kill('SIGKILL'),
    );
    expect((await first.ended).stdout).toBe('');

    write({ 'class/c/Peak.ts': RIGHT });
    expect((await grade(...args)).stdout).toContain('2 of them had been marked already');
    const marks = read('out/grades.csv');
    expect(rows().map(({ score }) => score)).toEqual(['3', '2', '3']);

    write({ 'out/grades.csv': `${marks}a note of mine` });
    expect((await grade(...args)).stdout).toContain('is kept as grades.yours-1.csv');
    expect([read('out/grades.csv'), read('out/grades.yours-1.csv')]).toEqual([
      marks,
      `${marks}a note of mine`,
    ]);

    write({ 'peak/Peak.ts': PEAK.replace('values[0]', '0') });
    expect((await grade(...args)).stdout).not.toContain('already');
    expect(rows().map(({ score }) => score)).toEqual(['2', '3', '2']);
    expect(readdirSync(path.join(folder, 'out/feedback'))).toEqual(['a.html', 'b.html', 'c.html']);
  },
);
