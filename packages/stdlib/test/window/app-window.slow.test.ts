import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { REPO } from '../../../../test/support/programs.js';
import { openAppWindow } from './desktop.js';
import { testLivingWithTheWindow } from './living-with.js';
import { eventually, pixelOn } from './pages.js';

testLivingWithTheWindow(openAppWindow);

test('in Kaleidoscope, a dot drawn in one window appears in the other', async (context) => {
  const source = readFileSync(path.join(REPO, 'examples/more/Kaleidoscope.ts'), 'utf8');
  const body = source
    .replace(/^import .*$/m, '')
    .replace(' implements DrawListener', '')
    .replace('isTurning = true', 'isTurning = false');
  const { program, pages } = await openAppWindow(context, body, { name: 'Kaleidoscope.mts' });
  await eventually(async () =>
    expect(await Promise.all(pages().map((page) => page.title()))).toEqual(['Sketch', 'Pattern']),
  );
  const [sketch, pattern] = pages();
  await eventually(async () => expect(await pattern.evaluate('screenX')).toBe(520));
  await sketch.keyboard.press('2');
  await sketch.click('canvas', { position: { x: 300, y: 200 } });
  await eventually(async () =>
    expect(await pixelOn(pattern, 200, 400)).toBe(await pixelOn(sketch, 600, 400)),
  );
  expect(await pixelOn(pattern, 400, 200)).toBe('000000ff');
  await sketch.close();
  expect(await program.ended).toMatchObject({ status: 0, stderr: '' });
});
