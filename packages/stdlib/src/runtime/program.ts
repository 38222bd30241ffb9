import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { reject } from '../java/checks.js';

/** The running program's file, if it has one: `node -e` does not. */
function programFile(): string | undefined {
  const evaluated = process.execArgv.some((flag) => /^(-e|-p|--eval|--print)(=|$)/.test(flag));
  return evaluated || process.argv[1] === '-' ? undefined : process.argv[1];
}

/** The folder that holds the running program. */
export function programFolder(): string | undefined {
  const file = programFile();
  return file && path.dirname(file);
}

/** The running program's name: `CafeWall` for CafeWall.ts. */
export function programName(): string {
  return path.parse(programFile() ?? 'Program').name;
}

/** A file's one true name, with links followed and, on Windows, capitals and short names mended. */
function realFile(name: string): string | undefined {
  try {
    return statSync(name).isFile() ? realpathSync.native(name) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Tells whether this file is the program that was started, and not one that another file imported. End a file
 * with this line, and a client or a test can import its class without running its `main`.
 *
 * ```ts
 * function main(args: string[]): void {
 *   StdOut.println(`Hello, ${args[0]}`);
 * }
 *
 * if (isMain(import.meta.url)) main(process.argv.slice(2));
 * ```
 * @param url always `import.meta.url`, which names the file that it is written in
 * @throws IllegalArgumentException if it is given anything else
 */
export function isMain(url: string): boolean {
  if (typeof url !== 'string' || !URL.canParse(url)) {
    reject('isMain', 'url', url, 'be import.meta.url', 'Write isMain(import.meta.url).');
  }
  const started = programFile();
  if (!started || !url.startsWith('file:')) return false;
  const file = fileURLToPath(url);
  const extension = path.extname(file);
  // Node and tsx leave the name as it was typed: Ball, Ball.js for Ball.ts, or a folder for its index.
  const spellings = [
    started,
    started + extension,
    started.replace(/\.[cm]?js$/, extension),
    path.join(started, `index${extension}`),
  ];
  const program = spellings.map(realFile).find(Boolean);
  return program !== undefined && program === realFile(file);
}
