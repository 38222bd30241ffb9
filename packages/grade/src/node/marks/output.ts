// The folder that the marks go to. A file that the teacher has changed there is never lost.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { statsOf } from '@course/stdlib/tools';
import type { Summary } from '../../marking/summary.js';
import { Refusal } from '../../refusal.js';
import { writeWhole } from '../disk.js';

const STATE = '.stdlib-grade';

export function hashOf(...parts: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest('hex').slice(0, 32);
}

export class Output {
  /** Files that had been changed, and the names under which they were kept. */
  readonly setAside: [name: string, keptAs: string][] = [];
  readonly #current = new Set<string>();

  constructor(readonly folder: string) {
    if (statsOf(folder)?.isFile()) throw new Refusal(`${folder} is a file. --out names a folder.`);
  }

  write(name: string, content: string | Uint8Array): void {
    const [file, bytes] = [path.join(this.folder, name), Buffer.from(content)];
    if (fs.existsSync(file) && !this.#isOurs(name)) this.#setAside(name);
    // First, so that an interruption cannot make the file look like the teacher's.
    const stamp = this.#stampOf(name);
    const before = fs.existsSync(file) ? hashOf(fs.readFileSync(file)) : '';
    writeWhole(stamp, JSON.stringify({ name, hashes: [before, hashOf(bytes)] }));
    writeWhole(file, bytes);
    this.#current.add(name);
  }

  /** What was kept of the submission with this key, if its pages are still there. */
  recall(key: string, pages: string[]): Summary | undefined {
    const file = this.#summaryFile(pages);
    const kept = fs.existsSync(file) && JSON.parse(fs.readFileSync(file, 'utf8'));
    if (kept?.key !== key || !pages.every((page) => fs.existsSync(path.join(this.folder, page))))
      return undefined;
    for (const page of pages) this.#current.add(page);
    return kept.summary;
  }

  /** With no key, the submission is marked again next time. */
  remember(key: string | undefined, pages: string[], summary?: Summary): void {
    writeWhole(this.#summaryFile(pages), JSON.stringify({ key, summary }));
  }

  /** Removes what an earlier run wrote and this one did not, such as the page of a student who has left. */
  tidy(): void {
    const stamps = path.join(this.folder, STATE, 'written');
    for (const stamp of fs.readdirSync(stamps).filter((each) => !each.startsWith('.'))) {
      const { name } = JSON.parse(fs.readFileSync(path.join(stamps, stamp), 'utf8'));
      if (this.#current.has(name)) continue;
      if (fs.existsSync(path.join(this.folder, name)) && this.#isOurs(name))
        fs.rmSync(path.join(this.folder, name));
      fs.rmSync(path.join(stamps, stamp));
    }
  }

  #summaryFile([page]: string[]): string {
    return path.join(this.folder, STATE, 'marked', hashOf(page));
  }

  #stampOf(name: string): string {
    return path.join(this.folder, STATE, 'written', hashOf(name));
  }

  #isOurs(name: string): boolean {
    const stamp = this.#stampOf(name);
    const hashes: string[] = fs.existsSync(stamp) ? JSON.parse(fs.readFileSync(stamp, 'utf8')).hashes : [];
    return hashes.includes(hashOf(fs.readFileSync(path.join(this.folder, name))));
  }

  #setAside(name: string): void {
    const keptAs = (n: number) => name.replace(/(\.[^./]*)?$/, `.yours-${n}$1`);
    let n = 1;
    while (fs.existsSync(path.join(this.folder, keptAs(n)))) n++;
    fs.renameSync(path.join(this.folder, name), path.join(this.folder, keptAs(n)));
    this.setAside.push([name, keptAs(n)]);
  }
}
