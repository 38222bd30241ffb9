import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { REPO, scratchFolder, studentEnv, writeProgram } from '../../../test/support/programs.js';

export const COMMAND = path.join(REPO, 'packages/run/bin/stdlib-run.js');

/** A folder with the settings that stdlib-init writes, and some files. */
export function exercise(files = {}) {
  const folder = scratchFolder();
  cpSync(path.join(REPO, 'packages/stdlib/template/tsconfig.json'), path.join(folder, 'tsconfig.json'));
  for (const [name, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...files })) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/** Starts the command, with its standard input open. `ended` resolves to its output, `status` and `signal`. */
export function startCommand(folder, words, { env, node = process.execPath, nodeFlags = [] } = {}) {
  const child = spawn(node, [...nodeFlags, COMMAND, ...words], { cwd: folder, env: studentEnv(env) });
  const command = { child, stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      command[stream] += text;
    });
  }
  child.stdin.on('error', () => {});
  command.ended = new Promise((resolve) => {
    child.on('close', (status, signal) =>
      resolve({ status, signal, stdout: command.stdout, stderr: command.stderr }),
    );
  });
  onTestFinished(() => {
    child.kill('SIGKILL');
  });
  return command;
}

/** Runs the command to its end. */
export function runCommand(folder, words, { input = '', ...options } = {}) {
  const command = startCommand(folder, words, options);
  command.child.stdin.end(input);
  return command.ended;
}

/** Runs Program.ts, whose line 1 imports what `body` uses of the library. */
export function runBody(body, { args = [], ...options } = {}) {
  const folder = exercise();
  writeProgram(folder, body, 'Program.ts');
  return runCommand(folder, ['Program.ts', ...args], options);
}

/** The number of the line that ends in `// here`, in a program written by `writeProgram`. */
export const markedLine = (body) => body.split('\n').findIndex((line) => line.endsWith('// here')) + 2;
