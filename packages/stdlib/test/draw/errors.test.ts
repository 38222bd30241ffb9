import { Color, Font, IllegalArgumentException, Picture, StdDraw } from '@course/stdlib';
import { expect, test } from 'vitest';
import { run, scratchFolder } from '../../../../test/support/programs.js';

test.for([
  [() => StdDraw.circle(0.5, 0.5, -1), 'StdDraw.circle: radius must not be negative, but it is -1.'],
  [() => StdDraw.circle(0.5, 0.5), 'radius must be a number, but it is missing'],
  [() => StdDraw.line(0, '1', 1, 1), 'y0 must be a number, but it is the string "1". Convert it with'],
  [() => StdDraw.point(0 / 0, 1), 'x must be a finite number, but it is NaN'],
  [() => StdDraw.square(0, 0, 1, 2), 'StdDraw.square takes (x, y, halfLength), but it was given 4 arguments'],
  [() => StdDraw.pause(1000 / 60), /milliseconds must be a whole number.*Math\.trunc/],
  [() => StdDraw.setPenColor('red'), 'color must be a Color, but it is the string "red"'],
  [() => StdDraw.setPenColor(StdDraw.Red), 'color must be a Color, but it is missing'],
  [() => StdDraw.setPenColor(0, 300, 0), 'green must be from 0 to 255, but it is 300'],
  [() => StdDraw.setPenColor(0, 0), 'takes (color) or (red, green, blue)'],
  [() => StdDraw.setCanvasSize(400), 'height must be a number, but it is missing'],
  [() => StdDraw.setCanvasSize(100_000, 5), 'width must be from 1 to 10000'],
  [() => StdDraw.setCanvasSize(9000, 9000), 'width × height must be at most 25000000'],
  [() => StdDraw.text(0, 0, 42), 'text must be a string, but it is 42. Convert it with String(x).'],
  [() => StdDraw.polygon([0, 1], [0, undefined]), 'y[1] must be a number'],
  [() => StdDraw.setFont('Serif'), 'font must be a Font'],
  [() => StdDraw.setFont(new Font('Serif', 0, 1e6)), 'size must be at most 10000'],
  [() => StdDraw.isKeyPressed('a'), 'KeyEvent.VK_A'],
  [() => StdDraw.save('picture.webp'), 'must end in .png, .jpg, .jpeg, .gif, .bmp, .tif or .tiff'],
  [() => new Color(127.5, 0, 0), /red must be a whole number.*Math\.trunc/],
  [() => new Color(0.5, 0.5, 0.5), /red must be a whole number from 0 to 255.*Color\.fromFloats/],
  [() => new Color(1, 0, 0, 0.5), /alpha must be a whole number.*Color\.fromFloats/],
  [() => new Color(0, 256, 0), 'green must be from 0 to 255'],
  [() => Color.fromFloats(0.5, -0.5, 0), 'green must be from 0 to 1'],
  [() => new Color(1, 2), 'was given 2 arguments'],
  [() => new Picture(20_000, 20_000), 'width × height must be at most 100000000'],
  [() => new Picture(2, 2).get(0.5, 0), /col must be a whole number/],
])('explains mistake %#: $1', ([mistake, message]) => {
  expect(mistake).toThrow(IllegalArgumentException);
  expect(mistake).toThrow(message);
});

test.for(['Program.ts', 'Program.mts', 'Program.mjs'])(
  "reports an uncaught error from the student's own line in %s",
  async (name) => {
    const { status, stderr } = await run('function draw() {\n  StdDraw.circle(0, 0, -1);\n}\ndraw();', {
      name,
    });
    const [message, top] = stderr.split('\n');
    expect(status).toBe(1);
    expect(message).toBe(
      'IllegalArgumentException: StdDraw.circle: radius must not be negative, but it is -1.',
    );
    expect(top).toMatch(new RegExp(`at draw .*${name}:3:`));
    expect(stderr).not.toContain('dist');
  },
);

test("leaves an uncaught error to the program's own handler", async () => {
  const result = await run(
    "process.on('uncaughtException', () => console.log('handled')); StdDraw.pause(-1);",
  );
  expect(result).toMatchObject({ status: 0, stdout: 'handled\n', stderr: '' });
});

test('lists where it looked for a missing image', async () => {
  const elsewhere = scratchFolder();
  const { stderr, folder } = await run(
    `process.chdir(${JSON.stringify(elsewhere)}); StdDraw.picture(0, 0, 'ship.png');`,
  );
  expect(stderr).toContain(
    `there is no file "ship.png". We looked for:\n  ${elsewhere}/ship.png\n  ${folder}/ship.png\n`,
  );
});

test('suggests a file whose name is nearly right', async () => {
  const { stderr } = await run("new Picture(1, 1).save('cat.png'); new Picture('Cat');");
  expect(stderr).toContain('\nDid you mean "cat.png"?\n');
});

test.for([
  ['ends', '', 1],
  [
    'keeps pausing',
    "for (let i = 0; i < 200; i++) StdDraw.pause(20); process.kill(process.pid, 'SIGKILL');",
    1,
  ],
  ['shows after all', 'StdDraw.pause(20); StdDraw.show();', 0],
  ['fails', "throw new Error('oops');", 0],
])(
  'a program that draws unseen and then %s is reminded of show() only if it forgot',
  async ([, then, times]) => {
    const body = `StdDraw.enableDoubleBuffering(); StdDraw.circle(0.5, 0.5, 0.2); ${then}`;
    const { stderr } = await run(body, { env: { STDLIB_CLOCK: 'virtual' } });
    expect(stderr.match(/Nothing has been shown.*StdDraw\.show/g) ?? []).toHaveLength(times);
  },
);
