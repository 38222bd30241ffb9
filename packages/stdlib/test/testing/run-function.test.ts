import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import {
  BinaryStdIn,
  BinaryStdOut,
  Color,
  Draw,
  GrayscalePicture,
  IllegalArgumentException,
  IllegalStateException,
  In,
  KeyEvent,
  NoSuchElementException,
  Out,
  Picture,
  StdAudio,
  StdAudioStereo,
  StdDraw,
  StdIn,
  StdOut,
  StdPicture,
  StdRandom,
  Stopwatch,
} from '@course/stdlib';
import { runFunction } from '@course/stdlib/testing';
import { expect, test, vi } from 'vitest';
import { RECORDINGS, run, scratchFolder } from '../../../../test/support/programs.js';

test('gives a function its input, and returns its value and all that it printed, in order', () => {
  const result = runFunction(
    () => {
      StdOut.printf('%d%n', StdIn.readInt());
      console.log('é', [1]);
      process.stdout.write('raw ');
      new Out().print(new In().readString());
      console.error('oh');
      return StdIn.readDouble();
    },
    { input: '7 π 0.5 unread' },
  );
  expect(result).toMatchObject({ value: 0.5, stdout: '7\né [ 1 ]\nraw π', stderr: 'oh\n', status: 0 });
  expect([result.picture, result.sound, result.frames]).toEqual([undefined, undefined, []]);
  expect(() => runFunction(StdIn.readString), 'the next run has no input').toThrow(NoSuchElementException);
});

test('reads and writes bits, and flushes the last of them', () => {
  function invert() {
    while (!BinaryStdIn.isEmpty()) BinaryStdOut.write(!BinaryStdIn.readBoolean());
    console.log('x');
    BinaryStdOut.write(true);
  }
  for (let i = 0; i < 2; i++)
    expect([...runFunction(invert, { input: Uint8Array.of(0, 0x7e) }).stdoutBytes]).toEqual([
      255, 0x81, 120, 10, 128,
    ]);
});

test("seeds each run with Java's numbers, and leaves the test's own generator and globals alone", () => {
  const globals = () => [Math.random, console.log, process.exit, process.stdout.write, setTimeout];
  const before = globals();
  StdRandom.setSeed(42);
  const draws = () => runFunction(() => [Math.random(), StdRandom.uniformDouble()], { seed: 42 }).value;
  expect([draws(), draws()]).toEqual(Array(2).fill([0.7275636800328681, 0.6832234717598454]));
  expect(() => runFunction(() => StdDraw.circle(0, 0, -1))).toThrow(IllegalArgumentException);
  expect(StdRandom.uniformDouble()).toBe(0.7275636800328681);
  expect(globals()).toEqual(before);
});

test('each run has a fresh canvas, pen and clock, and the test keeps its own', () => {
  StdDraw.setPenColor(Color.GREEN);
  const red = runFunction(() => {
    StdDraw.setCanvasSize(10, 5);
    StdDraw.setPenColor(Color.RED);
    StdDraw.filledSquare(0, 0, 9);
    StdDraw.enableDoubleBuffering();
    StdDraw.pause(60_000);
  });
  const dot = runFunction(() => StdDraw.filledCircle(0.5, 0.5, 0.1));
  expect([red.picture.width(), red.picture.get(0, 0), red.time]).toEqual([20, Color.RED, 60_000]);
  expect([dot.picture.get(0, 0), dot.picture.get(512, 512), dot.time]).toEqual([Color.WHITE, Color.BLACK, 0]);
  expect(StdDraw.getPenColor()).toEqual(Color.GREEN);
});

test('an image is drawn in one run after another', () => {
  const draw = () => {
    StdDraw.setCanvasSize(20, 20);
    StdDraw.picture(0.5, 0.5, path.join(RECORDINGS, 'inputs/sprite.jpg'), 1, 1);
  };
  const [first, second] = [runFunction(draw), runFunction(draw)];
  expect(first.picture.get(10, 10)).not.toEqual(Color.WHITE);
  expect(second.png).toEqual(first.png);
});

