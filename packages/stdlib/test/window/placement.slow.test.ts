// Where app windows go, on a screen of 1280 by 900.
import { expect, test } from 'vitest';
import { BLUE, RED } from '../../../../test/support/pictures.js';
import { expectNothingLeft, findWindows, openAppWindow } from './desktop.js';
import { eventually, expectPixel } from './pages.js';

const boxOf = (page) =>
  page.evaluate(() => ({
    left: screenX,
    top: screenY,
    right: screenX + outerWidth,
    bottom: screenY + outerHeight,
  }));

function expectOnScreen({ left, top, right, bottom }) {
  expect(Math.min(left, top, 1280 - right, 900 - bottom)).toBeGreaterThanOrEqual(0);
}

test('two windows lie side by side, and a third that has no room hides neither', async (context) => {
  const { pages } = await openAppWindow(context, 'for (let i = 0; i < 3; i++) new Draw().clear();');
  await eventually(async () => {
    const boxes = await Promise.all(pages().map(boxOf));
    expect(boxes).toHaveLength(3);
    boxes.forEach(expectOnScreen);
    const [first, second, third] = boxes;
    expect(second.left).toBeGreaterThanOrEqual(first.right);
    expect(third.top).toBeGreaterThanOrEqual(Math.max(first.top, second.top) + 40);
  });
});

test.for([
  ['from the start', 'StdDraw.setCanvasSize(600, 2000); StdDraw.clear();'],
  ['later', 'StdDraw.clear(); StdDraw.pause(2000); StdDraw.setCanvasSize(600, 2000);'],
])('a window whose canvas is taller than the screen %s stays on it', async ([, body], context) => {
  const { page } = await openAppWindow(context, body);
  await eventually(async () => {
    const { width, height } = await page.locator('canvas').boundingBox();
    expect(height).toBeGreaterThan(700);
    expect(width / height).toBeCloseTo(0.3);
    expectOnScreen(await boxOf(page));
    // The picture starts below the title bar, whether the browser draws that or the desktop does.
    expect(await page.evaluate('screenY + outerHeight - innerHeight')).toBeGreaterThanOrEqual(20);
  });
});

test('a host shows each run in one window, opens another once that is closed, and leaves nothing', async (context) => {
  const { program, page, pages, temporary } = await openAppWindow(
    context,
    `import { spawn } from 'node:child_process';
    import { createInterface } from 'node:readline';
    import { hostWindows } from '@course/stdlib/tools';
    const host = await hostWindows();
    let child;
    function runWith(color) {
      child?.kill();
      const code = "import { StdDraw as D } from '@course/stdlib'; D.clear(D." + color + ')';
      child = spawn(process.execPath, ['--input-type=module', '-e', code], { env: { ...process.env, ...host.env } });
      child.on('exit', (status) => console.log(status));
    }
    runWith('RED');
    for await (const color of createInterface(process.stdin)) runWith(color);
    host.close();`,
  );
  await expectPixel(page, 0, 0, RED);
  program.child.stdin.write('BLUE\n');
  await expectPixel(page, 0, 0, BLUE);
  expect(pages()).toHaveLength(1);
  await page.close();
  await eventually(() => expect(program.stdout).toBe('null\n0\n'));
  program.child.stdin.write('RED\n');
  await eventually(() => expect(findWindows('Program')).toHaveLength(1));
  program.child.stdin.end();
  expect(await program.ended).toMatchObject({ status: 0, stderr: '' });
  await expectNothingLeft(temporary);
});
