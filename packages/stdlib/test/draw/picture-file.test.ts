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

test.for([
  ['draws for ever', 'for (;;) StdDraw.point(Math.random(), 0.5);'],
  ['shows for ever', 'StdDraw.enableDoubleBuffering(); for (;;) StdDraw.show();'],
  ['then loops without the library', 'for (;;);'],
])('a program that never pauses and %s leaves its picture, and says so', async ([, loop]) => {
  const program = start(PAINT + loop);
  await vi.waitFor(
    () => expect(program.stderr).toBe('No window. The picture is in Program.out.png\n'),
    30_000,
  );
  program.child.kill('SIGINT');
  expect(await program.ended).toMatchObject({ signal: 'SIGINT' });
  expect(readPng(program.folder, 'Program.out.png').at(0, 0)).toBe(RED);
});

test.for([
  ['StdDraw.filledCircle(200, 200, 50); StdDraw.text(100, 50, "Hi");', true],
  ['StdDraw.clear(); StdDraw.line(2, 2, 9, 9); StdDraw.polygon([-1, -2, -3], [0, 1, 0]);', true],
  ['StdDraw.filledCircle(200, 200, 50); StdDraw.point(1, 1);', false],
  ['StdDraw.line(-5, 0.5, 5, 0.5);', false],
  ['StdDraw.textLeft(-0.1, 0.5, "reaches the canvas");', false],
])('%s gets a hint about the scale: %s', async ([body, hasHint]) => {
  const { stderr } = await run(body, { env: { VITEST: 'true' } });
  const hint = /^All that was drawn is off the canvas, where x runs from 0 to 1 .*StdDraw.setXscale.*\n$/;
  expect(stderr).toMatch(hasHint ? hint : /^$/);
});

test('a program that exits before its address can be opened gets a file instead', async () => {
  const { stderr, folder } = await run(`${PAINT} process.exit(0);`, { env: { STDLIB_WINDOW: 'link' } });
  expect(stderr).toBe(
    'No window: the program ended before its address was opened. The picture is in Program.out.png\n',
  );
  expect(readPng(folder, 'Program.out.png').at(0, 0)).toBe(RED);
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
