import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { BLUE, RED, readGif, WHITE } from '../../../../test/support/pictures.js';
import { run, start } from '../../../../test/support/programs.js';

const env = { STDLIB_PICTURE: 'movie.gif', STDLIB_CLOCK: 'virtual' };
const SMALL = 'StdDraw.setCanvasSize(40, 40);';
const sum = (frames) => frames.reduce((total, { delay }) => total + delay, 0);

async function record(body) {
  const { folder, stderr } = await run(SMALL + body, { env });
  expect(stderr).toBe('');
  return readGif(folder, 'movie.gif');
}

test('a GIF has each shown frame, with its timing and its exact colours', async () => {
  const frames = await record(`StdDraw.enableDoubleBuffering();
    for (const [x, ms] of [[0.2, 1000], [0.5, 50], [0.5, 50], [0.8, 250]]) {
      StdDraw.clear(StdDraw.BLUE); StdDraw.setPenColor(StdDraw.RED); StdDraw.filledCircle(x, 0.5, 0.1);
      StdDraw.show(); StdDraw.pause(ms);
    }`);
  expect(frames.map(({ delay }) => delay)).toEqual([1000, 50, 50, 250]);
  expect(frames.map((frame) => [16, 40, 64].map((x) => frame.at(x, 40)))).toEqual([
    [RED, BLUE, BLUE],
    [BLUE, RED, BLUE],
    [BLUE, RED, BLUE],
    [BLUE, BLUE, RED],
  ]);
});

test('frames too short for a GIF are dropped, and the whole keeps its length', async () => {
  const frames =
    await record(`for (let i = 0; i < 100; i++) { StdDraw.clear(new Color(i, 0, 0)); StdDraw.pause(7); }
    StdDraw.clear(StdDraw.BLUE); StdDraw.pause(1000);`);
  expect(Math.min(...frames.map(({ delay }) => delay))).toBe(20);
  expect([sum(frames), frames.at(-1).at(0, 0)]).toEqual([1700, BLUE]);
});

test('a GIF starts with the program, and is as large as the largest canvas', async () => {
  const frames = await record(`StdDraw.pause(100); StdDraw.clear(StdDraw.RED); StdDraw.pause(100);
    StdDraw.setCanvasSize(60, 20); StdDraw.clear(StdDraw.BLUE); StdDraw.pause(100);`);
  expect(frames.map((frame) => [frame.delay, frame.at(0, 0)])).toEqual([
    [100, WHITE],
    [100, RED],
    [100, BLUE],
  ]);
  expect(frames[2]).toMatchObject({ width: 120, height: 80 });
  expect([frames[2].at(119, 0), frames[2].at(0, 79)]).toEqual([BLUE, WHITE]);
});

test('a frame of many colours stays close to them, and two runs give the same bytes', async () => {
  const body = `${SMALL} for (let x = 0; x < 40; x++) for (let y = 0; y < 40; y++) {
    StdDraw.setPenColor(6 * x, 6 * y, 90); StdDraw.filledSquare((x + 0.5) / 40, (y + 0.5) / 40, 0.6 / 40); }`;
  const [first, second] = await Promise.all([run(body, { env }), run(body, { env })]);
  expect(readFileSync(`${first.folder}/movie.gif`)).toEqual(readFileSync(`${second.folder}/movie.gif`));
  const [red, green] = Buffer.from(readGif(first.folder, 'movie.gif')[0].at(61, 59), 'hex');
  expect(Math.hypot(red - 180, green - 60)).toBeLessThan(16);
});

test('the GIF is streamed: it is whole while the program still runs', async () => {
  const body = `${SMALL} StdDraw.clear(StdDraw.RED); StdDraw.pause(50); StdDraw.clear(StdDraw.BLUE); StdDraw.pause(100000);`;
  const { folder } = start(body, { env: { STDLIB_PICTURE: 'movie.gif' } });
  await vi.waitFor(
    () => expect(readGif(folder, 'movie.gif').map((frame) => frame.at(0, 0))).toEqual([RED, BLUE]),
    30_000,
  );
});