test('returns every window: Draws and shown pictures of each class', () => {
  function showAll() {
    for (const color of [Color.RED, Color.BLUE]) {
      const draw = new Draw();
      draw.setCanvasSize(4, 4);
      draw.clear(color);
    }
    new Picture(3, 1).show();
    new GrayscalePicture(5, 1).show();
    StdPicture.init(7, 1);
    StdPicture.show();
  }
  runFunction(showAll);
  const { windows } = runFunction(showAll);
  expect(
    windows.map(({ kind, number, picture }) => [kind, number, picture.width(), picture.get(0, 0)]),
  ).toEqual([
    ['Draw', 1, 8, Color.RED],
    ['Draw', 2, 8, Color.BLUE],
    ['Picture', 1, 3, StdDraw.TRANSPARENT],
    ['Picture', 2, 5, Color.BLACK],
    ['Picture', 3, 7, StdDraw.TRANSPARENT],
  ]);
});

test('returns the sound by channel, with background sound to its end', () => {
  const { sound, soundLeft, soundRight } = runFunction(() => {
    StdAudioStereo.play([0.5, 0], [0, -0.25]);
    StdAudio.play([0.125]);
  });
  expect([soundLeft, soundRight, sound]).toEqual([
    [0.625, 0],
    [0.125, -0.25],
    [0.375, -0.125],
  ]);
  const file = path.join(RECORDINGS, 'inputs/mono16.wav');
  expect(runFunction(() => StdAudio.playInBackground(file)).sound).toEqual(StdAudio.read(file));
});

test('each run has its own edition', () => {
  const greens = ['2025', 'classic', '2016', '2020', undefined].map(
    (edition) => runFunction(() => StdDraw.GREEN.getGreen(), { edition }).value,
  );
  expect(greens).toEqual([128, 255, 255, 255, 128]);
});

test('plays events, to a loop and to a listener that outlives the function', () => {
  const events = [{ at: 100, press: 'LEFT' }];
  const waited = runFunction(
    () => {
      while (!StdDraw.isKeyPressed(KeyEvent.VK_LEFT)) StdDraw.pause(30);
    },
    { events },
  );
  expect(waited.time).toBe(120);
  const heard = runFunction(
    () => {
      const draw = new Draw();
      draw.addListener({ keyReleased: StdOut.print, update: () => StdOut.print('.') });
      draw.enableTimer(15);
    },
    { events },
  );
  expect(heard.stdout).toMatch(/^\.{3,4}37\.?$/);
});

test('a drag reaches its end before the button comes up', () => {
  const heard = [];
  const listener = {
    mouseDragged: (x, y) => heard.push(['dragged', x, y]),
    mouseReleased: (x, y) => heard.push(['released', x, y]),
  };
  runFunction(() => new Draw().addListener(listener), {
    events: [{ at: 0, drag: [0.1, 0.1], to: [0.25, 0.5] }],
  });
  expect(heard.slice(-2)).toEqual([
    ['dragged', 0.25, 0.5],
    ['released', 0.25, 0.5],
  ]);
});

test('process.exit and the frames option end only the function, even through a catch', () => {
  const exited = runFunction(() => {
    try {
      StdOut.print('before');
      process.exit(3);
    } catch {
      StdOut.print('after');
    }
  });
  expect(exited).toMatchObject({ stdout: 'before', status: 3, value: undefined });
  const animated = runFunction(
    () => {
      StdDraw.setCanvasSize(5, 5);
      for (;;) StdDraw.show(20);
    },
    { frames: 3 },
  );
  expect([animated.status, animated.frames.map(({ time }) => time)]).toEqual([0, [0, 20, 40]]);
});

test('an endless loop and endless output are errors, and the next run is sound', () => {
  expect(() =>
    runFunction(
      () => {
        for (;;);
      },
      { timeout: 100 },
    ),
  ).toThrow('still running after 100 ms');
  for (const print of [StdOut.println, (text) => console.log(text)]) {
    const chatter = () => {
      for (;;) print('again');
    };
    expect(() => runFunction(chatter, { maxOutput: 5000 })).toThrow('printed more than 5000 bytes');
  }
  expect(runFunction(() => StdOut.print('fine')).stdout).toBe('fine');
});

