// Makes assignments and classes, and runs the command on them.
import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import * as library from '@course/stdlib';
import { parse } from 'csv-parse/sync';
import { zipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { REPO, scratchFolder, studentEnv } from '../../../test/support/programs.js';

export const COMMAND = path.join(REPO, 'packages/grade/bin/stdlib-grade.js');
export const SLOW = { timeout: 900_000 };

/** A program whose line 1 imports the library's names that it uses. */
export function program(body) {
  const used = Object.keys(library).filter((name) => new RegExp(`\\b${name}\\b`).test(body));
  return `import { ${used.join(', ')} } from '@course/stdlib';\n${body}\n`;
}

export const PEAK = program(`const values = StdIn.readAllInts();
let best = values[0]; // the model's own words
for (let i = 1; i < values.length; i++) best = Math.max(best, values[i]);
StdOut.println('Peak: ' + best);`);
export const RIGHT = program("StdOut.println('Peak: ' + Math.max(...StdIn.readAllInts()));");
/** It is wrong only if all the numbers are negative. */
export const WRONG = program("StdOut.println('Peak: ' + Math.max(0, ...StdIn.readAllInts()));");
export const ILL_TYPED = program(
  "const best: string = Math.max(...StdIn.readAllInts());\nStdOut.println('Peak: ' + best);",
);
export const ENDLESS = program('StdIn.readAllInts();\nwhile (Math.random() < 2) {}');

export const PEAK_TESTS = [
  { name: 'middle', program: 'Peak.ts', input: '3 9 4', points: 2 },
  { name: 'secret-name', program: 'Peak.ts', input: '-7171 -4242', hidden: true },
];

const bytesOf = (content) =>
  content instanceof Uint8Array
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content, null, 2));

export const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])));

/** Writes files by their names. One that ends in / is an empty folder. */
export function writeTree(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(name.endsWith('/') ? file : path.dirname(file), { recursive: true });
    if (!name.endsWith('/')) writeFileSync(file, bytesOf(content));
  }
  return folder;
}

/** Starts a command. `ended` resolves to its status and output. */
export function start(command, args, cwd, env = {}) {
  const child = spawn(command, args, { cwd, env: studentEnv(env), stdio: ['ignore', 'pipe', 'pipe'] });
  const running = { child, stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      running[stream] += text;
    });
  }
  running.ended = new Promise((resolve) => child.on('close', (status) => resolve({ ...running, status })));
  onTestFinished(() => void child.kill());
  return running;
}

/** A teacher's folder with some files. */
export function desk(files) {
  const folder = writeTree(scratchFolder(), files);
  const read = (name) => readFileSync(path.join(folder, name), 'utf8');
  const grade = (...args) => start(process.execPath, [COMMAND, ...args], folder).ended;
  const rows = (out = 'out') => parse(read(`${out}/grades.csv`), { bom: true, columns: true });
  return {
    folder,
    read,
    grade,
    rows,
    write: (more) => writeTree(folder, more),
    /** What a page says, without its markup. */
    text: (name) =>
      read(name)
        .replace(/<style>.*?<\/style>|<\/?(mark|code)>/gs, '')
        .replace(/<[^>]*>/g, ' ')
        .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    /** Marks a class, and gives each student's score. */
    async scores(assignment = 'peak', submissions = 'class', ...more) {
      const { status, stderr } = await grade(assignment, submissions, '--out', 'out', ...more);
      if (status !== 0) throw new Error(`stdlib-grade ended with ${status}:\n${stderr}`);
      return Object.fromEntries(
        rows().map(({ student, score }) => [student, score === '' ? undefined : Number(score)]),
      );
    },
  };
}

/** A desk with the assignment Peak, in peak/. */
export function peakDesk(files, settings = {}) {
  return desk({
    'peak/Peak.ts': PEAK,
    'peak/assignment.json': { title: 'Peak', tests: PEAK_TESTS, ...settings },
    ...files,
  });
}
