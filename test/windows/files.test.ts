import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BLUE, RED, readPng } from '../support/pictures.js';
import { run } from './wine.js';

/** libuv's flag for opening a file that no one else may open. */
const EXCLUSIVE = 0x10000000;
const SAVE_RED = "import { openSync } from 'node:fs'; StdDraw.clear(StdDraw.RED); StdDraw.save('é π.png');";
const SAVE_BLUE =
  "StdDraw.clear(StdDraw.BLUE); try { StdDraw.save('é π.png'); } catch (e) { StdOut.print(e.message); }";
const env = { STDLIB_PICTURE: 'last.png' };

test('a picture is saved while a viewer has the old one open', async () => {
  const { stdout, folder } = await run(`${SAVE_RED} openSync('é π.png'); ${SAVE_BLUE}`, { env });
  expect([stdout, readPng(folder, 'é π.png').at(0, 0)]).toEqual(['', BLUE]);
  expect(readdirSync(folder).sort()).toEqual(['Program.mjs', 'last.png', 'é π.png']);
});

test('a file that another program has locked is kept, and the error says why', async () => {
  const { stdout, folder } = await run(`${SAVE_RED} openSync('é π.png', ${EXCLUSIVE}); ${SAVE_BLUE}`, {
    env,
  });
  expect(stdout).toContain('another program has it open');
  expect(readPng(folder, 'é π.png').at(0, 0)).toBe(RED);
  expect(readdirSync(folder).sort()).toEqual(['Program.mjs', 'last.png', 'é π.png']);
});

test('a name that Windows forbids is blamed on its character, not on its folder', async () => {
  const { stdout } = await run(`
    for (const save of [() => StdDraw.save('a?b.png'), () => new Out('a?b.txt'), () => StdAudio.save('a?b.wav', [0])])
      try { save(); } catch (e) { StdOut.println(e.message); }`);
  const reasons = stdout
    .trimEnd()
    .split('\r\n')
    .map((line) => line.split('": ')[1]);
  expect(reasons).toEqual(Array(3).fill(expect.stringMatching(/Windows.*\?|\?.*Windows/)));
});
