// Writes what a command makes, where it replaces nothing of the user's.
import fs from 'node:fs';
import path from 'node:path';
import { statsOf } from '@course/stdlib/tools';
import { type Zippable, zipSync } from 'fflate';
import type { Files } from '../../files.js';
import { Refusal } from '../../refusal.js';
import { writeWhole } from '../disk.js';

const UNIX = 3;

export const isZipName = (name: string): boolean => /\.zip$/i.test(name);

/** @throws Refusal unless there is nothing there, or only an empty folder */
export function checkIsFree(out: string): void {
  const stats = statsOf(out);
  if (stats && (!stats.isDirectory() || fs.readdirSync(out).length > 0))
    throw new Refusal(`${out} is there already. Delete it, or give another name with --out.`);
}

/** Makes a zip if the name says so, and otherwise a folder. */
export function writeFiles(out: string, files: Files, executables: string[] = []): void {
  const modeOf = (name: string) => (executables.includes(name) ? 0o100755 : 0o100644);
  if (isZipName(out)) {
    const entries = [...files].map(([name, bytes]) => [
      name,
      [bytes, { os: UNIX, attrs: (modeOf(name) << 16) >>> 0 }],
    ]);
    writeWhole(out, zipSync(Object.fromEntries(entries) as Zippable));
  } else for (const [name, bytes] of files) writeWhole(path.join(out, name), bytes);
}
