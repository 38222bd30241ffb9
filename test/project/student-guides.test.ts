// Runs the code in the manual's pages for students. installing.slow.test.ts follows "Getting started".
import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { exercise, runCommand } from '../../packages/run/test/support.js';
import { readPage, samplesIn, saveSamples } from '../support/manual.js';
import { REPO, scratchFolder } from '../support/programs.js';

/** Runs the nth sample of a page, counting from 1, beside a picture, a sound and some words. */
async function runSample(page, n, options) {
  const folder = scratchFolder();
  cpSync(path.join(REPO, 'examples/assets/cat.png'), path.join(folder, 'photo.jpg'));
  cpSync(path.join(REPO, 'examples/assets/waltz.wav'), path.join(folder, 'song.wav'));
  writeFileSync(path.join(folder, 'words.txt'), 'to be');
  writeFileSync(path.join(folder, 'Sample.ts'), samplesIn(readPage(page))[n - 1]);
  const result = await runProgram(path.join(folder, 'Sample.ts'), options);
  expect(result).toMatchObject({ status: 0, stderr: '' });
  return result;
}

test.for([
  ['input-and-output.md', 1, { input: '1 2.5' }, 'The average of 2 numbers is 1.75\n'],
  ['input-and-output.md', 3, {}, 'true 12\n'],
  ['collections.md', 1, { input: 'to be to' }, 'be 1\nto 2\n'],
  ['collections.md', 2, {}, 'dishes\n'],
  ['debugging.md', 1, {}, 'Time is up!\n'],
  ['jdk.md', 1, { input: 'to be to' }, '{be=1, to=2}\n'],
  ['jdk.md', 2, {}, '[2.0] {tea=3.0} [1.0, 2.0]\n'],
  ['porting.md', 1, { args: [2], input: '1 3' }, 'Mean: 2.0\n'],
])('in %s, sample %i prints what it should', async ([page, n, options, output]) => {
  expect((await runSample(page, n, options)).stdout).toBe(output);
});

test.for([
  ['input-and-output.md', 2, 'lengths.txt'],
  ['drawing.md', 1, 'dot.png'],
  ['images.md', 1, 'swapped.png'],
  ['sound.md', 1, 'arpeggio.wav'],
  ['sound.md', 2, 'swapped.wav'],
])('in %s, sample %i writes %s', async ([page, n, name]) => {
  expect((await runSample(page, n)).files[name].length).toBeGreaterThan(0);
});

test.for([
  [
    'drawing.md',
    2,
    [
      { at: 0, click: [0.25, 0.5] },
      { at: 200, type: 'q' },
    ],
  ],
  ['listeners.md', 1, [{ at: 0, drag: [0.25, 0.45], to: [0.25, 0.55] }]],
])('in %s, sample %i draws a dot at the mouse', async ([page, n, events]) => {
  const { picture } = await runSample(page, n, { events });
  expect([picture.get(256, 512).getRed(), picture.get(512, 512).getRed()]).toEqual([0, 255]);
});

test("the porting guide's class sorts, iterates and prints as its comment says", async () => {
  const folder = scratchFolder();
  saveSamples('porting.md', folder);
  expect(await runProgram(path.join(folder, 'Trips.ts'))).toMatchObject({
    stdout: 'Home: 0.0 km\n',
    stderr: '',
  });
});

test.for([
  [
    'Rings.ts',
    "import { StdDraw } from '@course/stdlib';\n\nfunction ring(radius: number) {\n  StdDraw.circle(0.5, 0.5, radius);\n}\n\nring(-1);",
  ],
  ['Sum.ts', 'function sum(n: number): number {\n  return n + sum(n - 1);\n}\nsum(3);'],
])('the debugging guide shows the very report that %s gets', async ([name, source]) => {
  const { stderr } = await runCommand(exercise({ [name]: source }), [name]);
  expect(readPage('debugging.md')).toContain(`\`\`\`text\n${stderr}\`\`\``);
});

test('the programs of "Getting started" pass the check, and run', async () => {
  const folder = exercise();
  saveSamples('getting-started.md', folder);
  const result = await runCommand(folder, ['Words.ts'], { input: 'to be' });
  expect(result).toMatchObject({ status: 0, stdout: '2 words\n', stderr: '' });
});
