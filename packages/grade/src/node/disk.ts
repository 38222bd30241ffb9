// Small jobs on disk.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { cleanUpOnExit, decodeText, removeTree, replaceFile, temporaryFolder } from '@course/stdlib/tools';
import { isSource, toBytes } from '../files.js';

/** A file of the package, given from dist/, where this code runs. */
export const packaged = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

export const relativeName = (folder: string, file: string): string =>
  path.relative(folder, file).replaceAll(path.sep, '/');

export const isInside = (folder: string, file: string): boolean =>
  file === folder || file.startsWith(folder + path.sep);

/** A source file is given as UTF-8, however it was saved. */
export const asUtf8 = (name: string, bytes: Uint8Array): Uint8Array =>
  isSource(name) ? toBytes(decodeText(bytes)) : bytes;

/** Writes a file whole or not at all, and makes its folder. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  replaceFile(file, [typeof content === 'string' ? toBytes(content) : content]);
}

/** Gives `work` an empty folder, which is removed afterwards, even on Ctrl-C. */
export async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = temporaryFolder('grade');
  const cancel = cleanUpOnExit(() => removeTree(folder));
  try {
    return await work(folder);
  } finally {
    cancel();
    removeTree(folder);
  }
}
