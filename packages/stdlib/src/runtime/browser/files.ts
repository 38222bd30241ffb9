// `#files` in a worker: the files that were published with the program, and those that it writes.
import { basename, dirname, extname, isAbsolute, join, normalize, parse, relative, resolve } from 'pathe';
import { concat } from '../bytes.js';
import type { FileInfo, OpenFile } from '../open-file.js';
import { files, folders, StoredFile, systemError } from './disk.js';
import { toUtf8 } from './encoding.js';
import { job } from './job.js';

const WORKING_FOLDER = dirname(job.program);

/** As on Linux, but a backslash parts folders too, for a program that was written on Windows. */
export const path = {
  resolve: (...parts: string[]): string => resolve(WORKING_FOLDER, ...parts),
  relative: (from: string, to: string): string => relative(path.resolve(from), path.resolve(to)),
  isAbsolute,
  normalize,
  join,
  dirname,
  basename,
  extname,
  parse,
  sep: '/',
  delimiter: ':',
};

/** The path that a `file:` URL names. */
export function pathOfUrl(url: string | URL): string {
  return decodeURIComponent(new URL(url).pathname);
}

const isFolder = (name: string) => folders.has(path.resolve(name));
const pathsBelow = (folder: string) =>
  [...folders, ...files.keys()].filter((each) => each !== folder && each.startsWith(join(folder, '/')));

/** What has a name, or undefined if nothing has. */
export function fileInfo(name: string): FileInfo | undefined {
  const file = files.get(path.resolve(name));
  if (file) return { kind: 'file', size: file.size, version: String(file.version), modified: file.modified };
  return isFolder(name) ? { kind: 'folder', size: 0, version: '', modified: 0 } : undefined;
}

/** Whether a file or a folder exists, and the program may use it in some way. */
export function permits(name: string, use: 'read' | 'write' | 'execute'): boolean {
  return isFolder(name) || (use !== 'execute' && fileInfo(name) !== undefined);
}

/** The names in a folder. */
export function listFolder(name: string): string[] {
  const folder = path.resolve(name);
  if (!isFolder(folder)) throw systemError(fileInfo(name) ? 'ENOTDIR' : 'ENOENT', name);
  const children = pathsBelow(folder).filter((each) => dirname(each) === folder);
  return children.map((each) => basename(each)).sort();
}

/** The path for something new, whose folder must exist. */
function newPlace(name: string): string {
  const place = path.resolve(name);
  if (!isFolder(dirname(place))) throw systemError(files.has(dirname(place)) ? 'ENOTDIR' : 'ENOENT', name);
  return place;
}

function existing(name: string): StoredFile {
  const file = files.get(path.resolve(name));
  if (!file) throw systemError(isFolder(name) ? 'EISDIR' : 'ENOENT', name);
  return file;
}

function emptied(name: string): StoredFile {
  const place = newPlace(name);
  if (isFolder(place)) throw systemError('EISDIR', name);
  const file = files.get(place) ?? new StoredFile(place, new Uint8Array());
  files.set(place, file);
  file.empty();
  return file;
}

/** All of a file, which the caller may change. */
export function readFile(name: string): Uint8Array {
  return existing(name).content.bytes.slice();
}

/** Opens a file to read (`r`) or to add to (`a`), or makes an empty one to write (`w`) or to read and write (`w+`). */
export function openFile(name: string, mode: 'r' | 'a' | 'w' | 'w+'): OpenFile {
  const file = mode === 'r' || (mode === 'a' && fileInfo(name)) ? existing(name) : emptied(name);
  let position = 0;
  function write(bytes: Uint8Array, offset?: number): void {
    file.write(bytes, mode === 'a' ? file.size : (offset ?? position));
    if (offset === undefined) position += bytes.length;
  }
  return {
    read(target, offset) {
      const start = offset ?? position;
      const piece = file.content.bytes.subarray(start, start + target.length);
      target.set(piece);
      if (offset === undefined) position += piece.length;
      return piece.length;
    },
    write,
    writeText: (text) => write(toUtf8(text)),
    close() {},
  };
}

/** Gives a file new content. */
export function replaceFile(name: string, pieces: Uint8Array[]): void {
  emptied(name).write(concat(pieces), 0);
}

/** Deletes a file or an empty folder. */
export function remove(name: string): void {
  if (!isFolder(name)) existing(name).delete();
  else if (listFolder(name).length > 0) throw systemError('ENOTEMPTY', name);
  else folders.delete(path.resolve(name));
}

/** Makes one folder, in a folder that exists. */
export function makeFolder(name: string): void {
  if (fileInfo(name)) throw systemError('EEXIST', name);
  folders.add(newPlace(name));
}

/** Gives a file or a folder another name, in place of any file that has it. */
export function rename(from: string, to: string): void {
  const [old, place] = [path.resolve(from), newPlace(to)];
  if (!fileInfo(old)) throw systemError('ENOENT', from);
  if (old === place) return;
  if (fileInfo(place) && isFolder(place) !== isFolder(old))
    throw systemError(isFolder(place) ? 'EISDIR' : 'ENOTDIR', to);
  if (place.startsWith(`${old}/`)) throw systemError('EINVAL', to);
  if (isFolder(place)) remove(place);
  for (const each of [old, ...pathsBelow(old)]) {
    const moved = place + each.slice(old.length);
    if (folders.delete(each)) folders.add(moved);
    else existing(each).move(moved);
  }
}

/** Any name will do. */
export function flawInName(_name: string): string | undefined {
  return undefined;
}
