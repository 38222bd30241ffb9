import { stripVTControlCharacters } from 'node:util';
import { expect } from 'vitest';
import { writeProgram } from '../support/programs.js';
import { openTerminal } from '../support/terminal.js';
import { NODE, WINE_ENV } from './places.js';
import { exerciseFolder, TSX } from './wine.js';

/** Runs a program with tsx, or another `runner`, on Wine's console. `screen()` is all that a person would have seen, their own typing included. */
export function startOnConsole(body, { name = 'Program.ts', env = {}, runner = TSX } = {}) {
  const folder = exerciseFolder();
  writeProgram(folder, body, name);
  // Linux's terminal must leave every key to Wine, and wrap no line.
  const command =
    'stty susp undef -icanon -icrnl -echo cols 200 rows 50; exec wine "$NODE_EXE" "$RUNNER" "$PROGRAM"';
  const { shown, type, status } = openTerminal(command, {
    cwd: folder,
    env: { ...WINE_ENV, NODE_EXE: NODE, RUNNER: runner, PROGRAM: name, ...env },
  });
  // Wine moves the cursor in place of printing a last space.
  const screen = () => stripVTControlCharacters(shown().replaceAll('\x1b[1C', ' ')).replaceAll('\r', '');
  return {
    screen,
    type,
    status,
    waitFor: (text) => expect.poll(screen, { timeout: 60_000 }).toContain(text),
  };
}
