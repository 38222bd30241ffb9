import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { REPO } from '../../../../test/support/programs.js';

export const TOOL = path.join(REPO, 'packages/compare/bin/stdlib-compare.js');

/** A folder with these files and no node_modules. It is removed when the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'a course 课-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** Dots.java and Dots.ts. The first line of each body is line 3 of its file. */
export function pairOf(java, ts) {
  const names =
    'Color, Double, Font, In, KeyEvent, Out, Picture, StdArrayIO, StdAudio, StdDraw, StdIn, StdOut, StdRandom, StdStats, Stopwatch';
  return {
    'Dots.java': `import java.awt.Color; import java.awt.Font;\npublic class Dots { public static void main(String[] args) throws Exception {\n${java}\n} }\n`,
    'Dots.ts': `import { ${names} } from '@course/stdlib';\nconst args: string[] = process.argv.slice(2);\n${ts}\n`,
  };
}

/** The tool's environment: the JDK on the PATH, no display, and a cache of the checkout's own. */
export function toolEnv(overrides = {}) {
  const cache = path.join(REPO, 'node_modules/.cache');
  return { ...process.env, JAVA_HOME: '', DISPLAY: '', XDG_CACHE_HOME: cache, ...overrides };
}

/** Runs the command. `said` is both of its streams. */
export function runTool(args, { cwd = REPO, input = '', env = {} } = {}) {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [TOOL, ...args], { cwd, env: toolEnv(env) }, (error, out, err) =>
      resolve({ status: error?.code ?? 0, said: out + err, folder: cwd }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

/** Compares Dots.java with Dots.ts among some files. */
export function compare(context, files, args = [], options = {}) {
  needProgram(context, 'javac');
  return runTool(['Dots.java', 'Dots.ts', ...args], { cwd: folderWith(files), ...options });
}
