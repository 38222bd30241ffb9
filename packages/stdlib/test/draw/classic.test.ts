import { expect, test } from 'vitest';
import { BLACK, BLUE, drawn, WHITE } from '../../../../test/support/pictures.js';
import { run } from '../../../../test/support/programs.js';

const classic = { env: { STDLIB_EDITION: 'classic' } };

test('the classic edition saves at the canvas size, with a border around each scale', async () => {
  const picture = await drawn(
    'StdDraw.setCanvasSize(110, 220); StdDraw.filledSquare(0.5, 0.5, 0.5)',
    classic,
  );
  expect([picture.width, picture.height]).toEqual([110, 220]);
  expect([picture.at(4, 50), picture.at(5, 50), picture.at(50, 209), picture.at(50, 210)]).toEqual([
    WHITE,
    BLACK,
    BLACK,
    WHITE,
  ]);
});

test('the classic edition has a bright green, and setCanvasSize resets scales and font', async () => {
  const body = `StdDraw.setScale(0, 100); StdDraw.setFont(new Font('Serif', 1, 9)); StdDraw.setCanvasSize(100, 100);
    StdDraw.setPenColor(StdDraw.GREEN); StdDraw.filledCircle(0.5, 0.5, 0.1);`;
  expect((await drawn(body, classic)).at(50, 50)).toBe('00ff00ff');
  expect((await run(`${body} console.log(StdDraw.getFont().getName())`, classic)).stdout).toBe('SansSerif\n');
});

test('only in the classic edition does show() end the buffering that show(ms) began', async () => {
  const body = 'StdDraw.show(0); StdDraw.show(); StdDraw.clear(StdDraw.BLUE)';
  expect((await drawn(body, classic)).at(0, 0)).toBe(BLUE);
  expect((await drawn(body)).at(0, 0)).toBe(WHITE);
  expect((await drawn(`StdDraw.enableDoubleBuffering(); ${body}`, classic)).at(0, 0)).toBe(WHITE);
});
