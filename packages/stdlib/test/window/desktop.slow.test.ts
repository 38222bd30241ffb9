// STDLIB_WINDOW=auto, on a virtual X display.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { need } from '../../../../test/support/needs.js';
import { RED, readPng } from '../../../../test/support/pictures.js';
import { run, scratchFolder } from '../../../../test/support/programs.js';
import {
  expectNothingLeft,
  findWindows,
  NO_DISPLAY,
  processesUsing,
  startOnDesktop,
  xdotool,
} from './desktop.js';
import { eventually } from './pages.js';

const PAINT = 'StdDraw.setCanvasSize(640, 300); StdDraw.clear(StdDraw.RED);';

const needLinux = (context) => need(context, process.platform === 'linux', 'Linux');
const findWindow = () => findWindows('Program')[0];

test('a window opens by itself at the size of the canvas, takes a click, and closing it ends the program', async (context) => {
  const { program, temporary } = await startOnDesktop(
    context,
    `${PAINT}
    while (!StdDraw.isMousePressed()); console.log(Math.round(640 * StdDraw.mouseX())); for (;;);`,
  );
  const window = await eventually(findWindow);
  await eventually(() => expect(xdotool('getwindowgeometry', window)).toMatch(/Geometry: 6[45]\dx3[4-8]\d/));
  await eventually(() => {
    xdotool('mousemove', '--window', window, '320', '200', 'mousedown', '1', 'sleep', '0.1', 'mouseup', '1');
    expect(program.stdout).toMatch(/^3[12]\d\n$/);
  });
  xdotool('windowfocus', window, 'key', 'ctrl+w');
  expect(await program.ended).toMatchObject({ status: 0, stderr: '' });
  await expectNothingLeft(temporary);
});

test.for([
  ['Ctrl-C', '', 'SIGINT', { signal: 'SIGINT' }],
  ['a kill', '', 'SIGKILL', { signal: 'SIGKILL' }],
  ['process.exit', 'process.exit(3);', undefined, { status: 3 }],
  ['StdDraw.close', 'StdDraw.close();', undefined, { status: 0 }],
])('%s leaves no window, process or temporary folder', async ([, ending, signal, expected], context) => {
  const { program, temporary } = await startOnDesktop(context, `${PAINT} StdIn.readLine(); ${ending}`);
  await eventually(findWindow);
  expect(processesUsing(temporary).length).toBeGreaterThan(2);
  if (signal) program.child.kill(signal);
  else program.child.stdin.write('\n');
  expect(await program.ended).toMatchObject(expected);
  await expectNothingLeft(temporary);
  expect(findWindow).toThrow();
});

test('all windows share one browser, which goes when the last is hidden', async (context) => {
  const { program, temporary } = await startOnDesktop(
    context,
    `const pictures = Array.from({ length: 3 }, () => new Picture(200, 100));
    for (const picture of pictures) picture.show();
    StdIn.readLine(); pictures[0].hide();
    StdIn.readLine(); pictures[1].hide(); pictures[2].hide();
    StdIn.readLine(); pictures[0].show(); StdIn.readLine(); pictures[0].hide();`,
  );
  const next = () => program.child.stdin.write('\n');
  const browsers = () =>
    processesUsing(temporary).filter((pid) =>
      /^\S*chrom(?!.*--type=).*--app=/s.test(readFileSync(`/proc/${pid}/cmdline`, 'latin1')),
    );
  const expectWindows = (count) =>
    eventually(() =>
      expect([findWindows('Program 200-by-100').length, browsers().length]).toEqual([count, 1]),
    );
  await expectWindows(3);
  next();
  await expectWindows(2);
  next();
  await eventually(() => expect(processesUsing(temporary)).toEqual([String(program.child.pid)]));
  next();
  await expectWindows(1);
  next();
  expect(await program.ended).toMatchObject({ status: 0, stderr: '' });
  await expectNothingLeft(temporary);
});

test('a browser that is killed ends the program, as closing its window does', async (context) => {
  const { program, temporary } = await startOnDesktop(context, `${PAINT} for (;;) StdDraw.pause(20);`);
  process.kill(Number(xdotool('getwindowpid', await eventually(findWindow))), 'SIGKILL');
  expect(await program.ended).toMatchObject({ status: 0 });
  await expectNothingLeft(temporary);
});

test.for([
  ['there is no display', {}],
  ['this is continuous integration', { DISPLAY: ':77', CI: 'true' }],
  ['no browser could be started', { DISPLAY: ':77' }],
  ['no browser could be started', { DISPLAY: ':77' }, 'exit 1'],
  ['the browser was started but never connected', { DISPLAY: ':77' }, 'exec /bin/sleep 100'],
])('when %s, one line says so and the picture goes to a file', async ([reason, env, script], context) => {
  needLinux(context);
  const folder = scratchFolder();
  if (script) writeFileSync(path.join(folder, 'chromium'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const { status, stderr } = await run(PAINT, {
    folder,
    env: { ...NO_DISPLAY, PATH: folder, BROWSER: '', ...env },
  });
  expect(stderr).toMatch(new RegExp(`^No window: ${reason}.*The picture is in Program.out.png\n$`));
  expect([status, readPng(folder, 'Program.out.png').at(0, 0)]).toEqual([0, RED]);
});
