import { path } from '#files';
import { isProgram, programFile } from '#process';
import { reject } from '../java/checks.js';

/** The folder that holds the running program. */
export function programFolder(): string | undefined {
  const file = programFile();
  return file && path.dirname(file);
}

/** The running program's name: `CafeWall` for CafeWall.ts. */
export function programName(): string {
  return path.parse(programFile() ?? 'Program').name;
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
  return isProgram(url);
}
