// One run after another in the same window, as `stdlib-run --watch` has them.
import { setTimeout as delay } from 'node:timers/promises';
import { hostWindows } from '@course/stdlib/tools';
import { expect, onTestFinished, test } from 'vitest';
import { BLUE, RED } from '../../../../test/support/pictures.js';
import { run } from '../../../../test/support/programs.js';
import { connect, eventually, expectPixel, expectStatus, open, serve } from './pages.js';

const WAITING = 'The program has ended. It runs again when you save a change.';

async function newHost() {
  const host = await hostWindows();
  onTestFinished(() => host.close());
  return host;
}

test('each run takes over the page of the last, however that ended', async (context) => {
  const host = await newHost();
  const { env } = host;
  const { page, address, program } = await open(context, 'StdDraw.clear(StdDraw.RED); for (;;);', { env });
  await expectPixel(page, 0, 0, RED);
  await page.evaluate('window.isSamePage = true');
  program.child.kill('SIGKILL');
  await expectStatus(page, WAITING);
  await expectPixel(page, 0, 0, RED);

  const failing = await serve("StdDraw.setCanvasSize(90, 90); StdDraw.clear(); throw new Error('oops');", {
    env,
  });
  await expectStatus(page, 'The program has failed.');
  failing.program.child.kill('SIGKILL');
  await failing.program.ended;

  const typing = await serve(
    'StdDraw.clear(); while (!StdDraw.hasNextKeyTyped()) StdDraw.pause(10); StdDraw.clear(StdDraw.BLUE); process.exit(3);',
    { env },
  );
  await expectStatus(page, '');
  expect(await page.locator('pre').isVisible()).toBe(false);
  await page.keyboard.press('a');
  expect(await typing.program.ended).toMatchObject({ status: 3 });
  await expectStatus(page, WAITING);
  await expectPixel(page, 0, 0, BLUE);
  expect([failing.address, typing.address, await page.evaluate('isSamePage')]).toEqual([
    address,
    address,
    true,
  ]);

  await page.reload();
  await expectStatus(page, WAITING);
  host.close();
  await expectStatus(page, 'The program has ended.');
});

test('reloading the page spares a run, and closing it ends the run but not the host', async (context) => {
  const { env } = await newHost();
  const { page, address, program } = await open(context, 'StdDraw.clear(StdDraw.RED); for (;;);', { env });
  await page.reload();
  await delay(1000);
  await expectPixel(page, 0, 0, RED);
  expect(program.child.exitCode).toBeNull();
  await page.close();
  expect(await program.ended).toMatchObject({ status: 0 });

  await serve('StdDraw.clear();', { env });
  const socket = await connect(address);
  await eventually(() => expect(socket.frames).toHaveLength(1));
});

test('a run whose host has gone says so, and its picture goes to a file', async () => {
  const host = await newHost();
  host.close();
  expect(await run('StdDraw.clear();', { env: { ...host.env, STDLIB_WINDOW: 'link' } })).toMatchObject({
    status: 0,
    stderr: 'No window: the command that kept its window open has ended. The picture is in Program.out.png\n',
  });
});
