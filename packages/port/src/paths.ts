import path from 'node:path';

/** A file of this package. It is one folder up from both src/ and dist/. */
export function packageFile(name: string): URL {
  return new URL(`../${name}`, import.meta.url);
}

/** A file's name within a folder, with forward slashes on every system. */
export function relativeName(folder: string, file: string): string {
  return path.relative(folder, file).replaceAll(path.sep, '/');
}
