import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** A short name for the contents of some files. */
export function digestOf(files: string[]): string {
  const hash = files.reduce((sum, file) => sum.update(fs.readFileSync(file)), createHash('sha256'));
  return hash.digest('hex').slice(0, 16);
}

/** Where the user's cache keeps what was made from some files. It may not exist yet, or be writable. */
export function cachePath(label: string, files: string[]): string {
  const cache = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'stdlib-compare');
  return path.join(cache, `${label}-${digestOf(files)}`);
}

/** Copies a file or a folder into the cache, whole or not at all. */
export function saveInCache(made: string, cached: string): void {
  const draft = `${cached}.${process.pid}`;
  try {
    fs.cpSync(made, draft, { recursive: true });
    fs.renameSync(draft, cached);
  } catch {
    // The cache is read-only, or another run has just filled it.
    if (fs.existsSync(draft)) fs.rmSync(draft, { recursive: true });
  }
}
