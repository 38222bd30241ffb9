// Decides what goes in a program's working folder. Nothing in it leads back to the user's own files.
import fs from 'node:fs';
import path from 'node:path';
import { MOST_BYTES, MOST_FILES } from './limits.js';

/** The working folder lies this deep in the copy, so that `../out.txt` is in the copy too. */
export const WORKING_FOLDER = path.join('1', '2', '3', 'work');
/** Hidden files, installed packages, and our own temporary folders. */
const NOT_COPIED = /^(\.|node_modules$|stdlib-(compare|port|run)-)/;

/** What a copy is to hold, by path within it. */
export interface Plan {
  folders: Set<string>;
  files: Map<string, { source: string; version: string; size: number }>;
  /** False if some files were left out for want of room. */
  isComplete: boolean;
  /** The arguments, with any path that leads out of the copy turned into one that does not. */
  args: string[];
}

/** Whether a relative path stays within the copy. */
export function staysInside(name: string): boolean {
  return !path.isAbsolute(name) && !path.join(WORKING_FOLDER, name).startsWith('..');
}

/**
 * Merges some folders, the first of which wins and is where paths start from. The files that the arguments or the
 * `mentioned` words name come first, whatever their size and wherever they are.
 */
export function planWorkingFolder(folders: string[], args: string[], mentioned: string[]): Plan {
  const planner = new Planner(folders);
  const argsInCopy = args.map((argument, i) => {
    const source = path.resolve(folders[0], argument);
    const name = staysInside(argument) ? argument : nameInCopy(source, folders[0], i);
    if (name !== undefined) planner.addNamed(source, name, { mayBeFolder: true });
    return name ?? argument;
  });
  for (const folder of folders) {
    for (const word of mentioned.filter(staysInside)) planner.addNamed(path.resolve(folder, word), word);
  }
  const isComplete = planner.addTheRest();
  return { folders: planner.folders, files: planner.files, isComplete, args: argsInCopy };
}

/** A source is a path of the user's, and a target is a path within the copy. The first source for a target wins. */
class Planner {
  readonly folders: Plan['folders'] = new Set();
  readonly files: Plan['files'] = new Map();
  /** The folders to be copied whole. It grows as they are read. */
  readonly #queue: Array<[source: string, target: string]>;
  readonly #visited = new Set<string>();

  constructor(folders: string[]) {
    this.#queue = [...new Set(folders)].map((folder) => [folder, WORKING_FOLDER]);
    this.#addFolder(WORKING_FOLDER);
  }

  /** A name that does not exist yet may be one to write to, so its folder is made. */
  addNamed(source: string, name: string, { mayBeFolder = false } = {}): void {
    const [stats, target] = [statsOf(source), path.join(WORKING_FOLDER, name)];
    if (this.files.has(target)) return;
    if (stats?.isFile()) this.#addFile(source, target, stats);
    else if (stats?.isDirectory() && mayBeFolder && !this.folders.has(target))
      this.#queue.push([source, target]);
    else if (!stats && statsOf(path.dirname(source))?.isDirectory()) this.#addFolder(path.dirname(target));
  }

  /** Goes breadth first, since programs mostly use the files near the top. Returns whether there was room for all. */
  addTheRest(): boolean {
    let bytes = 0;
    let isComplete = true;
    for (const [sourceFolder, targetFolder] of this.#queue) {
      if (this.files.has(targetFolder)) continue;
      this.#addFolder(targetFolder);
      for (const name of attempt(() => fs.readdirSync(sourceFolder)) ?? []) {
        if (NOT_COPIED.test(name)) continue;
        if (this.files.size + this.#queue.length >= MOST_FILES) return false;
        const [source, target] = [path.join(sourceFolder, name), path.join(targetFolder, name)];
        const stats = this.files.has(target) ? undefined : statsOf(source);
        if (stats?.isDirectory()) this.#enqueue(source, target);
        if (!stats?.isFile() || this.folders.has(target)) continue;
        if (bytes + stats.size > MOST_BYTES) isComplete = false;
        else {
          bytes += stats.size;
          this.#addFile(source, target, stats);
        }
      }
    }
    return isComplete;
  }

  /** A link to a folder that has been seen is not followed, since it may lead back up the tree. */
  #enqueue(source: string, target: string): void {
    const real = attempt(() => fs.realpathSync(source)) ?? source;
    if (real === source || !this.#visited.has(real)) this.#queue.push([source, target]);
    this.#visited.add(real);
  }

  #addFolder(target: string): void {
    for (let at = target; at !== '.' && !this.folders.has(at); at = path.dirname(at)) this.folders.add(at);
  }

  #addFile(source: string, target: string, { size, mtimeMs }: fs.Stats): void {
    this.#addFolder(path.dirname(target));
    this.files.set(target, { source, size, version: `${source} ${size} ${mtimeMs}` });
  }
}

/** What both programs are to call a file that is elsewhere. A word such as `/` or `/help` is no file's name. */
function nameInCopy(file: string, home: string, index: number): string | undefined {
  const [parent, { root }] = [path.dirname(file), path.parse(file)];
  const isPath = parent === root ? statsOf(file)?.isFile() : statsOf(parent)?.isDirectory();
  if (!isPath) return undefined;
  const relative = path.relative(home, file);
  const isBelowHome = !relative.startsWith('..') && !path.isAbsolute(relative);
  return isBelowHome ? relative || '.' : path.join('..', `argument-${index + 1}`, path.basename(file));
}

function statsOf(file: string): fs.Stats | undefined {
  return attempt(() => fs.statSync(file, { throwIfNoEntry: false }));
}

/** A file that we may not read is one that the program could not have read either. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
