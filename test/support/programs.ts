// Starts small programs on the built library, for tests of what happens to a whole process.
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import * as library from '@course/stdlib';
import * as jdk from '@course/stdlib/jdk';
import { onTestFinished } from 'vitest';

export const REPO = fileURLToPath(new URL('../..', import.meta.url));
export const RECORDINGS = path.join(REPO, 'packages/stdlib/test/recordings');

/** An empty folder in which `@course/stdlib` and `tsx` resolve. It is removed when the test ends. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(path.join(os.tmpdir(), 'stdlib-test-')));
  mkdirSync(path.join(folder, 'node_modules/@course'), { recursive: true });
  symlinkSync(
    path.join(REPO, 'packages/stdlib'),
    path.join(folder, 'node_modules/@course/stdlib'),
    'junction',
  );
  symlinkSync(path.join(REPO, 'node_modules/tsx'), path.join(folder, 'node_modules/tsx'), 'junction');
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** A student's environment: no sign of CI or a test runner, and no window or sound unless `overrides` asks. */
export function studentEnv(overrides = {}) {
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(CI$|VITEST|STDLIB_|NODE_OPTIONS)/.test(name),
  );
  return { ...Object.fromEntries(kept), STDLIB_WINDOW: 'off', STDLIB_AUDIO: 'off', ...overrides };
}

/** Writes a program whose line 1 imports the library's names that `body` uses and does not declare. Returns its path. */
export function writeProgram(folder, body, name = 'Program.mjs') {
  const declarations = body.match(/\b(class|function|const|let|var) +\w+|\bimport\b[^;'"]*\bfrom\b/g) ?? [];
  const [mentioned, declared] = [body, declarations.join(' ')].map((text) => new Set(text.match(/\w+/g)));
  const used = (entry) => Object.keys(entry).filter((name) => mentioned.has(name) && !declared.has(name));
  const fromJdk =
    used(jdk).length > 0 ? ` import { ${used(jdk).join(', ')} } from '@course/stdlib/jdk';` : '';
  const file = path.join(folder, name);
  writeFileSync(file, `import { ${used(library).join(', ')} } from '@course/stdlib';${fromJdk}\n${body}`);
  return file;
}

/**
 * Starts a program and leaves it running, with its standard input open. A `.ts` name runs under tsx.
 * `stdout` and `stderr` grow as it writes; `ended` resolves to them with its `status` and `signal`.
 */
export function start(
  body,
  {
    folder = scratchFolder(),
    name = 'Program.mjs',
    env = {},
    args = [],
    nodeFlags = [],
    encoding = 'utf8',
  } = {},
) {
  const file = writeProgram(folder, body, name);
  const flags = name.endsWith('ts') ? ['--import', 'tsx', ...nodeFlags] : nodeFlags;
  const child = spawn(process.execPath, [...flags, file, ...args], { cwd: folder, env: studentEnv(env) });
  const program = { child, folder, stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding(stream === 'stdout' ? encoding : 'utf8').on('data', (text) => {
      program[stream] += text;
    });
  }
  // A program may end without reading its input.
  child.stdin.on('error', () => {});
  program.ended = new Promise((resolve) => {
    child.on('close', (status, signal) =>
      resolve({ status, signal, folder, stdout: program.stdout, stderr: program.stderr }),
    );
  });
  onTestFinished(() => {
    child.kill('SIGKILL');
  });
  return program;
}

/** Runs a program to its end, with `input` as its standard input. */
export function run(body, { input = '', ...options } = {}) {
  const program = start(body, options);
  program.child.stdin.end(input);
  return program.ended;
}
