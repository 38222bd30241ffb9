import { readFileSync } from 'node:fs';
import { IllegalArgumentException } from '../java/exceptions.js';
import { fileError } from './file-errors.js';
import { findFile } from './find-file.js';

/** An image or a sound that a program named. */
export interface Resource {
  /** Changes when the content may have, so a decoded copy can be kept until then. */
  version: string;
  /** Reads all of it, unless it is longer than `maxBytes`. */
  read(maxBytes: number): Buffer;
}

/**
 * Finds a resource by the name that the program gave.
 * @throws IllegalArgumentException if it is missing
 */
export function findResource(method: string, name: string): Resource {
  const { path, stats } = findFile(method, name);
  return {
    version: `${path}:${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`,
    read(maxBytes) {
      if (!stats.isFile())
        throw new IllegalArgumentException(`${method}: "${name}" is not an ordinary file.`);
      if (stats.size > maxBytes) {
        throw new IllegalArgumentException(
          `${method}: "${name}" has ${stats.size} bytes, and the limit is ${maxBytes}.`,
        );
      }
      try {
        return readFileSync(path);
      } catch (error) {
        throw fileError(method, 'read', name, error);
      }
    },
  };
}
