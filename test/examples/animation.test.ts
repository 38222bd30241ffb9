import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Color, StdAudio } from '@course/stdlib';
import { assertPicture, runProgram } from '@course/stdlib/testing';
import { GifReader } from 'omggif';
import { beforeAll, expect, test } from 'vitest';
import { scratchFolder } from '../support/programs.js';
import { examplePath, inExamples, outputOf, resultOf, testUsage } from './run-example.js';

const RATE = StdAudio.SAMPLE_RATE;
const asset = (name) => inExamples(`assets/${name}`);
const record = () => resultOf('Animation', '', { env: { STDLIB_PICTURE: 'out.gif' }, timeout: 240_000 });

/** Saves some code in a new folder, and returns the file's path. */
function saved(name, code) {
  const file = path.join(scratchFolder(), name);
  writeFileSync(file, code);
  return file;
}

/** For each frame, the arguments of the last call of each method. */
async function traceFrames(frames) {
  const trace = `
    import { StdDraw, StdOut } from '@course/stdlib';
    for (const name of ['setCanvasSize', 'picture', 'filledRectangle', 'circle', 'line', 'text', 'show']) {
      const original = StdDraw[name];
      StdDraw[name] = (...args) => { StdOut.println(JSON.stringify([name, args])); original(...args); };
    }`;
  const stdout = await outputOf('Animation', '', { preload: saved('trace.mjs', trace), frames });
  const calls = stdout.split('["show",[]]\n').slice(0, -1);
  return calls.map((lines) =>
    Object.fromEntries(
      lines
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ),
  );
}

const runs = [];
beforeAll(async () => {
  runs.push(...(await Promise.all([record(), record()])));
}, 300_000);

test('its GIF has five seconds of countdown, then 200 frames of 50 ms', () => {
  const gif = new GifReader(runs[0].files['out.gif']);
  const milliseconds = Array.from({ length: gif.numFrames() }, (_, i) => 10 * gif.frameInfo(i).delay);
  expect(runs[0].stdout).toBe('');
  expect(milliseconds).toEqual([...Array(5).fill(1000), ...Array(200).fill(50)]);
});

test('its waltz starts with the motion and lasts as long', () => {
  const waltz = StdAudio.read(asset('waltz.wav'));
  expect(waltz.length).toBe(10 * RATE);
  expect(waltz.findIndex(Boolean)).toBeLessThan(10);
  const expected = new Array(5 * RATE).fill(0).concat(waltz);
  const heard = runs[0].soundLeft;
  expect(heard.length).toBe(expected.length);
  expect(expected.findIndex((sample, i) => sample !== heard[i])).toBe(-1);
});

test('two runs give the same bytes', () => {
  expect(runs[0].files['out.gif'].equals(runs[1].files['out.gif'])).toBe(true);
  expect(runs[0].wav.equals(runs[1].wav)).toBe(true);
});

test('its clock is centred, and its hand turns clockwise with the seconds at its tip', async () => {
  const frames = await traceFrames(5);
  const [width, height] = frames[0].setCanvasSize;
  expect(frames.map(({ text }) => text[2])).toEqual(['5', '4', '3', '2', '1']);
  for (const [second, { circle, line, text, picture }] of frames.entries()) {
    const [cx, cy, tipX, tipY] = line;
    expect(circle).toEqual([width / 2, height / 2, Math.min(width, height) / 4]);
    expect([cx, cy]).toEqual([width / 2, height / 2]);
    const turnsFromTop = Math.atan2(tipX - cx, tipY - cy) / (2 * Math.PI);
    expect((turnsFromTop + 1) % 1).toBeCloseTo(second / 5);
    expect(Math.hypot(text[0] - tipX, text[1] - tipY)).toBeLessThan(5);
    expect(picture).toEqual(frames[0].picture);
  }
});

test('its balloon and its cat move together, at 50 pixels a second and 32 degrees', async () => {
  const frames = await traceFrames(25);
  for (const part of ['picture', 'filledRectangle']) {
    const [dx, dy] = [0, 1].map((axis) => frames[24][part][axis] - frames[0][part][axis]);
    expect(Math.hypot(dx, dy)).toBeCloseTo(50);
    expect((Math.atan2(dy, dx) * 180) / Math.PI).toBeCloseTo(32);
  }
});

test('its balloon is from 50 to 100 pixels each way, above and to the right of its corner', async () => {
  const source = readFileSync(examplePath('Animation'), 'utf8').replace(
    /^if \(isMain.*/m,
    'StdDraw.setScale(0, 512); drawBalloon(100, 100);',
  );
  const { picture } = await runProgram(saved('Balloon.ts', source));
  const [xs, ys] = [new Set(), new Set()];
  for (let col = 0; col < 1024; col += 2) {
    for (let row = 0; row < 1024; row += 2) {
      if (picture.getARGB(col, row) === Color.WHITE.getRGB()) continue;
      xs.add(col / 2);
      ys.add(511 - row / 2);
    }
  }
  expect([Math.min(...xs), xs.size, Math.min(...ys), ys.size]).toEqual([100, 64, 100, 100]);
});

test('its assets are what their script makes', async () => {
  const { files } = await resultOf('assets/MakeAssets', '.');
  assertPicture(files['cat.png'], asset('cat.png'));
  const [made, kept] = [files['waltz.wav'], readFileSync(asset('waltz.wav'))];
  expect(made.length).toBe(kept.length);
  // Math.sin and Math.exp may differ in their last digit between versions of Node.
  const differing = made.filter((byte, i) => byte !== kept[i]);
  expect(differing.length).toBeLessThan(10);
});

testUsage('Animation', ['extra']);
