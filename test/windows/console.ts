import { spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { studentEnv, writeProgram } from '../support/programs.js';
import { NODE, WINE_ENV } from './places.js';
import { exerciseFolder, TSX } from './wine.js';

/** Runs a program with tsx on Wine's console. `screen()` is all that a person would have seen, their own typing included. */
export function startOnConsole(body, { name = 'Program.ts', env = {} } = {}) {
  const folder = exerciseFolder();
  writeProgram(folder, body, name);
  // Linux's terminal must leave every key to Wine, and wrap no line.
  const command =
    'stty susp undef -icanon -icrnl -echo cols 200 rows 50; exec wine "$NODE_EXE" "$TSX" "$PROGRAM"';
  const child = spawn('script', ['-qefc', command, '/dev/null'], {
    cwd: folder,
    env: studentEnv({ ...WINE_ENV, SHELL: '/bin/sh', NODE_EXE: NODE, TSX, PROGRAM: name, ...env }),
  });
  onTestFinished(() => {
    child.kill('SIGKILL');
  });
  let shown = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    shown += text;
  });
  // Wine moves the cursor in place of printing a last space.
  const screen = () => stripVTControlCharacters(shown.replaceAll('\x1b[1C', ' ')).replaceAll('\r', '');
  return {
    screen,
    type: (keys) => child.stdin.write(keys),
    waitFor: (text) => expect.poll(screen, { timeout: 60_000 }).toContain(text),
    status: new Promise((resolve) => child.on('close', resolve)),
  };
}
