import fs from 'node:fs';
import path from 'node:path';
import type { Kind, Value } from './format.js';

const FLUSH_AT = 1 << 16;

/** Writes a trace, and the files that it names, into a folder. */
export class TraceWriter {
  readonly #descriptor: number;
  readonly #places = new Map([['', 0]]);
  #pending = '';
  #files = 0;
  #isBuffering = true;
  #isClosed = false;

  constructor(private readonly folder: string) {
    this.#descriptor = fs.openSync(path.join(folder, 'trace'), 'w');
  }

  write(kind: Kind, lines: string, name: string, ...values: Value[]): void {
    if (this.#isClosed) return;
    let place = this.#places.get(lines);
    if (place === undefined) {
      place = this.#places.size;
      this.#pending += `${JSON.stringify(['place', place, lines])}\n`;
      this.#places.set(lines, place);
    }
    this.#pending += `${JSON.stringify([kind, place, name, ...values])}\n`;
    if (this.#pending.length > FLUSH_AT || !this.#isBuffering) this.#flush();
  }

  /** For when the process may be gone at any moment. */
  stopBuffering(): void {
    this.#isBuffering = false;
    this.#flush();
  }

  close(): void {
    this.#flush();
    this.#isClosed = true;
    fs.closeSync(this.#descriptor);
  }

  /** The path for one more file. */
  newFile(extension: string): string {
    return path.join(this.folder, `${++this.#files}.${extension}`);
  }

  #flush(): void {
    fs.writeSync(this.#descriptor, this.#pending);
    this.#pending = '';
  }
}
