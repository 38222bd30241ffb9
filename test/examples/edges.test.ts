import { readFileSync } from 'node:fs';
import { pictureDistance } from '@course/stdlib/testing';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { inExamples, resultOf, testUsage } from './run-example.js';

test('it outlines a square on a transparent ground, and leaves the flat parts white', async () => {
  const square = new PNG({ width: 12, height: 12 });
  for (let row = 3; row < 9; row++) {
    for (let col = 3; col < 9; col++) square.data[4 * (12 * row + col) + 3] = 255;
  }
  const { picture } = await resultOf('more/Edges', 'in.png', { files: { 'in.png': PNG.sync.write(square) } });
  const profile = [255, 255, 0, 0, 255, 255, 255, 255, 0, 0, 255, 255];
  expect(profile.map((_, col) => picture.get(col, 6).getRed())).toEqual(profile);
  expect(profile.map((_, row) => picture.get(6, row).getRed())).toEqual(profile);
});

test('a second file name saves the picture instead of showing it', async () => {
  const files = { 'cat.png': readFileSync(inExamples('assets/cat.png')) };
  const shown = await resultOf('more/Edges', 'cat.png', { files });
  const saved = await resultOf('more/Edges', 'cat.png out.png', { files });
  expect(saved.picture).toBeUndefined();
  expect(pictureDistance(shown.picture, saved.files['out.png'])).toBe(0);
});

testUsage('more/Edges', ['']);
