import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { drawn } from '../../../../test/support/pictures.js';
import { seeded } from '../../../../test/support/seeded.js';

const DISCS = fileURLToPath(new URL('Discs.java', import.meta.url));
const between = (min, max) => fc.noBias(fc.integer({ min: min * 100, max: max * 100 })).map((n) => n / 100);

test('the discs that we shade ourselves are within 16 levels of Java2D at every pixel', async (context) => {
  needProgram(context, 'javac');
  const disc = fc.tuple(
    between(-20, 420),
    between(-20, 420),
    between(4.25, 31.75),
    fc.noBias(fc.nat(0xffffff)),
  );
  const discs = fc.sample(disc, seeded(100)).slice(0, 100);
  const input = discs.flat().join(' ');
  const java = PNG.sync.read(
    execFileSync(needProgram(context, 'java'), ['-Djava.awt.headless=true', DISCS], { input }),
  );
  const ours = await drawn(`
    StdDraw.setCanvasSize(200, 200); StdDraw.setXscale(0, 400); StdDraw.setYscale(400, 0);
    for (const [x, y, radius, rgb] of ${JSON.stringify(discs)}) {
      StdDraw.setPenColor(new Color(rgb));
      StdDraw.filledCircle(x, y, radius);
    }`);
  expect(ours.data.length).toBe(java.data.length);
  const worst = java.data.reduce((most, level, i) => Math.max(most, Math.abs(level - ours.data[i])), 0);
  expect(worst).toBeLessThanOrEqual(16);
});
