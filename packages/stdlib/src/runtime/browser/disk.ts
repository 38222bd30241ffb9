// The worker's files, which are only in memory. The page is told of each change, so that Stop loses nothing.
import { dirname } from 'pathe';
import { assetBytes } from './assets.js';
import { job } from './job.js';
import { MemoryFile } from './memory-file.js';
import { Outbox, post } from './outbox.js';

/** The most that the program may write. It is held twice, and a phone has to manage that. */
const CAPACITY = 256 * 2 ** 20;
const BURST = 50;

/** By path, the first byte that the page lacks, of each file that has changed. */
const changes = new Map<string, number>();
const outbox = new Outbox(sendChanges, BURST);
let written = 0;
let lastVersion = 0;

/** An error with one of Node's codes. */
export function systemError(code: string, name: string): Error {
  return Object.assign(new Error(`${code}: ${name}`), { code });
}

/** One file. A published one is fetched only when it is first read. */
export class StoredFile {
  version = ++lastVersion;
  modified = Date.now();
  private loaded: MemoryFile | undefined;
  private ownBytes = 0;

  constructor(
    private path: string,
    private readonly origin: Uint8Array | { asset: string; size: number },
  ) {}

  get size(): number {
    return this.loaded?.size ?? ('asset' in this.origin ? this.origin.size : this.origin.length);
  }

  get content(): MemoryFile {
    this.loaded ??= new MemoryFile('asset' in this.origin ? assetBytes(this.origin.asset) : this.origin);
    return this.loaded;
  }

  write(bytes: Uint8Array, offset: number): void {
    const size = Math.max(this.size, offset + bytes.length);
    if (written + size - this.ownBytes > CAPACITY) throw systemError('ENOSPC', this.path);
    this.content.apply({ size, offset, bytes });
    this.noteChange(offset);
  }

  empty(): void {
    this.loaded = new MemoryFile();
    this.noteChange(0);
  }

  delete(): void {
    files.delete(this.path);
    this.empty();
  }

  move(path: string): void {
    files.get(path)?.delete();
    files.delete(this.path);
    changes.set(this.path, 0);
    files.set(path, this);
    this.path = path;
    this.noteChange(0);
  }

  private noteChange(offset: number): void {
    // The page has none of a file that was published.
    const start = this.ownBytes === 0 ? 0 : offset;
    written += this.size - this.ownBytes;
    this.ownBytes = this.size;
    this.version = ++lastVersion;
    this.modified = Date.now();
    changes.set(this.path, Math.min(start, changes.get(this.path) ?? start));
    outbox.mark();
  }
}

/** By absolute path. */
export const files: Map<string, StoredFile> = new Map(
  Object.entries(job.files).map(([path, origin]) => [path, new StoredFile(path, origin)]),
);

const withParents = (folder: string): string[] =>
  folder === dirname(folder) ? [folder] : [folder, ...withParents(dirname(folder))];

export const folders: Set<string> = new Set(
  [...job.folders, ...[job.program, ...files.keys()].map(dirname)].flatMap(withParents),
);

function sendChanges(): void {
  for (const [path, offset] of changes) {
    const all = files.get(path)?.content.bytes;
    post({ type: 'file', path, change: all && { size: all.length, offset, bytes: all.slice(offset) } });
  }
  changes.clear();
}
