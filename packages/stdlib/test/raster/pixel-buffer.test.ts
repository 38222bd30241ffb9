// The loops that ink four pixels at a time must give just what one pixel at a time gives.
import './built-files.js';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { run } from '../../../../test/support/programs.js';
import { seeded } from '../../../../test/support/seeded.js';
import { over, premultiply, times } from '../../src/raster/buffer/blend.js';
import { PixelBuffer } from '../../src/raster/buffer/pixel-buffer.js';
import { blankMask } from '../../src/raster/mask.js';

const [WIDTH, HEIGHT] = [23, 17];
const buffer = PixelBuffer.create(WIDTH, HEIGHT);
const background = Int32Array.from(
  { length: WIDTH * HEIGHT },
  (_, i) => Math.imul(i, 0x9e3779b1) | 0xff000000,
);

const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const color = fc
  .tuple(fc.oneof(fc.constant(255), whole(0, 255)), whole(0, 0xffffff))
  .map(([a, rgb]) => (a << 24) | rgb);

function expectInk(argb, coverageAt, draw) {
  buffer.write(background);
  draw();
  const expected = background.map((pixel, i) =>
    over(pixel, premultiply(argb, times(coverageAt(i % WIDTH, Math.floor(i / WIDTH)), argb >>> 24))),
  );
  expect(Array.from(buffer.read().pixels)).toEqual(Array.from(expected));
}

test('a mask inks each pixel by its coverage, and is cut off at every side', () => {
  const level = fc.oneof(
    fc.constantFrom([0, 0, 0, 0, 0], [255, 255, 255, 255, 255]),
    fc.tuple(whole(0, 255)),
  );
  const levels = fc.array(level, { minLength: 1 }).map((runs) => runs.flat());
  const isExact = (argb, left, top, width, height, levels) => {
    const mask = blankMask(width, height);
    mask.coverage = mask.coverage.map((_, i) => levels[i % levels.length]);
    const isInside = (x, y) => x >= 0 && x < mask.width && y >= 0 && y < height;
    expectInk(
      argb,
      (x, y) => (isInside(x - left, y - top) ? mask.coverage[(y - top) * mask.width + x - left] : 0),
      () => buffer.blendMask(mask, left, top, argb),
    );
  };
  const [place, side] = [whole(-25, 25), whole(0, 40)];
  fc.assert(fc.property(color, place, place, side, side, levels, isExact), seeded(1000));
});

test('with no WebAssembly, a long run of marks gives the same picture', async () => {
  const program = `
    StdDraw.setCanvasSize(64, 64);
    StdDraw.enableDoubleBuffering();
    for (let i = 0; i < 1024; i++) {
      StdDraw.setPenColor(i % 256, i >> 2, 99);
      StdDraw.filledSquare(((i % 32) + 0.5) / 32, ((i >> 5) + 0.5) / 32, 1 / 64);
    }
    for (let i = 0; i < 300; i++) {
      StdDraw.setPenColor(new Color(i % 256, 99, 200, 255 - (i % 3) * 90));
      StdDraw.line(Math.sin(i), i / 300, i / 300, Math.cos(i));
      StdDraw.filledCircle(i / 300, Math.sin(i), 0.05);
      StdDraw.filledSquare(Math.cos(i), i / 300, 0.03);
    }
    StdDraw.show();
    StdDraw.save('grid.bmp');`;
  const results = await Promise.all([run(program), run(program, { nodeFlags: ['--jitless'] })]);
  expect(results).toMatchObject([{ status: 0 }, { status: 0 }]);
  const [usual, without] = results.map(({ folder }) => readFileSync(path.join(folder, 'grid.bmp')));
  expect(without.equals(usual)).toBe(true);
});
