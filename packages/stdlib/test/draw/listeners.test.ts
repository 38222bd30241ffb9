import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { Draw, StdDraw } from '@course/stdlib';
import { expect, test } from 'vitest';
import { BLUE, RED, readPng, WHITE } from '../../../../test/support/pictures.js';
import { run, scratchFolder } from '../../../../test/support/programs.js';
import { LISTENER_PROGRAM, recordingsOf } from '../../../../test/support/recordings.js';

function runWithEvents(events, body, env = {}) {
  const folder = scratchFolder();
  writeFileSync(path.join(folder, 'events.json'), JSON.stringify(events));
  const start = 'const watch = new Stopwatch(); const time = () => Math.round(1000 * watch.elapsedTime());';
  return run(start + body, {
    folder,
    env: { STDLIB_EVENTS: 'events.json', STDLIB_CLOCK: 'virtual', ...env },
  });
}

const typed = (at, char, window) => ({ at, type: 'keyTyped', char, window });

test("a listener hears what Java's heard, after the program's last line", async () => {
  const { events, stdout } = recordingsOf('listener');
  const result = await runWithEvents(events, LISTENER_PROGRAM);
  expect(result).toMatchObject({ status: 0, stdout });
});

test('events and ticks come in order of time, during a pause and after the last line', async () => {
  const { stdout } = await runWithEvents(
    [typed(100, 'a'), typed(130, 'b'), typed(330, 'q')],
    `const draw = new Draw();
    draw.addListener({
      update: () => console.log(time(), 'tick'),
      keyTyped(char) { console.log(time(), char); if (char === 'q') draw.disableTimer(); },
    });
    draw.enableTimer(1); draw.enableTimer(10);
    console.log('before'); draw.pause(150); console.log(time(), 'after');`,
  );
  expect(stdout.split('\n')).toEqual([
    'before',
    '0 tick',
    '100 a',
    '100 tick',
    '130 b',
    '150 after',
    '200 tick',
    '300 tick',
    '330 q',
    '',
  ]);
});

test('a slow tick delays the next, with no catching up and no nesting', async () => {
  const { stdout } = await runWithEvents(
    [],
    `const draw = new Draw(); let ticks = 0;
    draw.addListener({ update() {
      console.log(time());
      if (++ticks === 1) draw.pause(350);
      if (ticks === 4) draw.disableTimer();
    } });
    draw.enableTimer(10);`,
  );
  expect(stdout).toBe('0\n350\n450\n550\n');
});

test('an error in a listener is printed and later events come, and one in update ends the timer', async () => {
  const result = await runWithEvents(
    [typed(10, 'a'), typed(20, 'b')],
    `const draw = new Draw();
    draw.addListener({ keyTyped(char) { console.log(char); draw.circle(0, 0, -1); }, update() { throw new Error('tick'); } });
    draw.enableTimer(1000);`,
  );
  expect(result).toMatchObject({ status: 0, stdout: 'a\nb\n' });
  expect(result.stderr.match(/^\w+: .{4}/gm)).toEqual([
    'Error: tick',
    ...Array(2).fill('IllegalArgumentException: Draw'),
  ]);
  expect(result.stderr).toMatch(/Draw.circle: radius must not be negative.*\n +at .*Program.mjs:3/);
});

test('the timer runs on the real clock too, while the program reads and after it ends', async () => {
  const { stdout, status } = await run(
    `const draw = new Draw(); let ticks = 0;
    draw.addListener({ update() { console.log(++ticks); if (ticks === 5) draw.disableTimer(); } });
    draw.enableTimer(100); StdIn.readAll(); console.log(ticks > 0);`,
  );
  expect([status, stdout.replace('true\n', ''), stdout.includes('true')]).toEqual([
    0,
    '1\n2\n3\n4\n5\n',
    true,
  ]);
});

test('each canvas has its own keys, and an event with no window goes to StdDraw once that is in use', async () => {
  const { stdout } = await runWithEvents(
    [
      typed(0, 'a'),
      typed(10, 'b', 2),
      typed(10, 'c', 1),
      typed(10, 'd'),
      typed(10, 'e', 0),
      typed(10, 'f', 9),
    ],
    `const [first, second] = [new Draw(), new Draw()];
    first.hasNextKeyTyped(); StdDraw.pause(10);
    for (const canvas of [StdDraw, first, second]) {
      let text = '';
      while (canvas.hasNextKeyTyped()) text += canvas.nextKeyTyped();
      console.log(text);
    }`,
  );
  expect(stdout).toBe('de\nac\nb\n');
});

test.for([
  ['goes on', '', 'on\n'],
  ['ends if it asked to', 'draw.setDefaultCloseOperation(3);', ''],
])("when a Draw's window is closed the program %s", async ([, choice, stdout]) => {
  const body = `const draw = new Draw(); ${choice} draw.addListener({}); draw.pause(20); console.log('on');`;
  expect(await runWithEvents([{ at: 10, type: 'close' }], body)).toMatchObject({ status: 0, stdout });
});

test('with no window, each Draw leaves a picture of its own', async () => {
  const { folder, stderr } = await run(
    'new Draw().clear(Draw.RED); new Draw().clear(Draw.BLUE); new Draw();',
  );
  expect(stderr.match(/Program\S+/g)).toEqual(['Program.out.png', 'Program.out-2.png']);
  expect(['Program.out.png', 'Program.out-2.png'].map((name) => readPng(folder, name).at(0, 0))).toEqual([
    RED,
    BLUE,
  ]);
});

test('picture() draws a Picture as it is at each call', async () => {
  const { folder } = await run(
    `const picture = new Picture(2, 2); StdDraw.setCanvasSize(20, 20);
    const paint = (color) => { for (let i = 0; i < 4; i++) picture.set(i % 2, i >> 1, color); };
    paint(Color.RED); StdDraw.picture(0.25, 0.5, picture, 0.5, 1);
    paint(Color.BLUE); StdDraw.picture(0.75, 0.5, picture); StdDraw.save('out.png');`,
  );
  const { at } = readPng(folder, 'out.png');
  expect([at(19, 0), at(28, 18), at(31, 21), at(32, 21)]).toEqual([RED, BLUE, BLUE, WHITE]);
});

test.for([
  [(draw) => draw.addListener(() => {}), /Draw.addListener: listener must be an object.*mousePressed/],
  [
    (draw) => draw.addListener({ mousePressed: true }),
    /listener.mousePressed must be a method, but it is true/,
  ],
  [(draw) => draw.enableTimer(0.5), /Draw.enableTimer: callsPerSecond must be a whole number/],
  [(draw) => draw.square(0, 0, 1, 1), /Draw.square takes \(x, y, halfLength\)/],
  [() => new Draw(512, 512), /new Draw: title must be a string, but it is 512/],
])('a mistake with a Draw is explained: %#', ([mistake, message]) => {
  expect(() => mistake(new Draw())).toThrow(message);
});

test("StdDraw has a Draw's methods and colours, less those that Java keeps for Draw", () => {
  const lacks = Object.getOwnPropertyNames(Draw.prototype).filter((name) => !(name in StdDraw));
  expect(lacks.sort().join(' ')).toBe(
    'addListener disableTimer enableTimer setDefaultCloseOperation setLocationOnScreen xorOff xorOn',
  );
  expect(StdDraw.BOOK_RED).toBe(Draw.BOOK_RED);
});
