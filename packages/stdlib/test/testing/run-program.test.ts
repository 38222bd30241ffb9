import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { runProgram } from '@course/stdlib/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder, writeProgram } from '../../../../test/support/programs.js';

/** Runs a program from a folder that has no node_modules. */
function submit(body, options = {}, name = 'Program.ts') {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'submission 作业-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return runProgram(writeProgram(folder, body, name), options);
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test('passes arguments and input, and returns output and status', async () => {
  const result = await submit(
    `import { readFileSync } from 'node:fs';
    const text: string = readFileSync(0, 'utf8');
    console.log(process.argv.slice(2).join('|'), text); console.error('oh'); process.exit(3);`,
    { args: ['a b', '$HOME', 7], input: 'héllo' },
  );
  expect(result).toMatchObject({ stdout: 'a b|$HOME|7 héllo\n', stderr: 'oh\n', status: 3 });
  expect([result.picture, result.sound, result.stoppedBy]).toEqual([undefined, undefined, undefined]);
});

test.for(['Program.ts', 'Program.mts'])(
  'supplies the library to %s, and reports its errors',
  async (name) => {
    const result = await submit(`throw new IllegalStateException('too soon');`, {}, name);
    expect(result.status).toBe(1);
    expect(result.stderr).toMatch(/^IllegalStateException: too soon\n.*Program\.m?ts:2/);
  },
);

test('seeds StdRandom and Math.random with Java’s numbers', async () => {
  const { stdout } = await submit('console.log(Math.random(), StdRandom.uniformDouble());', { seed: 42 });
  expect(stdout).toBe('0.7275636800328681 0.6832234717598454\n');
});

test('returns the picture and the sound of an endless program, after a number of frames', async () => {
  const { picture, sound, status } = await submit(
    `StdDraw.setCanvasSize(30, 20); StdDraw.pause(100_000); StdAudio.play([0.5, -0.25]);
    for (let red = 1; ; red++) { StdDraw.clear(new Color(red, 0, 0)); StdDraw.show(); }`,
    { frames: 7 },
  );
  expect([status, picture.width(), picture.height(), picture.get(0, 0).getRed()]).toEqual([0, 60, 40, 7]);
  expect(sound.slice(100 * 44100 - 1)).toEqual([0, 0.5, -0.25]);
});

test('plays keys and the mouse at their times', async () => {
  const { stdout } = await submit(
    `StdDraw.setScale(0, 11);
    for (let tick = 0; tick < 6; tick++, StdDraw.pause(100)) {
      while (StdDraw.hasNextKeyTyped()) StdOut.print(StdDraw.nextKeyTyped());
      if (StdDraw.isKeyPressed(KeyEvent.VK_LEFT)) StdOut.print('<');
      if (StdDraw.isMousePressed()) StdOut.printf('%.0f,%.0f', StdDraw.mouseX(), StdDraw.mouseY());
      StdOut.print('|');
    }`,
    {
      events: [
        { at: 300, drag: [0, 0], to: [11, 0], hold: 110 },
        { at: 0, type: 'Hi' },
        { at: 0, press: 'left', hold: 150 },
        { at: 200, press: 'ENTER' },
        { at: 500, click: [512, 0], pixels: true },
      ],
    },
  );
  expect(stdout).toBe('Hi<|<|\n|0,0|10,0|11,11|');
});

test('stops a runaway, and keeps its last stroke', async () => {
  const result = await submit('StdDraw.clear(Color.BLUE); for (;;) {}', { timeout: 8000 });
  expect(result).toMatchObject({ stderr: '', status: null, stoppedBy: 'time' });
  expect(result.picture.getARGB(0, 0)).toBe(0xff0000ff | 0);
});

test('stops endless output and keeps its beginning', async () => {
  const result = await submit(`for (;;) console.log('again');`, { maxOutput: 600_000 });
  expect(result.stoppedBy).toBe('output');
  expect(result.stdout).toBe('again\n'.repeat(100_000));
});

test('gives files to the program, returns those it wrote, and leaves no folder', async () => {
  const result = await submit(
    `import fs from 'node:fs'; fs.writeFileSync('copy.txt', fs.readFileSync('data/a.txt')); console.log(process.cwd());`,
    { files: { 'data/a.txt': 'abc' } },
  );
  expect(result.files).toEqual({ 'data/a.txt': Buffer.from('abc'), 'copy.txt': Buffer.from('abc') });
  expect(() => readdirSync(path.dirname(result.stdout.trim()))).toThrow('ENOENT');
});

test('a runaway ends, and its folder goes, when the grader is killed', async () => {
  const folder = scratchFolder();
  const temporary = path.join(folder, 'tmp');
  mkdirSync(temporary);
  writeProgram(folder, `import fs from 'node:fs'; fs.writeFileSync('pid', \`\${process.pid}\`); for (;;) {}`);
  writeFileSync(
    path.join(folder, 'grade.mjs'),
    `import { runProgram } from '@course/stdlib/testing'; await runProgram('Program.mjs');`,
  );
  const grader = spawn(process.execPath, ['grade.mjs'], {
    cwd: folder,
    env: { ...process.env, TMPDIR: temporary },
  });
  const pidOfProgram = () => {
    const file = readdirSync(temporary, { recursive: true }).find((name) => path.basename(name) === 'pid');
    return file && Number(readFileSync(path.join(temporary, file), 'utf8'));
  };
  const pid = await vi.waitUntil(pidOfProgram, 60_000);
  grader.kill('SIGKILL');
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), 30_000);
  expect(readdirSync(temporary)).toEqual([]);
});

test.for([
  [{ stdin: '' }, '"stdin" is not one of its options'],
  [{ frames: 0 }, 'frames must be a whole number'],
  [{ seed: 0.5 }, 'seed must be a whole number'],
  [{ args: 'a b' }, 'args must be an array'],
  [{ cwd: 'nowhere' }, 'there is no folder'],
  [{ files: { '../a': '' } }, 'outside the working folder'],
  [{ events: [{ click: [0, 0] }] }, 'at and hold must be milliseconds'],
  [{ events: [{ at: 0, click: [0] }] }, 'a point must be [x, y]'],
  [{ events: [{ at: 0, jump: 1 }] }, 'one of type, press'],
])('refuses the options %j', async ([options, message]) => {
  await expect(submit('', options)).rejects.toThrow(message);
});

test('refuses a program that is not there', async () => {
  await expect(runProgram('Missing.ts')).rejects.toThrow(/there is no file ".*Missing.ts"/);
});
