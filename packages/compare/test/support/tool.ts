import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { describeComparison, openSession, verdictLine } from '@course/compare';
import * as library from '@course/stdlib';
import { afterAll, onTestFinished, vi } from 'vitest';
import { needProgram } from '../../../../test/support/needs.js';
import { RECORDINGS, REPO } from '../../../../test/support/programs.js';
import { courseJar } from './course.js';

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

/** An image or a sound from among the recordings' inputs. */
export const recordedInput = (name) => readFileSync(path.join(RECORDINGS, 'inputs', name));

/** Dots.java and Dots.ts. The first line of each body is line 3 of its file. */
export function pairOf(java, ts) {
  const names = Object.keys(library).filter((name) => new RegExp(`\\b${name}\\b`).test(ts));
  return {
    'Dots.java': `import java.awt.Color; import java.awt.Font;\npublic class Dots { public static void main(String[] args) throws Exception {\n${java}\n} }\n`,
    'Dots.ts': `import { ${names} } from '@course/stdlib';\nconst args: string[] = process.argv.slice(2);\n${ts}\n`,
  };
}

/** A pair whose two bodies are one text, but for the word that declares a variable. */
export const twins = (body) => pairOf(body, body.replaceAll('var ', 'let '));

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

/** Gives a test file one session, which opens when a test first asks for it: on the stand-in, or on a made-up jar. */
export function sharedSession(jar) {
  let opening;
  let folder;
  afterAll(async () => {
    (await opening)?.close();
    if (folder) rmSync(folder, { recursive: true });
  });
  return (context) => {
    needProgram(context, 'javac');
    for (const name of ['JAVA_HOME', 'XDG_CACHE_HOME']) vi.stubEnv(name, toolEnv()[name]);
    if (jar) folder ??= mkdtempSync(path.join(os.tmpdir(), 'jar-'));
    opening ??= openSession({ stdlib: jar ? [courseJar(context, folder, jar.name, jar)] : [] });
    return opening;
  };
}

/** A comparison, with `said` for what the command would print of it. */
export function spelledOut(comparison) {
  return { ...comparison, said: `${describeComparison(comparison)}\n${verdictLine(comparison)}` };
}

/** Compares Dots.java with Dots.ts among some files, in this process. */
export async function compareIn(session, files, scenario = {}) {
  const folder = folderWith(files);
  const original = await (await session).compile(path.join(folder, 'Dots.java'));
  return {
    ...spelledOut(await original.compare(path.join(folder, 'Dots.ts'), { timeout: 100, ...scenario })),
    folder,
  };
}
