import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { BLUE, RED, readPng } from '../../../../test/support/pictures.js';
import { run, scratchFolder, start } from '../../../../test/support/programs.js';

const picturesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith('.png'));
const PAINT = 'StdDraw.clear(StdDraw.RED);';

test('with no window the picture goes to <Program>.out.png, and one line says so', async () => {
  const result = await run(PAINT, { name: 'Sunset.ts' });
  expect(result).toMatchObject({
    status: 0,
    stdout: '',
    stderr: 'No window. The picture is in Sunset.out.png\n',
  });
  expect(readPng(result.folder, 'Sunset.out.png').at(0, 0)).toBe(RED);
});

test.for([
  ['showed nothing', 'StdDraw.enableDoubleBuffering(); StdDraw.clear();', {}, []],
  ['saved a picture itself', `${PAINT} StdDraw.pause(1); StdDraw.save('mine.png');`, {}, ['mine.png']],
  ['runs under a test runner', PAINT, { VITEST: 'true' }, []],
  ['has STDLIB_PICTURE', PAINT, { STDLIB_PICTURE: '图 片.png' }, ['图 片.png']],
])('a program that %s gets no default picture', async ([, body, env, expected]) => {
  const { folder, status } = await run(body, { env });
  expect([status, picturesIn(folder)]).toEqual([0, expected]);
});

test.for([
  ['pauses', 'for (;;) StdDraw.pause(100000);'],
  ['waits for input', 'StdIn.readLine();'],
  ['polls the mouse', 'while (!StdDraw.isMousePressed());'],
])('the picture is refreshed while an endless program %s', async ([, wait]) => {
  const { folder } = start(`${PAINT} StdDraw.pause(300); StdDraw.clear(StdDraw.BLUE); ${wait}`);
  await vi.waitFor(() => expect(readPng(folder, 'Program.out.png').at(0, 0)).toBe(BLUE), 30_000);
});

test('an uncaught error still leaves the picture', async () => {
  const { folder, status } = await run(`${PAINT} StdDraw.circle(0, 0, -1);`);
  expect([status, readPng(folder, 'Program.out.png').at(0, 0)]).toEqual([1, RED]);
});

test('STDLIB_FRAMES ends an endless animation cleanly, on a virtual clock that takes no time', async () => {
  const body = `StdDraw.enableDoubleBuffering();
    for (let i = 1; ; i++) { StdDraw.clear(new Color(i, 0, 0)); console.log(i); StdDraw.show(); StdDraw.pause(3600000); }`;
  const result = await run(body, {
    env: { STDLIB_FRAMES: '3', STDLIB_CLOCK: 'virtual', STDLIB_PICTURE: 'last.png' },
  });
  expect(result).toMatchObject({ status: 0, stdout: '1\n2\n3\n', stderr: '' });
  expect(readPng(result.folder, 'last.png').at(0, 0)).toBe('030000ff');
});

test('a STDLIB_PICTURE that cannot be written fails the run and says why', async () => {
  const result = await run(PAINT, { env: { STDLIB_PICTURE: 'nowhere/p.png' } });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('its folder does not exist') });
});

test('a default picture that cannot be written costs one line', async () => {
  const folder = scratchFolder();
  mkdirSync(path.join(folder, 'Program.out.png'));
  expect(await run(PAINT, { folder })).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^.*it is a folder.\n$/),
  });
});

test('importing starts nothing and loads no native code', async () => {
  const { stdout, folder } = await run(`void StdDraw, StdAudio;
    const { sharedObjects, workers } = process.report.getReport();
    console.log(sharedObjects.filter((file) => file.endsWith('.node')), workers.length);`);
  expect([stdout, existsSync(path.join(folder, 'Program.out.png'))]).toEqual(['[] 0\n', false]);
});
