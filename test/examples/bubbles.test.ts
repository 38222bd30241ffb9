import { Color } from '@course/stdlib';
import { expect, test } from 'vitest';
import { resultOf, rgbAt } from './run-example.js';

const play = (options) => resultOf('more/Bubbles', '', options);
const WATER = new Color(14, 52, 86).getRGB();

/** A point near the middle, where bubbles pass, that is well inside a bubble or well inside the water. */
function findPoint(picture, inWater) {
  for (let y = 0.1; y < 0.85; y += 0.01) {
    for (let x = 0.4; x < 0.6; x += 0.01) {
      const around = [-0.02, 0.02].flatMap((d) => [rgbAt(picture, x + d, y), rgbAt(picture, x, y + d)]);
      if (around.every((rgb) => (rgb === WATER) === inWater)) return [x, y];
    }
  }
  throw new Error('The picture has no such point.');
}

test('a click pops a bubble, and scores when time is up', async () => {
  const point = findPoint((await play({ frames: 1 })).picture, false);
  const events = [{ at: 0, click: point }];
  const { picture } = await play({ events, frames: 2 });
  expect(rgbAt(picture, ...point)).toBe(WATER);
  expect((await play({ events })).stdout).toMatch(/^Score: [2-5]\s+$/);
});

test('a click on the water scores nothing, however long the button is held', async () => {
  const point = findPoint((await play({ frames: 1 })).picture, true);
  const { stdout } = await play({ events: [{ at: 0, click: point, hold: 20_000 }] });
  expect(stdout.trim()).toBe('Score: 0');
});
