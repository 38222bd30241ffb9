// On the worker's files, which are only in memory.
import { path } from '@course/stdlib/worker';
import {
  fileInfo,
  listFolder,
  makeFolder,
  openFile,
  readFile,
  remove,
  rename,
  replaceFile,
} from '@course/stdlib/worker-tools';
import { Buffer } from './buffer.js';

/** By descriptor. A file can still be read once it has been deleted. */
const opened = new Map<number, Uint8Array>();
let lastNumber = 0;

export function mkdirSync(name: string): void {
  const folder = path.resolve(name);
  if (fileInfo(folder)) return;
  mkdirSync(path.dirname(folder));
  makeFolder(folder);
}

export function writeFileSync(name: string, data: string | Uint8Array): void {
  replaceFile(name, [typeof data === 'string' ? Buffer.from(data) : data]);
}

export function readFileSync(name: string, encoding?: string): string | Uint8Array {
  const bytes = new Buffer(readFile(name));
  return encoding ? bytes.toString(encoding) : bytes;
}

function rmSync(name: string): void {
  if (fileInfo(name)?.kind === 'folder') for (const each of listFolder(name)) rmSync(path.join(name, each));
  remove(name);
}

export default {
  ...{ mkdirSync, readFileSync, rmSync, writeFileSync },
  appendFileSync: (name: string, bytes: Uint8Array) => openFile(name, 'a').write(bytes),
  existsSync: (name: string) => fileInfo(name) !== undefined,
  statSync: (name: string) => fileInfo(name),
  readdirSync: (name: string) => listFolder(name),
  renameSync: (from: string, to: string) => rename(from, to),
  unlinkSync: rmSync,
  realpathSync: { native: (name: string) => path.resolve(name) },
  mkdtempSync(prefix: string): string {
    mkdirSync(prefix + ++lastNumber);
    return prefix + lastNumber;
  },
  openSync(name: string): number {
    opened.set(++lastNumber, readFile(name));
    return lastNumber;
  },
  readSync(descriptor: number, target: Uint8Array, offset: number, length: number, start: number): number {
    const piece = (opened.get(descriptor) as Uint8Array).subarray(start, start + length);
    target.set(piece, offset);
    return piece.length;
  },
  closeSync: (descriptor: number) => opened.delete(descriptor),
};