test('an async function runs on the virtual clock, alone, and its timers end with it', async () => {
  const tick = vi.fn();
  const running = runFunction(
    async () => {
      const stopwatch = new Stopwatch();
      setInterval(tick, 25_000);
      await new Promise((resolve) => setTimeout(resolve, 60_000));
      return [StdIn.readInt(), stopwatch.elapsedTime()];
    },
    { input: '5' },
  );
  expect(() => runFunction(() => {})).toThrow(IllegalStateException);
  expect((await running).value).toEqual([5, 60]);
  expect(tick).toHaveBeenCalledTimes(2);
  await expect(runFunction(() => new Promise(() => {}), { timeout: 50 })).rejects.toThrow('still running');
  await expect(runFunction(async () => StdIn.readInt())).rejects.toThrow(NoSuchElementException);
});

test("what happens in an async function's timer ends the run, and not the test", async () => {
  const game = (tick) => () => new Promise(() => setInterval(tick, 20));
  const { frames, status } = await runFunction(
    game(() => StdDraw.show()),
    { frames: 2 },
  );
  expect([status, frames.map(({ time }) => time)]).toEqual([0, [20, 40]]);
  await expect(runFunction(game(() => StdIn.readInt()))).rejects.toThrow(NoSuchElementException);
});

test('bad arguments are refused', () => {
  expect(() => runFunction(5)).toThrow('runFunction(() => f(1, 2))');
  expect(() => runFunction(() => {}, { args: [] })).toThrow('"args" is not one of its options');
  expect(() => runFunction(() => {}, { events: [{ at: 0 }] })).toThrow(/^runFunction: an event has/);
});

test('outside runFunction, a test that reads input is told what to do, but a program that it starts reads', async () => {
  for (const read of [StdIn.readInt, BinaryStdIn.readByte]) expect(read).toThrow('runFunction(() =>');
  const started = await run('StdOut.print(StdIn.readInt())', {
    input: '4',
    env: { VITEST: 'true', NODE_TEST_CONTEXT: 'child' },
  });
  expect(started.stdout).toBe('4');
});

test("so is a test under Node's own runner", async () => {
  const { stdout } = await run("import { test } from 'node:test'; test('reads', () => StdIn.readInt());", {
    nodeFlags: ['--test'],
  });
  expect(stdout).toContain('a test has no keyboard');
});

test('many runs in a row leave no files, descriptors, listeners or pixels behind', async () => {
  const folder = scratchFolder();
  const { stdout, stderr } = await run(
    `import fs from 'node:fs';
    import { runFunction } from '@course/stdlib/testing';
    const once = () => runFunction(() => { StdDraw.enableDoubleBuffering(); StdDraw.show(); StdAudio.play(0.5); });
    const measure = () => [fs.openSync('Program.mjs'), process.listenerCount('exit'), process.memoryUsage.rss() >> 20];
    for (let i = 0; i < 10; i++) once();
    const before = measure();
    for (let i = 0; i < 30; i++) once();
    console.log(JSON.stringify(measure().map((value, i) => value - before[i])));`,
    { folder, env: { TMPDIR: folder } },
  );
  expect(stderr).toBe('');
  const [descriptors, listeners, megabytes] = JSON.parse(stdout);
  expect(descriptors).toBeLessThan(5);
  expect(listeners).toBe(0);
  expect(megabytes, 'two canvases kept for each would be 240').toBeLessThan(120);
  expect(readdirSync(folder).sort()).toEqual(['Program.mjs', 'node_modules']);
});

test("where Java's lines end in CRLF, both runners still give LF", async () => {
  const folder = scratchFolder();
  const asOnWindows = `const { platform } = process;
    Object.defineProperty(process, 'platform', { value: 'win32' });
    await import('@course/stdlib');
    Object.defineProperty(process, 'platform', { value: platform });`;
  const print = "StdOut.println(); StdOut.printf('%n')";
  writeFileSync(path.join(folder, 'windows.mjs'), asOnWindows);
  writeFileSync(path.join(folder, 'Print.mjs'), `import { StdOut } from '@course/stdlib'; ${print}`);
  const { stdout } = await run(
    `import { runFunction, runProgram } from '@course/stdlib/testing';
    const print = () => { ${print} };
    print();
    const results = [runFunction(print), await runProgram('Print.mjs', { cwd: '.', env: { NODE_OPTIONS: '--import ' + import.meta.resolve('./windows.mjs') } })];
    print();
    StdOut.print(results.map(({ stdout }) => '|' + stdout).join(''));`,
    { folder, nodeFlags: ['--import', './windows.mjs'] },
  );
  expect(stdout).toBe('\r\n\r\n\r\n\r\n|\n\n|\n\n');
});
