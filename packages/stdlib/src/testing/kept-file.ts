import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const SMALL_BYTES = 2 ** 20;
const openFiles = new FinalizationRegistry<number>((descriptor) => fs.closeSync(descriptor));

/** A file's bytes, which can still be read after its folder has gone. */
export interface KeptFile {
  size: number;
  read(start: number, length: number): Buffer;
}

/** Takes over a file in a scratch folder. A large one stays on disk, with no name, for as long as it is in use. */
export function keepFile(file: string): KeptFile | undefined {
  const size = fs.statSync(file, { throwIfNoEntry: false })?.size;
  if (size === undefined) return undefined;
  if (size <= SMALL_BYTES) {
    const bytes = fs.readFileSync(file);
    return { size, read: (start, length) => bytes.subarray(start, start + length) };
  }
  // Windows may refuse to remove a folder while a file that was in it is open.
  const outside = path.join(os.tmpdir(), `stdlib-kept-${crypto.randomUUID()}`);
  fs.renameSync(file, outside);
  const descriptor = fs.openSync(outside, 'r');
  fs.unlinkSync(outside);
  function read(start: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(Math.min(length, Number(size) - start));
    return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, start));
  }
  openFiles.register(read, descriptor);
  return { size, read };
}
