import { fileInfo, listFolder, path } from '#files';
import { checkString, reject } from '../java/checks.js';
import { IllegalArgumentException } from '../java/exceptions.js';
import type { FileInfo } from './open-file.js';
import { programFolder } from './program.js';

const PROGRAM = /\.([cm]?[jt]s|java|class)$/;

/** A file that exists. */
export interface FoundFile {
  path: string;
  info: FileInfo;
}

/** Refuses what cannot be the name of a file. */
export function checkFileName(method: string, name: unknown): asserts name is string {
  checkString(method, 'filename', name);
  if (name === '' || name.includes('\0')) reject(method, 'filename', name, 'name a file');
}

/**
 * Looks for a file in the working folder, then beside the program.
 * @throws IllegalArgumentException listing the places that were tried
 */
export function findFile(method: string, name: string): FoundFile {
  checkFileName(method, name);
  const places = new Set([path.resolve(name), path.resolve(programFolder() ?? '', name)]);
  const tried: string[] = [];
  for (const place of places) {
    const info = fileInfo(place);
    if (info && info.kind !== 'folder') return { path: place, info };
    tried.push(`\n  ${place}${info ? ' (a folder)' : ''}`);
  }
  throw new IllegalArgumentException(
    `${method}: there is no file "${name}". We looked for:${tried.join('')}${suggestion([...places])}`,
  );
}

/** Points to a neighbour that differs only in its capitals or its ending, which some systems hide. */
function suggestion(places: string[]): string {
  const stem = (file: string) => path.basename(file).toLowerCase().split('.')[0];
  for (const place of places) {
    try {
      const isAlike = (file: string) =>
        file !== path.basename(place) && stem(file) === stem(place) && !PROGRAM.test(file);
      const alike = listFolder(path.dirname(place)).find(isAlike);
      if (alike) return `\nDid you mean "${alike}"?`;
    } catch {
      // A folder that cannot be listed has nothing to suggest.
    }
  }
  return '';
}
