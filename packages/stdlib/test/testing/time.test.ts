import { Color, StdDraw, Stopwatch } from '@course/stdlib';
import { runFunction, runProgram } from '@course/stdlib/testing';
import { expect, test } from 'vitest';
import { readGif } from '../../../../test/support/pictures.js';
import { run, scratchFolder, writeProgram } from '../../../../test/support/programs.js';

const submit = (body, options) => runProgram(writeProgram(scratchFolder(), body, 'Program.mts'), options);
const timesOf = (frames) => frames.map(({ time, duration }) => [time, duration]);

test('a program gives its frames, with their times and, if asked, their pictures', async () => {
  const body = `StdDraw.setCanvasSize(4, 4); StdDraw.clear(); StdDraw.enableDoubleBuffering();
    for (let red = 0; red < 200; red++) { StdDraw.clear(new Color(red, 0, 0)); StdDraw.show(); StdDraw.pause(50); }`;
  const [plain, pictured] = await Promise.all([submit(body), submit(body, { framePictures: true })]);
  expect(timesOf(plain.frames)).toEqual(Array.from({ length: 200 }, (_, i) => [50 * i, 50]));
  expect([plain.time, plain.frames[0].picture, plain.frames[199].picture.get(0, 0).getRed()]).toEqual([
    10_000,
    undefined,
    199,
  ]);
  expect(pictured.frames.map(({ picture }) => picture.get(0, 0).getRed())).toEqual([...Array(200).keys()]);
});

test('with no buffering, the strokes between two waits are one frame', () => {
  const { frames } = runFunction(
    () => {
      StdDraw.setCanvasSize(4, 4);
      for (const color of [Color.RED, Color.BLUE]) {
        StdDraw.clear();
        StdDraw.clear(color);
        StdDraw.pause(30);
      }
      StdDraw.clear();
    },
    { framePictures: true },
  );
  expect(timesOf(frames)).toEqual([
    [0, 30],
    [30, 30],
    [60, 0],
  ]);
  expect(frames.map(({ picture }) => picture.get(0, 0))).toEqual([Color.RED, Color.BLUE, Color.WHITE]);
});

test('a program that is stopped still gives its frames', async () => {
  const body = "StdDraw.show(40); StdDraw.show(60); for (;;) StdOut.print('x'.repeat(999));";
  expect(timesOf((await submit(body, { maxOutput: 9999 })).frames)).toEqual([
    [0, 40],
    [40, 60],
  ]);
});

test('a setInterval game hears scripted keys as a pause loop does', async () => {
  const { stdout, frames } = await submit(
    `let [x, frames] = [0.1, 0];
    const timer = setInterval(() => {
      if (StdDraw.isKeyPressed(KeyEvent.VK_RIGHT)) x += 0.01;
      StdDraw.show();
      if (++frames < 50) return;
      clearInterval(timer);
      StdOut.printf('%.2f%n', x);
    }, 20);`,
    { events: [{ at: 200, press: 'RIGHT', hold: 400 }] },
  );
  expect([stdout, frames.length, frames.at(-1).time]).toEqual(['0.30\n', 50, 1000]);
});

test('timers, listeners and promised waits take their turns in order of time, and no real time', async () => {
  const { stdout, stderr } = await submit(
    `import { setTimeout as wait } from 'node:timers/promises';
    const stopwatch = new Stopwatch();
    const say = (what) => StdOut.print(what + '@' + stopwatch.elapsedTime() + ' ');
    new Draw().addListener({ keyTyped: say });
    setInterval(say, 400_000, 'idle').unref();
    clearTimeout(Number(setTimeout(say, 5, 'cleared')));
    const late = setTimeout(say, 200_000, 'refreshed');
    setTimeout(() => late.refresh(), 100_000);
    setTimeout(say, 10, 'after the pause');
    StdDraw.pause(1000);
    await wait(500_000);
    say('awaited');`,
    { events: [{ at: 350_000, type: 'k', window: 1 }] },
  );
  expect([stdout, stderr]).toEqual(['after the pause@1 refreshed@300 k@350 idle@400 awaited@501 ', '']);
});

test('a timeout that guards real work does not go off early', async () => {
  const { stdout } = await submit(`import { readFile } from 'node:fs';
    const guard = setTimeout(() => console.log('too late'), 600_000);
    readFile(process.execPath, () => { clearTimeout(guard); console.log('done'); });`);
  expect(stdout).toBe('done\n');
});

test.for(['virtual', 'real'])('a setInterval game is recorded on the %s clock', async (clock) => {
  const { folder } = await run(
    `StdDraw.setCanvasSize(4, 4);
    const colors = [Color.BLUE, Color.RED, Color.BLACK];
    StdDraw.clear(colors.pop());
    const timer = setInterval(() => (colors.length ? StdDraw.clear(colors.pop()) : clearInterval(timer)), 300);`,
    { env: { STDLIB_CLOCK: clock, STDLIB_PICTURE: 'game.gif' } },
  );
  const gif = readGif(folder, 'game.gif');
  expect(gif.map(({ at }) => at(0, 0))).toEqual(['000000ff', 'ff0000ff', '0000ffff']);
  if (clock === 'virtual') expect(gif.map(({ delay }) => delay)).toEqual([300, 300, 300]);
});

test('a spin on a Stopwatch ends, the same way each time', () => {
  const { value, time } = runFunction(() => {
    let turns = 0;
    for (const stopwatch = new Stopwatch(); stopwatch.elapsedTime() < 5; ) turns++;
    return turns;
  });
  expect([value, time]).toEqual([5099, 5000]);
});

test("work takes no time, unless stopwatch is 'real'", async () => {
  const body = `const stopwatch = new Stopwatch();
    for (const start = performance.now(); performance.now() < start + 50; );
    StdDraw.pause(100_000);
    StdOut.print(stopwatch.elapsedTime());`;
  const [repeatable, real] = await Promise.all([submit(body), submit(body, { stopwatch: 'real' })]);
  expect(repeatable.stdout).toBe('100');
  expect(Number(real.stdout)).toBeGreaterThanOrEqual(100.049);
  expect(real.time).toBe(100_000);
});
