import { spawn } from 'node:child_process';
import { expect, onTestFinished } from 'vitest';
import { findProgram, need } from './needs.js';
import { REPO, studentEnv } from './programs.js';

/** Runs Node on a real pseudo-terminal. `screen()` is all that a person would have seen, their own typing included. */
export function startOnTerminal(context, args) {
  const script = need(context, process.platform === 'linux' && findProgram('script'), "util-linux's script");
  const command = [process.execPath, ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
  const child = spawn(script, ['-qefc', command, '/dev/null'], {
    cwd: REPO,
    env: studentEnv({ SHELL: '/bin/sh' }),
  });
  onTestFinished(() => {
    child.kill('SIGKILL');
  });
  let shown = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    shown += text;
  });
  const screen = () => shown.replaceAll('\r\n', '\n');
  return {
    screen,
    type: (keys) => child.stdin.write(keys),
    waitFor: (text) => expect.poll(screen, { timeout: 60_000 }).toBe(text),
    status: new Promise((resolve) => child.on('close', resolve)),
  };
}
