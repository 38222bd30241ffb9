import { existsSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { RED, readPng } from '../../../../test/support/pictures.js';
import { run } from '../../../../test/support/programs.js';
import { connect, expectPixel, expectStatus, open, serve } from './pages.js';

const LINES = 5000;
const FINISHED = 'The program has finished. Close its window, or press Ctrl-C, to end it.\n';

test.for([
  ['has run its last line', ''],
  ['is pausing', 'for (;;) StdDraw.pause(100000);'],
  ['is spinning', 'for (;;);'],
  ['is drawing flat out', "for (;;) { StdDraw.text(0.5, 0.5, 'x'); StdDraw.point(0.5, 0.5); }"],
  ['is reading', 'StdIn.readLine();'],
])(
  'closing the window of a program that %s ends it with status 0 and all its output',
  async ([, then], context) => {
    const body = `for (let i = 0; i < ${LINES}; i++) console.log('a line of output'); StdDraw.clear(StdDraw.RED); ${then}`;
    const { page, program, address } = await open(context, body, {
      name: 'Program.ts',
      env: { STDLIB_PICTURE: 'last.png' },
    });
    await expectPixel(page, 0, 0, RED);
    expect(program.child.exitCode).toBeNull();
    await page.close();
    const stdout = 'a line of output\n'.repeat(LINES);
    const stderr = `[Program] The window is at ${address}\n${then ? '' : FINISHED}`;
    expect(await program.ended).toMatchObject({ status: 0, stdout, stderr });
    expect(readPng(program.folder, 'last.png').at(0, 0)).toBe(RED);
  },
);

test('a window that is closed during a long call into Node ends the program after it', async () => {
  const wait = `process.getBuiltinModule('node:child_process').spawnSync(process.execPath, ['-e', 'process.stdin.resume()'], { stdio: 'inherit' });`;
  const { program, address } = await serve(`StdDraw.clear(StdDraw.RED); ${wait} for (;;);`);
  (await connect(address)).close();
  await delay(3000);
  program.child.stdin.end();
  expect(await program.ended).toMatchObject({ status: 0 });
});

test('reloading the page does not end the program', async (context) => {
  const { page, program } = await open(context, 'StdDraw.clear(StdDraw.RED);');
  await page.reload();
  await delay(2000);
  await expectPixel(page, 0, 0, RED);
  expect(program.child.exitCode).toBeNull();
  await page.close();
  const { status, folder } = await program.ended;
  expect([status, existsSync(path.join(folder, 'Program.out.png'))]).toEqual([0, false]);
});

test('a tab keeps its picture and says so when the program has gone', async (context) => {
  const { page, program, address } = await open(context, 'StdDraw.clear(StdDraw.RED); for (;;);');
  await expectPixel(page, 0, 0, RED);
  program.child.kill('SIGINT');
  await expectStatus(page, 'The program has ended, or is out of reach.');
  await expectPixel(page, 0, 0, RED);
  await expect(fetch(address)).rejects.toThrow('fetch failed');
});

test.for([
  ['never shows anything', 'StdDraw.setCanvasSize(10, 10);'],
  ['hides its window first', 'StdDraw.setVisible(false); StdDraw.clear();'],
])('a program that %s gets no window, and ends by itself', async ([, body]) => {
  expect(await run(body, { env: { STDLIB_WINDOW: 'link' } })).toMatchObject({ status: 0, stderr: '' });
});
