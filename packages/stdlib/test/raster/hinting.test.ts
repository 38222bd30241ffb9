import path from 'node:path';
import { expect, test } from 'vitest';
import { drawn } from '../../../../test/support/pictures.js';
import { REPO } from '../../../../test/support/programs.js';

const SPECIMEN = `StdDraw.setCanvasSize(900, 350); StdDraw.setYscale(25, 0);
  const letters = String.fromCharCode(...Array.from({ length: 94 }, (_, i) => 33 + i));
  let row = 0;
  for (const name of ['SansSerif', 'Serif', 'Monospaced']) for (let style = 0; style < 4; style++) for (const size of [8, 13]) {
    StdDraw.setFont(new Font(name, style, size)); StdDraw.textLeft(0, ++row, letters);
  }`;

test("the bundled fonts are hinted as in Java where FreeType's setting cannot reach it, as on Windows", async () => {
  // With canvas loaded first, FreeType has started before the library can give it the setting.
  const nodeFlags = ['--require', path.join(REPO, 'node_modules/canvas')];
  const env = { VITEST: 'true' };
  const [usual, withoutSetting] = await Promise.all([
    drawn(SPECIMEN, { env }),
    drawn(SPECIMEN, { env, nodeFlags }),
  ]);
  expect(usual.data.includes(0)).toBe(true);
  expect(usual.data.filter((level, i) => level !== withoutSetting.data[i]).length).toBe(0);
});
