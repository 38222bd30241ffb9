// Each program works in its own copy of the user's folders, so neither sees nor spoils what the other writes.
import fs from 'node:fs';
import path from 'node:path';
import type { Run } from '../model.js';
import { attempt, type Plan, WORKING_FOLDER } from './working-plan.js';

/** The one spelling of a file's name that a `Run` uses: from the working folder, with forward slashes. */
export function nameFrom(cwd: string, file: string): string {
  return path.relative(cwd, path.resolve(cwd, file)).replaceAll(path.sep, '/');
}

/** A copy serves run after run, and each time only what has changed is copied again. */
class WorkingCopy {
  readonly cwd: string;
  /** The version of each file that is as it was copied. */
  readonly #copied = new Map<string, string>();
  #folders = new Set<string>();

  constructor(private readonly root: string) {
    this.cwd = path.join(root, WORKING_FOLDER);
  }

  prepare(plan: Plan): void {
    for (const [name, version] of this.#copied) {
      if (plan.files.get(name)?.version !== version) this.#remove(name);
    }
    for (const name of this.#folders) if (!plan.folders.has(name)) this.#remove(name);
    for (const name of plan.folders)
      attempt(() => fs.mkdirSync(path.join(this.root, name), { recursive: true }));
    this.#folders = plan.folders;
    for (const [name, { source, size, version }] of plan.files) {
      if (this.#copied.has(name)) continue;
      const copy = path.join(this.root, name);
      attempt(() => {
        // Some of the system's files claim to be empty, and never end.
        if (size === 0) fs.writeFileSync(copy, '');
        else fs.copyFileSync(source, copy, fs.constants.COPYFILE_FICLONE);
        fs.utimesSync(copy, 0, 0);
        this.#copied.set(name, version);
      });
    }
  }

  /** Takes out all that a program has written. Copies are dated 1970, so a later date means that it wrote the file. */
  collect(): Run['files'] {
    const changes: Run['files'] = new Map();
    const missing = new Set(this.#copied.keys());
    const note = (name: string, content: Buffer | null) => {
      changes.set(nameFrom(this.cwd, path.join(this.root, name)), content);
      this.#remove(name);
    };
    const visit = (folder: string) => {
      for (const entry of fs.readdirSync(path.join(this.root, folder), { withFileTypes: true })) {
        const name = path.join(folder, entry.name);
        const file = path.join(this.root, name);
        const wasCopied = missing.delete(name);
        if (entry.isDirectory()) {
          visit(name);
          if (!this.#folders.has(name)) this.#remove(name);
        } else if (!entry.isFile()) this.#remove(name);
        else if (!wasCopied || fs.statSync(file).mtimeMs > 0) note(name, fs.readFileSync(file));
      }
    };
    visit('');
    for (const name of missing) note(name, null);
    return changes;
  }

  #remove(name: string): void {
    this.#copied.delete(name);
    fs.rmSync(path.join(this.root, name), { recursive: true, force: true, maxRetries: 3 });
  }
}

/** The copies that no program is using. */
export class WorkingCopies {
  readonly #idle: WorkingCopy[] = [];

  constructor(private readonly scratch: string) {}

  /** Lends a copy that follows a plan for the length of some work, and returns what was written in it too. */
  async lend<T>(plan: Plan, work: (cwd: string) => Promise<T>): Promise<[T, Run['files']]> {
    const copy = this.#idle.pop() ?? new WorkingCopy(fs.mkdtempSync(path.join(this.scratch, 'work')));
    copy.prepare(plan);
    const outcome: [T, Run['files']] = [await work(copy.cwd), copy.collect()];
    this.#idle.push(copy);
    return outcome;
  }
}
