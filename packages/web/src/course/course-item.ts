// An assignment or an example, on its way into a site.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { ListEntry, Starter } from '../editor/model.js';

export interface CourseItem extends ListEntry, Omit<Starter, 'files' | 'checks'> {
  files: Map<string, Uint8Array>;
  /** An assignment's visible tests. */
  checks?: Uint8Array;
}

/** A file's name from a folder, with the slashes of a URL. */
export const nameFrom = (folder: string, file: string): string =>
  path.relative(folder, file).replaceAll(path.sep, '/');

export function isInside(folder: string, file: string): boolean {
  const name = nameFrom(folder, file);
  return !path.isAbsolute(name) && !/^\.\.(\/|$)/.test(name);
}

/** The files below a folder, less hidden ones, links and packages. Week 2 comes before week 10. */
export function filesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      return entry.isDirectory() ? filesBelow(file) : entry.isFile() ? [file] : [];
    });
}
