import fs from 'node:fs';
import path from 'node:path';

/** A file of this package. It is one folder up from both src/ and dist/. */
export function packageFile(name: string): URL {
  return new URL(`../${name}`, import.meta.url);
}

/** A file's name within a folder, with forward slashes on every system. */
export function relativeName(folder: string, file: string): string {
  return path.relative(folder, file).replaceAll(path.sep, '/');
}

/** Whether a path is a folder's own, or lies below it. */
export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** The full path of a file, with no link in it, even if the file does not exist yet. */
export function realPathOf(file: string): string {
  const full = path.resolve(file);
  if (fs.existsSync(full)) return fs.realpathSync(full);
  return full === path.dirname(full) ? full : path.join(realPathOf(path.dirname(full)), path.basename(full));
}
