// Starts programs on the Windows build of Node, under Wine. set-up.ts installs what is named here.
import { spawn } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { studentEnv, writeProgram } from '../support/programs.js';
import { COURSE, NODE, WINE_ENV, windowsPath } from './places.js';

/** The script that `npx tsx` would run. Wine's cmd cannot run the batch files that npm makes. */
export const TSX = windowsPath(COURSE, 'node_modules/tsx/dist/cli.mjs');

/** An empty folder inside the course's, so that the installed library resolves. */
export const exerciseFolder = () => mkdtempSync(path.join(COURSE, 'exercise-'));

/** The script of one of the library's commands, such as stdlib-init. */
export function command(name) {
  const library = path.join(COURSE, 'node_modules/@course/stdlib');
  return windowsPath(library, JSON.parse(readFileSync(path.join(library, 'package.json'))).bin[name]);
}

/**
 * Starts Node and leaves it running. Its streams are files, since Wine cannot give it a pipe from Linux.
 * `stdout` and `stderr` grow as it writes; `ended` resolves to them with its `status`.
 */
export function startNode(args, { folder = exerciseFolder(), env = {}, input } = {}) {
  const streams = exerciseFolder();
  const [stdin, stdout, stderr] = ['in', 'out', 'error'].map((name) => path.join(streams, name));
  writeFileSync(stdin, input ?? '');
  // Wine cannot fstat a file that Linux has opened, so cmd opens this one.
  const words =
    input === undefined
      ? [NODE, ...args]
      : ['cmd', '/c', windowsPath(NODE), ...args, '<', windowsPath(stdin)];
  const outputs = [openSync(stdout, 'w'), openSync(stderr, 'w')];
  const child = spawn('wine', words, {
    cwd: folder,
    env: studentEnv({ ...WINE_ENV, ...env }),
    stdio: ['ignore', ...outputs],
  });
  for (const descriptor of outputs) closeSync(descriptor);
  onTestFinished(() => {
    child.kill('SIGKILL');
  });
  const program = {
    child,
    folder,
    get stdout() {
      return readFileSync(stdout, 'utf8');
    },
    get stderr() {
      return readFileSync(stderr, 'utf8');
    },
    ended: new Promise((resolve) => {
      child.on('close', (status) =>
        resolve({ status, folder, stdout: program.stdout, stderr: program.stderr }),
      );
    }),
  };
  return program;
}

/** Runs Node to its end. */
export const runNode = (args, options) => startNode(args, options).ended;

/** Starts a program that uses the library. */
export function start(body, { folder = exerciseFolder(), ...options } = {}) {
  writeProgram(folder, body);
  return startNode(['Program.mjs'], { folder, ...options });
}

/** Runs a program that uses the library to its end. */
export const run = (body, options) => start(body, options).ended;

/** Starts a program whose standard input is a Windows pipe, which gets `input` and then stays open unless `ends`. */
export function startOnPipe(body, input, { ends = false, ...options } = {}) {
  const folder = exerciseFolder();
  writeProgram(folder, body);
  const parent = `
    const child = require('node:child_process').spawn(process.execPath, ['Program.mjs'], { stdio: ['pipe', 1, 2] });
    child.stdin.${ends ? 'end' : 'write'}(require('node:fs').readFileSync(0));
    child.on('exit', (status) => process.exit(status));`;
  writeFileSync(path.join(folder, 'parent.cjs'), parent);
  return startNode(['parent.cjs'], { folder, input, ...options });
}
