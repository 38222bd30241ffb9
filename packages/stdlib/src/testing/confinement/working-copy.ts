// Each program works in its own copy of the user's folders, so none sees or spoils what another writes.
import fs from 'node:fs';
import path from 'node:path';
import { BLOCK_BYTES } from './limits.js';
import { removeTree } from './temporary-folder.js';
import { attempt, WORKING_FOLDER, type WorkingPlan } from './working-plan.js';

const [HOME, TEMPORARY] = ['home', 'tmp'];
/** What is no result of the program's: temporary files, and the caches that Java and the font system keep. */
const UNREPORTED = /^(tmp|home[\\/]\.(cache|java))([\\/]|$)/;

/**
 * What a program wrote, by name from its working folder, with `/` between the parts and `~` for its home folder.
 * What it deleted is null. A folder's name ends in `/`, and its content is empty.
 */
export type Changes = Map<string, Buffer | null>;

/** A working folder, a home folder and a temporary folder. They serve run after run: only what changed is copied again. */
export class WorkingCopy {
  readonly cwd: string;
  readonly home: string;
  readonly temporary: string;
  /** The files that are as they were copied. */
  readonly #copied = new Map<string, { version: unknown; inode: number; size: number }>();
  readonly #folders = new Set<string>();
  /** What the last program left. */
  readonly #leftOver: string[] = [];

  /** `root` is a real path, with no link in it. */
  constructor(readonly root: string) {
    this.cwd = path.join(root, WORKING_FOLDER);
    this.home = path.join(root, HOME);
    this.temporary = path.join(root, TEMPORARY);
  }

  /** The variables that send a program to these folders in place of the user's. */
  get env(): Record<string, string> {
    const { cwd, home, temporary } = this;
    return { PWD: cwd, HOME: home, USERPROFILE: home, TMPDIR: temporary, TEMP: temporary, TMP: temporary };
  }

  /** The name that `changes` would give a file. */
  nameOf(file: string): string {
    const full = path.resolve(this.cwd, file);
    const isAtHome = full.startsWith(this.home + path.sep);
    const name = isAtHome ? `~${full.slice(this.home.length)}` : path.relative(this.cwd, full);
    return name.replaceAll(path.sep, '/');
  }

  /** Makes the copy hold what a plan says, and nothing else. */
  prepare(plan: WorkingPlan): void {
    const folders = new Set([...plan.folders, HOME, TEMPORARY]);
    for (const name of this.#leftOver.splice(0)) this.#remove(name);
    for (const [name, { version }] of this.#copied) {
      if (plan.files.get(name)?.version !== version) this.#remove(name);
    }
    for (const name of this.#folders) if (!folders.has(name)) this.#remove(name);
    for (const name of folders) {
      if (this.#folders.has(name)) continue;
      attempt(() => {
        fs.mkdirSync(path.join(this.root, name), { recursive: true });
        this.#folders.add(name);
      });
    }
    for (const [name, { source, size, version }] of plan.files) {
      if (this.#copied.has(name)) continue;
      const copy = path.join(this.root, name);
      attempt(() => {
        // Some of the system's files claim to be empty, and never end.
        if (typeof source !== 'string' || size === 0) fs.writeFileSync(copy, size === 0 ? '' : source);
        else fs.copyFileSync(source, copy, fs.constants.COPYFILE_FICLONE);
        fs.utimesSync(copy, 0, 0);
        this.#copied.set(name, { version, size, inode: fs.statSync(copy).ino });
      });
    }
  }

  /** The bytes that a program has added so far. It may still be running. */
  growth(): number {
    let bytes = 0;
    this.#walk('', (name, stats) => {
      if (this.#folders.has(name) || this.#isAsCopied(name, stats)) return;
      bytes += Math.max(stats.size, BLOCK_BYTES) - (this.#copied.get(name)?.size ?? 0);
    });
    return bytes;
  }

  /** All that a program has changed, which the next `prepare` undoes. Files past `mostBytes` in all are left out. */
  changes(mostBytes: number): Changes {
    const changes: Changes = new Map();
    const missing = new Set([...this.#copied.keys(), ...this.#folders]);
    const note = (name: string, isFolder: boolean, content: Buffer | null) => {
      if (!UNREPORTED.test(name))
        changes.set(this.nameOf(path.join(this.root, name)) + (isFolder ? '/' : ''), content);
    };
    let room = mostBytes;
    this.#walk('', (name, stats) => {
      const file = path.join(this.root, name);
      if (stats.isDirectory()) {
        // A program may have taken away the right to look inside.
        if (process.platform !== 'win32' && ~stats.mode & 0o700) fs.chmodSync(file, 0o700);
        if (this.#folders.has(name)) return void missing.delete(name);
        note(name, true, Buffer.alloc(0));
      } else if (this.#isAsCopied(name, stats)) return void missing.delete(name);
      else if (stats.isFile()) {
        if (this.#copied.delete(name)) missing.delete(name);
        if (!(stats.mode & 0o400)) fs.chmodSync(file, 0o600);
        if (stats.size <= room && !UNREPORTED.test(name)) {
          room -= stats.size;
          note(name, false, fs.readFileSync(file));
        }
      }
      this.#leftOver.push(name);
    });
    for (const name of missing) {
      note(name, this.#folders.delete(name), null);
      this.#copied.delete(name);
    }
    return changes;
  }

  /** Copies are dated 1970, so a later date means a write. One that was renamed has its date, but not its inode. */
  #isAsCopied(name: string, { mtimeMs, ino, size }: fs.Stats): boolean {
    const copied = this.#copied.get(name);
    return mtimeMs === 0 && copied?.inode === ino && copied.size === size;
  }

  #walk(folder: string, visit: (name: string, stats: fs.Stats) => void): void {
    for (const entry of attempt(() => fs.readdirSync(path.join(this.root, folder))) ?? []) {
      const name = path.join(folder, entry);
      const stats = attempt(() => fs.lstatSync(path.join(this.root, name)));
      if (stats) visit(name, stats);
      if (stats?.isDirectory()) this.#walk(name, visit);
    }
  }

  #remove(name: string): void {
    this.#copied.delete(name);
    this.#folders.delete(name);
    removeTree(path.join(this.root, name));
  }
}
