// `#files` on Node: the disk.

import fs from 'node:fs';
import nodePath from 'node:path';
import { fileURLToPath } from 'node:url';
import { bytesOf } from '../bytes.js';
import type { FileInfo, OpenFile } from '../open-file.js';
import { Descriptor } from './descriptors.js';

export { replaceFile } from './replace-file.js';

/** The parts of Node's `path` that every platform supplies. */
export const path: Pick<
  typeof nodePath,
  'resolve' | 'join' | 'dirname' | 'basename' | 'extname' | 'parse' | 'sep' | 'delimiter'
> = nodePath;

/** The path that a `file:` URL names. */
export function pathOfUrl(url: string): string {
  return fileURLToPath(url);
}

/** What has a name, or undefined if nothing has, or it is out of reach. */
export function fileInfo(name: string): FileInfo | undefined {
  try {
    const stats = fs.statSync(name, { throwIfNoEntry: false });
    if (!stats) return undefined;
    return {
      kind: stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other',
      size: stats.size,
      modified: Math.floor(stats.mtimeMs),
      version: `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`,
    };
  } catch {
    return undefined;
  }
}

/** The names in a folder. */
export function listFolder(name: string): string[] {
  return fs.readdirSync(name);
}

/** All of a file, which the caller may change. */
export function readFile(name: string): Uint8Array {
  // A Buffer's slice() makes no copy, so code that was given one would behave differently elsewhere.
  return bytesOf(fs.readFileSync(name));
}

/** Opens a file to read (`r`) or to add to (`a`), or makes an empty one to write (`w`) or to read and write (`w+`). */
export function openFile(name: string, mode: 'r' | 'a' | 'w' | 'w+'): OpenFile {
  return new Descriptor(fs.openSync(name, mode));
}

/** Deletes a file or an empty folder. */
export function remove(name: string): void {
  if (fileInfo(name)?.kind === 'folder') fs.rmdirSync(name);
  else fs.unlinkSync(name);
}

/** Makes one folder, in a folder that exists. */
export function makeFolder(name: string): void {
  fs.mkdirSync(name);
}

/** Gives a file or a folder another name, in place of any file that has it. */
export function rename(from: string, to: string): void {
  fs.renameSync(from, to);
}

/** Whether a file or a folder exists, and the program may use it in some way. */
export function permits(name: string, use: 'read' | 'write' | 'execute'): boolean {
  try {
    fs.accessSync(
      name,
      { read: fs.constants.R_OK, write: fs.constants.W_OK, execute: fs.constants.X_OK }[use],
    );
    return true;
  } catch {
    return false;
  }
}

/** Why this system cannot have a file of some name. Given a colon, Windows would hide the data inside another file. */
export function flawInName(name: string): string | undefined {
  if (process.platform !== 'win32') return undefined;
  const afterDrive = name.slice(nodePath.win32.parse(name).root.length);
  const forbidden = [...afterDrive].find((character) => character < ' ' || '<>:"|?*'.includes(character));
  if (forbidden === undefined) return undefined;
  return forbidden < ' '
    ? `its name holds the character ${JSON.stringify(forbidden)}. In a string, write a path with / or \\\\, not \\`
    : `its name holds ${forbidden}, and Windows allows none of < > : " | ? * in a name`;
}
