// Starts programs with STDLIB_WINDOW=auto on a virtual X display, so that they open app windows of their own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished } from 'vitest';
import { needChromium, needProgram } from '../../../../test/support/needs.js';
import { scratchFolder, start } from '../../../../test/support/programs.js';
import { eventually } from './pages.js';

export const NO_DISPLAY = { STDLIB_WINDOW: 'auto', DISPLAY: '', WAYLAND_DISPLAY: '', WSL_DISTRO_NAME: '' };
let screen;
let display;

afterAll(() => screen?.kill());

export function xdotool(...args) {
  const options = { env: { ...process.env, DISPLAY: display }, encoding: 'utf8', stdio: 'pipe' };
  return execFileSync('xdotool', args, options).trim();
}

export const findWindows = (title) => xdotool('search', '--onlyvisible', '--name', `^${title}$`).split('\n');

/** Starts a program with a temporary folder of its own, which also marks the processes that it starts. */
export async function startOnDesktop(context, body, { folder = scratchFolder(), env, ...options } = {}) {
  needChromium(context);
  needProgram(context, 'xdotool');
  if (!screen) {
    const flags = ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp', '-noreset'];
    screen = spawn(needProgram(context, 'Xvfb'), flags, { stdio: ['ignore', 'pipe', 'ignore'] });
    display = `:${Number(String(await once(screen.stdout, 'data')))}`;
  }
  const temporary = path.join(folder, 't');
  mkdirSync(temporary);
  const onDesktop = { ...NO_DISPLAY, DISPLAY: display, TMPDIR: temporary, ...env };
  return { temporary, program: start(body, { ...options, folder, env: onDesktop }) };
}

/** Starts a program, and takes hold of its app window through Chromium's debugging port. */
export async function openAppWindow(context, body, options = {}) {
  const folder = scratchFolder();
  const launcher = `#!/bin/sh\nexec '${needChromium(context)}' --remote-debugging-port=0 "$@"\n`;
  writeFileSync(path.join(folder, 'google-chrome'), launcher, { mode: 0o755 });
  const env = { PATH: folder + path.delimiter + process.env.PATH };
  const { program, temporary } = await startOnDesktop(context, body, { ...options, folder, env });
  const port = await eventually(() => {
    const profile = readdirSync(temporary).find((name) => name.startsWith('stdlib-window-'));
    return /^\d+(?=\n)/.exec(readFileSync(path.join(temporary, profile, 'DevToolsActivePort'), 'utf8'))[0];
  });
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  onTestFinished(() => browser.close());
  const pages = () => browser.contexts()[0].pages();
  await eventually(async () => expect(await pages()[0].getAttribute('canvas', 'width')).not.toBe('0'));
  return { program, page: pages()[0], pages, temporary };
}

export function processesUsing(folder) {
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

export const expectNothingLeft = (temporary) =>
  eventually(() => expect([readdirSync(temporary), processesUsing(temporary)]).toEqual([[], []]));
