import { type Stats, statSync } from 'node:fs';
import path from 'node:path';
import { checkString, reject } from '../java/checks.js';
import { IllegalArgumentException } from '../java/exceptions.js';
import { programFolder } from './program.js';

/** A file that exists. */
export interface FoundFile {
  path: string;
  stats: Stats;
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
    const stats = statIfPresent(place);
    if (stats && !stats.isDirectory()) return { path: place, stats };
    tried.push(`\n  ${place}${stats ? ' (a folder)' : ''}`);
  }
  throw new IllegalArgumentException(
    `${method}: there is no file "${name}". We looked for:${tried.join('')}`,
  );
}

function statIfPresent(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
