// Decides what goes in a program's working folder. Nothing in it leads back to the user's own files.
import fs from 'node:fs';
import path from 'node:path';
import { MOST_BYTES, MOST_FILES } from './limits.js';

/** The working folder lies this deep in the copy, so that `../out.txt` is in the copy too. */
export const WORKING_FOLDER = path.join('1', '2', '3', 'work');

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
  const plan: Plan = { folders: new Set(), files: new Map(), isComplete: true, args: [] };
  const queue = [...new Set(folders)].map((folder) => [folder, WORKING_FOLDER]);
  const addFolder = (target: string) => {
    for (let at = target; at !== '.' && !plan.folders.has(at); at = path.dirname(at)) plan.folders.add(at);
  };
  const addFile = (source: string, target: string, { size, mtimeMs }: fs.Stats) => {
    addFolder(path.dirname(target));
    plan.files.set(target, { source, size, version: `${source} ${size} ${mtimeMs}` });
  };
  const addNamed = (source: string, name: string, mayBeFolder: boolean) => {
    const [stats, target] = [statsOf(source), path.join(WORKING_FOLDER, name)];
    if (plan.files.has(target)) return;
    if (stats?.isFile()) addFile(source, target, stats);
    else if (stats?.isDirectory() && mayBeFolder && !plan.folders.has(target)) queue.push([source, target]);
    else if (!stats && statsOf(path.dirname(source))?.isDirectory()) addFolder(path.dirname(target));
  };

  addFolder(WORKING_FOLDER);
  plan.args = args.map((argument, i) => {
    const source = path.resolve(folders[0], argument);
    const name = staysInside(argument) ? argument : nameInCopy(source, folders[0], i);
    if (name !== undefined) addNamed(source, name, true);
    return name ?? argument;
  });
  for (const folder of folders) {
    for (const word of mentioned) if (staysInside(word)) addNamed(path.resolve(folder, word), word, false);
  }

  // Breadth first, since files near the top are the ones that programs name.
  let bytes = 0;
  const visited = new Set<string>();
  for (const [source, target] of queue) {
    if (plan.files.has(target)) continue;
    addFolder(target);
    for (const name of attempt(() => fs.readdirSync(source)) ?? []) {
      const [from, copy] = [path.join(source, name), path.join(target, name)];
      if (name.startsWith('.') || name === 'node_modules' || /^stdlib-(compare|run)-/.test(name)) continue;
      if (plan.files.size + queue.length >= MOST_FILES) return { ...plan, isComplete: false };
      const stats = plan.files.has(copy) ? undefined : statsOf(from);
      if (stats?.isDirectory()) {
        // A link may lead back up the tree.
        const real = attempt(() => fs.realpathSync(from)) ?? from;
        if (!(visited.has(real) && real !== from)) queue.push([from, copy]);
        visited.add(real);
      } else if (stats?.isFile() && !plan.folders.has(copy)) {
        if (bytes + stats.size > MOST_BYTES) plan.isComplete = false;
        else {
          bytes += stats.size;
          addFile(from, copy, stats);
        }
      }
    }
  }
  return plan;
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
