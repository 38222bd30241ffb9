// Runs programs on a real pseudo-terminal, through util-linux's `script`.
import { spawn } from 'node:child_process';
import { expect, onTestFinished } from 'vitest';
import { findProgram, need } from './needs.js';
import { REPO, studentEnv } from './programs.js';

/** Starts a shell command on a terminal. `shown()` is all that the terminal was sent, with the typing that it echoed. */
export function openTerminal(command, { cwd, env }) {
  const child = spawn('script', ['-qefc', command, '/dev/null'], {
    cwd,
    env: studentEnv({ SHELL: '/bin/sh', ...env }),
  });
  onTestFinished(() => {
    child.kill('SIGKILL');
  });
  let shown = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    shown += text;
  });
  return {
    shown: () => shown,
    type: (keys) => child.stdin.write(keys),
    status: new Promise((resolve) => child.on('close', resolve)),
  };
}

/** Runs Node on a terminal. `screen()` is all that a person would have seen, their own typing included. */
export function startOnTerminal(context, args) {
  need(context, process.platform === 'linux' && findProgram('script'), "util-linux's script");
  const command = [process.execPath, ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
  const { shown, type, status } = openTerminal(command, { cwd: REPO });
  const screen = () => shown().replaceAll('\r\n', '\n');
  return { screen, type, status, waitFor: (text) => expect.poll(screen, { timeout: 60_000 }).toBe(text) };
}
