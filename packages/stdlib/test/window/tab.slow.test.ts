import { once } from 'node:events';
import net from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { BLUE, RED } from '../../../../test/support/pictures.js';
import { testLivingWithTheWindow } from './living-with.js';
import { expectPixel, expectStatus, needBrowser, open, serve, visit } from './pages.js';

testLivingWithTheWindow(open);

test('a tab keeps the last frame after process.exit, and a white canvas has an edge', async (context) => {
  const body = 'StdDraw.clear(); StdIn.readLine(); StdDraw.clear(StdDraw.RED); process.exit(0);';
  const { page, program } = await open(context, body);
  program.child.stdin.write('\n');
  await expectStatus(page, 'The program has ended.');
  await expectPixel(page, 0, 0, RED);
  expect(await page.locator('canvas').isVisible()).toBe(true);
  expect(await page.locator('canvas').evaluate((canvas) => getComputedStyle(canvas).outline)).toMatch(
    /solid.* 1px|1px solid/,
  );
});

test('a tunnel that breaks and comes back does not end the program', async (context) => {
  needBrowser(context);
  const { address, program } = await serve(
    'StdDraw.clear(StdDraw.RED); StdIn.readLine(); StdDraw.clear(StdDraw.BLUE);',
  );
  const { port, pathname } = new URL(address);
  const ends = [];
  let isUp = true;
  const tunnel = net.createServer((near) => {
    if (!isUp) return near.destroy();
    const far = net.connect(Number(port), '127.0.0.1');
    for (const end of [near, far]) ends.push(end.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  await once(tunnel.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void tunnel.close());
  const page = await visit(context, `http://127.0.0.1:${tunnel.address().port}${pathname}`);
  isUp = false;
  for (const end of ends) end.destroy();
  await delay(2000);
  program.child.stdin.write('\n');
  isUp = true;
  await expectPixel(page, 0, 0, BLUE);
  await page.close();
  expect(await program.ended).toMatchObject({ status: 0 });
});
