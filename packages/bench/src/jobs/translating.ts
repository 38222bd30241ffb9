// stdlib-port's own speed, and that of what it writes.
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Bench, Job, Row } from '../job.js';
import { benchFile, runCommand, runTypeScript } from '../processes.js';
import { race } from '../race.js';

const PORT = benchFile('../port/bin/stdlib-port.js');
const ORIGINALS = benchFile('../../examples/java');
const STAND_IN = benchFile('../compare/java');
const PROGRAMS = benchFile('java/translated');

function port(bench: Bench, from: string, to: string) {
  return runCommand(process.execPath, [PORT, from, '--out', to, '--no-check', '--force'], {
    cwd: bench.folder,
  });
}

/** Writes files into a folder of their own, and returns their paths. */
function writeAll(folder: string, files: [name: string, text: string][]): string[] {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of files) writeFileSync(path.join(folder, name), text);
  return files.map(([name]) => path.join(folder, name));
}

/** The examples' originals, over and over under new names. */
function writeCourse(folder: string, size: number): string[] {
  const names = readdirSync(ORIGINALS).map((name) => path.parse(name).name);
  const copies = Array.from({ length: size }, (_, i): [string, string] => {
    const name = names[i % names.length];
    const text = readFileSync(path.join(ORIGINALS, `${name}.java`), 'utf8');
    return [
      `${name}${i}.java`,
      `import edu.princeton.cs.algs4.*; ${text.replace(`class ${name}`, `class ${name}${i}`)}`,
    ];
  });
  return writeAll(folder, copies);
}

export const translating: Job = async (bench) => {
  const [course, library, classes] = ['course', 'library', 'course-classes'].map((name) =>
    path.join(bench.folder, name),
  );
  const javac = (...args: string[]) =>
    runCommand('javac', ['-encoding', 'UTF-8', ...args], { cwd: bench.folder });
  const standIn = path.join(STAND_IN, 'edu/princeton/cs/algs4');
  await javac(
    '-nowarn',
    '-sourcepath',
    STAND_IN,
    '-d',
    library,
    ...readdirSync(standIn).map((name) => path.join(standIn, name)),
  );
  return race(bench, {
    title: 'stdlib-port, whole process',
    work: [200, 'files'],
    ours: (size) => {
      writeCourse(course, size);
      return port(bench, course, 'ported');
    },
    rivals: [
      {
        label: 'javac',
        run: (size) => javac('-cp', library, '-d', classes, ...writeCourse(course, size)),
        target: { within: 4 },
      },
    ],
  });
};

const WORK: [program: string, title: string, count: number, unit: string][] = [
  ['Sieve', 'translated sieve', 100_000_000, 'numbers'],
  ['MergeSort', 'translated merge sort', 5_000_000, 'ints'],
  ['Orbits', 'translated N-body, 200 bodies', 3000, 'steps'],
];

export const translated: Job = async (bench) => {
  const out = path.join(bench.folder, 'translated');
  writeAll(out, [['package.json', '{ "type": "module" }']]);
  mkdirSync(path.join(out, 'node_modules/@course'), { recursive: true });
  symlinkSync(benchFile('../stdlib'), path.join(out, 'node_modules/@course/stdlib'), 'junction');
  await port(bench, PROGRAMS, out);
  const rows: Row[] = [];
  for (const [name, title, count, unit] of WORK) {
    const options = { cwd: bench.folder };
    const run = (size: number) =>
      bench.java.run(name, [size], options, [path.join(PROGRAMS, `${name}.java`)]);
    const ours = (size: number) => runTypeScript(path.join(out, `${name}.ts`), [size], options);
    const isChecked = /checkedArray|checkIndex/.test(readFileSync(path.join(out, `${name}.ts`), 'utf8'));
    rows.push(
      ...(await race(bench, {
        title: `${title}, indexes ${isChecked ? 'checked' : 'proved'}`,
        work: [count, unit],
        ours,
        rivals: [{ label: 'its Java original', run, target: { within: isChecked ? 4 : 2 } }],
      })),
    );
  }
  return rows;
};
