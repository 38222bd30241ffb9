// Writes into the folder of ports without losing an edit. It remembers what it wrote, to tell what has been edited since.
import fs from 'node:fs';
import path from 'node:path';
import type { EditionName } from '@course/stdlib/tools';
import { relativeName } from '../paths.js';
import type { JavaFile } from './java-file.js';
import { CHECKS_FOLDER, hashOf, readStored, replaceFile, store } from './store.js';

const RECORD_FILE = 'written.json';
export const NEW_FOLDER = `${CHECKS_FOLDER}/new`;

interface Written {
  /** Of what the tool wrote. A file that it found there has none. */
  hash?: string;
  /** The Java file of a port, from the folder of ports, and the hash that it had. */
  java?: { file: string; hash: string };
  /** The hash that an edited port had when its Java changed. It is behind until it is edited again. */
  behind?: string;
}

interface History {
  /** The folder that was last translated whole, from the folder of ports. */
  course?: string;
  /** By each folder of ports, the edition that its Java runs on. */
  editions: Record<string, EditionName>;
  files: Record<string, Written>;
  /** The hashes of the settings that the tool wrote. */
  settings: Record<string, string>;
}

export class Delivery {
  /** The files that were left as the user has them. */
  readonly kept: string[] = [];
  /** Those of them that are ports, and whose Java has changed too. */
  readonly behind: { name: string; java: JavaFile }[] = [];
  /** The files that --force replaced, which are in `backups`. */
  readonly replaced: string[] = [];
  readonly backups = `${CHECKS_FOLDER}/replaced/${new Date().toISOString().replace(/[:.]/g, '-')}`;
  readonly history: History;

  constructor(
    readonly out: string,
    private readonly force = false,
  ) {
    this.history = readStored<History>(out, RECORD_FILE, { editions: {}, files: {}, settings: {} });
  }

  has(name: string): boolean {
    return fs.existsSync(path.join(this.out, name));
  }

  /** The Java file that has this name for its port already, if it is another than this one. */
  rivalOf(name: string, java: JavaFile): string | undefined {
    const recorded = this.#written(name).java?.file;
    const other = recorded && path.resolve(this.out, recorded);
    const isTaken = other && !this.force && fs.existsSync(other) && this.has(name);
    return isTaken && fs.realpathSync(other) !== fs.realpathSync(java.path) ? other : undefined;
  }

  /** Writes a port, with the Java that it is of, or else a data file. */
  put(name: string, content: string | Buffer, from?: JavaFile): void {
    const written = this.#written(name);
    const java = from && { file: relativeName(this.out, from.path), hash: hashOf(from.text) };
    const there = this.#read(name);
    const [now, hash] = [there && hashOf(there), hashOf(content)];
    const fresh = path.join(this.out, NEW_FOLDER, name);
    if (there && now !== hash && now !== written.hash && !this.force) {
      const isBehind = from && written.java && (written.java.hash !== java?.hash || written.behind === now);
      this.history.files[name] = { hash: written.hash, java, behind: isBehind ? now : undefined };
      this.kept.push(name);
      if (isBehind) {
        this.behind.push({ name, java: from });
        replaceFile(fresh, content);
        return;
      }
    } else {
      if (there && now !== hash && this.force) {
        replaceFile(path.join(this.out, this.backups, name), there);
        this.replaced.push(name);
      }
      if (now !== hash) replaceFile(path.join(this.out, name), content);
      this.history.files[name] = { hash, java };
    }
    fs.rmSync(fresh, { force: true });
  }

  /** Settings that the user has written or edited are theirs, even under --force. */
  putSettings(name: string, text: string): void {
    const there = this.#read(name);
    if (there && hashOf(there) !== this.history.settings[name]) return;
    replaceFile(path.join(this.out, name), text);
    this.history.settings[name] = hashOf(text);
  }

  save(): void {
    store(this.out, RECORD_FILE, this.history);
  }

  #written(name: string): Written {
    return Object.hasOwn(this.history.files, name) ? this.history.files[name] : {};
  }

  #read(name: string): Buffer | undefined {
    return this.has(name) ? fs.readFileSync(path.join(this.out, name)) : undefined;
  }
}
