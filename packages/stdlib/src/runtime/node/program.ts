import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The running program's file, if it has one: `node -e` does not. */
export function programFile(): string | undefined {
  const evaluated = process.execArgv.some((flag) => /^(-e|-p|--eval|--print)(=|$)/.test(flag));
  return evaluated || process.argv[1] === '-' ? undefined : process.argv[1];
}

/** A file's one true name, with links followed and, on Windows, capitals and short names mended. */
function realFile(name: string): string | undefined {
  try {
    return statSync(name).isFile() ? realpathSync.native(name) : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the module at a URL is the program that was started. */
export function isProgram(url: string): boolean {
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
