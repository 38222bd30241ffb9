// The testing module, as a teacher on Windows uses it.
import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { saveSamples } from '../support/manual.js';
import { RECORDINGS, REPO, writeProgram } from '../support/programs.js';
import { COURSE, windowsPath } from './places.js';
import { exerciseFolder, run, runNode } from './wine.js';

/** What `runProgram` gives for each of some programs, as `describe` sums it up inside Wine. */
async function graded(programs, describe) {
  const folder = exerciseFolder();
  const calls = programs.map(([body, options = {}], i) => {
    writeProgram(folder, body, `Work${i}.ts`);
    return `await runProgram('Work${i}.ts', ${JSON.stringify({ timeout: 60_000, ...options })})`;
  });
  const grader = `import { runProgram } from '@course/stdlib/testing';
    console.log(JSON.stringify([${calls}].map(${describe})));`;
  const { stdout, stderr } = await run(grader, { folder });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test("the grading guide's first suite passes unchanged", async () => {
  const folder = exerciseFolder();
  saveSamples('testing.md', folder);
  cpSync(path.join(RECORDINGS, 'pictures/cafe-wall.png'), path.join(folder, 'cafe-wall.png'));
  cpSync(path.join(REPO, 'examples'), path.join(folder, 'work'), { recursive: true });
  const vitest = windowsPath(COURSE, 'node_modules/vitest/vitest.mjs');
  const { status, stdout, stderr } = await runNode([vitest, 'run', 'grading.test.ts'], {
    folder,
    env: { SUBMISSION: 'work', NO_COLOR: '1' },
  });
  expect(stdout, stderr).toMatch(/Tests +\d+ passed/);
  expect(status).toBe(0);
});

test('a graded program gets its input, files and keys, prints "\\n", and has a deep stack', async () => {
  const body = `
    const depth = (n: number): number => (n === 0 ? 0 : 1 + depth(n - 1));
    while (!StdDraw.hasNextKeyTyped());
    StdOut.printf('%s %s %s %s%n', process.argv[2], StdIn.readLine(), new In('π.txt').readLine(), StdDraw.nextKeyTyped());
    new Out('out.txt').println(depth(20000));`;
  const options = {
    args: ['a "b" π'],
    input: 'é\r\n',
    files: { 'π.txt': 'ü' },
    events: [{ at: 500, type: 'k' }],
  };
  const describe = ({ stdout, stderr, files }) => [stdout, stderr, String(files['out.txt'])];
  expect(await graded([[body, options]], describe)).toEqual([['a "b" π é ü k\n', '', '20000\n']]);
});

test('each limit stops a program, and what it had drawn and played is kept', async () => {
  const begin = 'StdDraw.clear(StdDraw.RED); StdAudio.play(new Array(441000).fill(0.5));';
  const programs = [
    [`${begin} for (;;);`, { timeout: 15_000 }],
    [`${begin} for (;;) StdOut.println('x');`, { maxOutput: 1000 }],
    [`${begin} for (const kept = []; ; ) kept.push(Buffer.alloc(2 ** 20, 1));`, { maxMemory: 2 ** 29 }],
    [`${begin} (function again() { again(); })();`],
  ];
  const describe = ({ stoppedBy, stderr, picture, sound }) => [
    stoppedBy ?? (/StackOverflowError|RangeError/.test(stderr) ? 'stack' : stderr),
    picture?.get(0, 0).getRed(),
    sound?.length >= 400_000,
  ];
  expect(await graded(programs, describe)).toEqual(
    ['time', 'output', 'memory', 'stack'].map((limit) => [limit, 255, true]),
  );
});

test('runFunction prints "\\n" too, and leaves the real streams alone', async () => {
  const { stdout, stderr } = await run(`
    import { runFunction } from '@course/stdlib/testing';
    const { stdout } = await runFunction(() => StdOut.println(2 * StdIn.readInt()), { input: '21' });
    StdOut.println(JSON.stringify(stdout));`);
  expect([stdout, stderr]).toEqual(['"42\\n"\r\n', '']);
});
