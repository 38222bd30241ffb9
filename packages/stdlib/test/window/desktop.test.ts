// STDLIB_WINDOW=auto, on a virtual X display.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { need, needChromium, needProgram } from '../../../../test/support/needs.js';
import { RED, readPng } from '../../../../test/support/pictures.js';
import { run, scratchFolder, start } from '../../../../test/support/programs.js';
import { eventually } from './pages.js';

const NO_DISPLAY = { STDLIB_WINDOW: 'auto', DISPLAY: '', WAYLAND_DISPLAY: '', WSL_DISTRO_NAME: '' };
const PAINT = 'StdDraw.setCanvasSize(640, 300); StdDraw.clear(StdDraw.RED);';
let screen;
let display;

afterAll(() => screen?.kill());

const needLinux = (context) => need(context, process.platform === 'linux', 'Linux');
const xdotool = (...args) =>
  execFileSync('xdotool', args, { env: { ...process.env, DISPLAY: display }, encoding: 'utf8' }).trim();
const findWindow = () => xdotool('search', '--onlyvisible', '--name', '^Standard Draw$');

/** Starts a program with a temporary folder of its own, which also marks the processes that it starts. */
async function startOnDesktop(context, body) {
  needChromium(context);
  needProgram(context, 'xdotool');
  if (!screen) {
    const flags = ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp', '-noreset'];
    screen = spawn(needProgram(context, 'Xvfb'), flags, { stdio: ['ignore', 'pipe', 'ignore'] });
    display = `:${Number(String(await once(screen.stdout, 'data')))}`;
  }
  const folder = scratchFolder();
  const temporary = path.join(folder, 't');
  mkdirSync(temporary);
  return {
    temporary,
    program: start(body, { folder, env: { ...NO_DISPLAY, DISPLAY: display, TMPDIR: temporary } }),
  };
}

function processesUsing(folder) {
  const mentions = (pid, file) => {
    try {
      return readFileSync(`/proc/${pid}/${file}`, 'latin1').includes(folder);
    } catch {
      return false;
    }
  };
  return readdirSync('/proc').filter(
    (pid) => /^\d+$/.test(pid) && (mentions(pid, 'cmdline') || mentions(pid, 'environ')),
  );
}

const expectNothingLeft = (temporary) =>
  eventually(() => expect([readdirSync(temporary), processesUsing(temporary)]).toEqual([[], []]));

test('a window opens by itself at the size of the canvas, takes a click, and closing it ends the program', async (context) => {
  const { program, temporary } = await startOnDesktop(
    context,
    `${PAINT}
    while (!StdDraw.isMousePressed()); console.log(Math.round(640 * StdDraw.mouseX())); for (;;);`,
  );
  const window = await eventually(findWindow);
  await eventually(() => expect(xdotool('getwindowgeometry', window)).toMatch(/Geometry: 6[45]\dx3[0-6]\d/));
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
  ['an uncaught error', "throw new Error('oops');", undefined, { status: 1 }],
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

test('an error before the window has opened leaves nothing either', async (context) => {
  const { program, temporary } = await startOnDesktop(
    context,
    `${PAINT} StdDraw.pause(300); throw new Error('oops');`,
  );
  expect(await program.ended).toMatchObject({ status: 1 });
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
