import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { assertPicture, pictureDistance } from '@course/stdlib/testing';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { RECORDINGS, scratchFolder } from '../../../../test/support/programs.js';

const WHITE = 0xffffffff | 0;
const row = (...pixels) => ({ width: () => pixels.length, height: () => 1, getARGB: (col) => pixels[col] });
const recorded = (name) => path.join(RECORDINGS, 'pictures', `${name}.png`);

test('counts wrong pixels for each edge pixel of the expected picture', () => {
  const expected = row(WHITE, 0xff000000, WHITE, WHITE);
  expect(pictureDistance(expected, row(WHITE, 0xff000030, WHITE, WHITE))).toBe(0);
  expect(pictureDistance(expected, row(WHITE, 0xff000031, WHITE, WHITE))).toBe(0.5);
});

test('ignores the colour of transparent pixels', () => {
  expect(pictureDistance(row(0x00ff0000), row(0x0000ff00))).toBe(0);
});

test('takes file names and bytes, and refuses other sizes and other files', () => {
  expect(pictureDistance(recorded('filled-circle'), readFileSync(recorded('filled-circle')))).toBe(0);
  expect(() => pictureDistance(row(0), row(0, 0))).toThrow('2×1 pixels, not 1×1');
  expect(() => pictureDistance(path.join(RECORDINGS, 'draw.json'), row(0))).toThrow('not a readable PNG');
});

test('a failed assertion leaves the wrong pixels in red, and one that passes leaves nothing', () => {
  const folder = scratchFolder();
  const diffFile = path.join(folder, 'out/a.diff.png');
  assertPicture(row(WHITE, WHITE), row(WHITE, WHITE), { diffFile });
  expect(readdirSync(folder)).not.toContain('out');

  expect(() => assertPicture(row(WHITE, 0xff000000), row(WHITE, WHITE), { diffFile })).toThrow(diffFile);
  expect([...PNG.sync.read(readFileSync(diffFile)).data]).toEqual([255, 255, 255, 255, 230, 0, 80, 255]);
  expect(pictureDistance(path.join(folder, 'out/a.actual.png'), row(WHITE, 0xff000000))).toBe(0);
  expect(() => assertPicture(undefined, row(WHITE))).toThrow('the program showed nothing');
});
