// What is in the folder that is being set up, and the one way to write there.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { replaceFile } from '../../runtime/node/replace-file.js';

/** A broken link counts too: writing would go through it. */
export const isTaken = (file: string): boolean => fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;

export const readText = (file: string): string | undefined =>
  isTaken(file) ? new TextDecoder().decode(fs.readFileSync(file)) : undefined;

/** Writes a file whole, or leaves it as it was. */
export function writeText(file: string, text: string): void {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    replaceFile(file, [Buffer.from(text)]);
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    const reason = ['ENOSPC', 'EDQUOT'].includes(code) ? 'the disk is full' : message;
    throw new Error(`${file} could not be written (${reason}). Nothing is lost: mend that, and try again.`);
  }
}

export function isInstalled(name: string): boolean {
  const folders = createRequire(path.resolve('package.json')).resolve.paths(name) ?? [];
  // A package manager points NODE_PATH at the copy that it has fetched only to run this command.
  const isAbove = (folder: string) => !path.relative(path.dirname(folder), '.').startsWith('..');
  return folders.some((folder) => isAbove(folder) && fs.existsSync(path.join(folder, name)));
}

/** A .js file that would stop working as a module. */
export function commonJsFileIn(folder: string): string | undefined {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name);
    if (entry.name === 'node_modules' || entry.name.startsWith('.')) continue;
    if (entry.isDirectory() && !isTaken(path.join(file, 'package.json'))) {
      const found = commonJsFileIn(file);
      if (found) return found;
    } else if (entry.isFile() && file.endsWith('.js')) {
      if (/\brequire\(|\bmodule\.exports\b/.test(fs.readFileSync(file, 'utf8'))) return file;
    }
  }
  return undefined;
}
