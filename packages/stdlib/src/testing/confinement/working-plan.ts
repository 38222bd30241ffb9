// Decides what goes in a program's working folder. Nothing in it leads back to the user's own files.
import fs from 'node:fs';
import path from 'node:path';
import { MOST_BYTES, MOST_FILES } from './limits.js';

/** The working folder lies this deep in the copy, so that `../data.txt` is in the copy too. */
export const WORKING_FOLDER = path.join('1', '2', '3', 'work');
/** Hidden files, installed packages, and our own temporary folders. */
const NOT_COPIED = /^(\.|node_modules$|stdlib-(compare|port|run)-)/;

/** A file of the user's, or the bytes of one that is given. A copy with the same `version` need not be made again. */
export interface PlannedFile {
  source: string | Uint8Array;
  version: unknown;
  size: number;
}

/** Whether a relative path stays within the copy. */
export function staysInside(name: string): boolean {
  return !path.isAbsolute(name) && !path.join(WORKING_FOLDER, name).startsWith('..');
}

/**
 * What a copy is to hold. A source is a path of the user's, and a target is a path within the copy. A link is copied
 * as what it leads to.
 */
export class WorkingPlan {
  readonly folders: Set<string>;
  readonly files: Map<string, PlannedFile>;
  /** False if some files were left out for want of room. */
  isComplete: boolean;

  /** Starts with an empty working folder, or with all that another plan has. */
  constructor(base?: WorkingPlan) {
    this.folders = new Set(base?.folders);
    this.files = new Map(base?.files);
    this.isComplete = base?.isComplete ?? true;
    this.#addFolder(WORKING_FOLDER);
  }

  /** Merges some folders into the working folder. Of two files with one name, the first wins. */
  static of(folders: string[]): WorkingPlan {
    const plan = new WorkingPlan();
    plan.#addTrees([...new Set(folders)], WORKING_FOLDER);
    return plan;
  }

  /** Puts a file with this content under a name, which starts from the working folder. */
  addContent(name: string, content: string | Uint8Array): void {
    const source = typeof content === 'string' ? Buffer.from(content) : content;
    const version = typeof content === 'string' ? `text ${content}` : Symbol();
    this.#addFile(path.join(WORKING_FOLDER, name), { source, version, size: source.length });
  }

  /**
   * Adds what a program is likely to open, whatever its size and wherever it is. Returns whether that is a file.
   * A name that does not exist yet may be one to write to, so its folder is made.
   */
  addNamed(source: string, name: string, { mayBeFolder = false } = {}): boolean {
    const [stats, target] = [statsOf(source), path.join(WORKING_FOLDER, name).replace(/[\\/]$/, '')];
    if (stats?.isFile()) this.#addFile(target, plannedFile(source, stats));
    else if (stats?.isDirectory() && mayBeFolder && !this.folders.has(target))
      this.#addTrees([source], target);
    else if (!stats && statsOf(path.dirname(source))?.isDirectory()) this.#addFolder(path.dirname(target));
    return stats?.isFile() ?? false;
  }

  /** Goes breadth first, since programs mostly use the files near the top. */
  #addTrees(sources: string[], top: string): void {
    const queue = sources.map((source) => ({ source, target: top, above: [] as string[] }));
    let [bytes, count] = [0, 0];
    for (const folder of queue) {
      const real = attempt(() => fs.realpathSync.native(folder.source)) ?? folder.source;
      // A link may lead back up the tree.
      if (this.files.has(folder.target) || folder.above.includes(real)) continue;
      this.#addFolder(folder.target);
      for (const name of attempt(() => fs.readdirSync(folder.source)) ?? []) {
        const [source, target] = [path.join(folder.source, name), path.join(folder.target, name)];
        if (NOT_COPIED.test(name) || this.files.has(target)) continue;
        if (++count > MOST_FILES) {
          this.isComplete = false;
          return;
        }
        const stats = statsOf(source);
        if (stats?.isDirectory()) queue.push({ source, target, above: [...folder.above, real] });
        if (!stats?.isFile() || this.folders.has(target)) continue;
        if (bytes + stats.size > MOST_BYTES) this.isComplete = false;
        else {
          bytes += stats.size;
          this.#addFile(target, plannedFile(source, stats));
        }
      }
    }
  }

  #addFolder(target: string): void {
    for (let at = target; at !== '.' && !this.folders.has(at); at = path.dirname(at)) this.folders.add(at);
  }

  #addFile(target: string, file: PlannedFile): void {
    this.#addFolder(path.dirname(target));
    this.files.set(target, file);
  }
}

function plannedFile(source: string, { size, mtimeMs }: fs.Stats): PlannedFile {
  return { source, size, version: `${source} ${size} ${mtimeMs}` };
}

/** What a path leads to, or nothing if it is missing or cannot be a path. */
export function statsOf(file: string): fs.Stats | undefined {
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
