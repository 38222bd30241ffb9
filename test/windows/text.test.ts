import { expect, test } from 'vitest';
import { drawn, readPng } from '../support/pictures.js';
import { run } from './wine.js';

// One letter at a time, since this binary of the canvas spaces them wrongly.
const LETTERS = `
  for (const [row, name] of ['SansSerif', 'Serif', 'Monospaced'].entries()) {
    StdDraw.setFont(new Font(name, row === 1 ? Font.BOLD : Font.PLAIN, 9 + 2 * row));
    for (const [column, letter] of [...'Hag5é'].entries()) StdDraw.textLeft(0.2 * column, 0.2 + 0.3 * row, letter);
  }`;

test('letters are hinted as they are on Linux, where they match Java', async () => {
  const { folder } = await run(`StdDraw.setCanvasSize(100, 100); ${LETTERS}; StdDraw.save('drawn.png');`);
  const [expected, actual] = [(await drawn(LETTERS)).data, readPng(folder, 'drawn.png').data];
  expect(expected.filter((byte) => byte === 0).length).toBeGreaterThan(1000);
  expect(actual.filter((byte, i) => byte !== expected[i]).length).toBe(0);
});
