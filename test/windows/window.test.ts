// The program runs under Wine, and its page in Linux's Chromium.
import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { addressesOf, eventually, expectPixel, visit } from '../../packages/stdlib/test/window/pages.js';
import { BLUE, RED, readPng } from '../support/pictures.js';
import { startOnConsole } from './console.js';
import { DRIVE, NODE, windowsPath } from './places.js';
import { exerciseFolder, start, startOnPipe } from './wine.js';

const env = { STDLIB_WINDOW: 'link', STDLIB_PICTURE: 'last.png' };
const PAINT = 'StdDraw.clear(StdDraw.RED);';

async function openWindow(context, program) {
  const [address] = await addressesOf(program);
  const page = await visit(context, address);
  await expectPixel(page, 0, 0, RED);
  return { page, address };
}

test('a game gets its keys and clicks, and ends when its window closes', async (context) => {
  const program = start(
    `${PAINT}
    for (;;) {
      if (StdDraw.hasNextKeyTyped()) StdOut.print(StdDraw.nextKeyTyped());
      if (StdDraw.isMousePressed()) { StdDraw.setPenColor(StdDraw.BLUE); StdDraw.filledCircle(StdDraw.mouseX(), StdDraw.mouseY(), 0.1); }
      StdDraw.pause(20);
    }`,
    { env },
  );
  const { page } = await openWindow(context, program);
  await page.keyboard.type('Hi');
  const { x, y } = await page.evaluate(() =>
    document.querySelector('canvas').getBoundingClientRect().toJSON(),
  );
  await page.mouse.click(x + 128, y + 384);
  await expectPixel(page, 256, 768, BLUE);
  await page.close();
  expect(await program.ended).toMatchObject({ status: 0, stdout: 'Hi' });
});

test.for([
  ['spins', () => start(`${PAINT} StdOut.print('7'); for (;;);`, { env })],
  ['waits for a pipe', () => startOnPipe(`${PAINT} for (;;) StdOut.print(StdIn.readInt());`, '7\n', { env })],
])('closing the window of a program that %s ends it without a word', async ([, begin], context) => {
  const program = begin();
  const { page, address } = await openWindow(context, program);
  await eventually(() => expect(program.stdout).toBe('7'));
  await page.close();
  expect(await program.ended).toMatchObject({ status: 0, stderr: `[Program] The window is at ${address}\n` });
  expect(readPng(program.folder, 'last.png').at(0, 0)).toBe(RED);
});

test('closing the window of a program that waits for the console ends it', async (context) => {
  const terminal = startOnConsole(`${PAINT} StdIn.readLine(); StdOut.println('read');`, { env });
  const { page, address } = await openWindow(context, {
    get stderr() {
      return terminal.screen();
    },
  });
  await page.close();
  expect(await terminal.status).toBe(0);
  expect(terminal.screen().trimEnd()).toBe(`[Program] The window is at ${address}`);
});

test('a program with a window reads all of a long pipe', async () => {
  const numbers = Array.from({ length: 100_000 }, (_, i) => i + 1).join('\r\n');
  const body = `${PAINT} StdOut.print(StdIn.readAllInts().reduce((a, b) => a + b)); StdDraw.close();`;
  const { ended } = startOnPipe(body, numbers, { env, ends: true });
  expect(await ended).toMatchObject({ status: 0, stdout: '5000050000' });
});

test('Edge is found, its exit is not taken for failure, and its profile is removed', async () => {
  // Node stands in for Edge: it exits at once, with a status that is not 0.
  cpSync(NODE, path.join(DRIVE, 'Program Files (x86)/Microsoft/Edge/Application/msedge.exe'));
  const temporary = exerciseFolder();
  const profiles = () => readdirSync(temporary).filter((name) => name.startsWith('stdlib-window-'));
  // Wine would put its own TMP and TEMP in place of ones given from outside.
  const body = `process.env.TEMP = ${JSON.stringify(windowsPath(temporary))}; ${PAINT}`;
  const program = start(body, { env: { STDLIB_WINDOW: 'auto', SSH_CONNECTION: '' } });
  await eventually(() => expect(profiles()).toHaveLength(1));
  expect(await program.ended).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^No window: the browser was started but never connected/),
  });
  await eventually(() => expect(profiles()).toEqual([]));
});
