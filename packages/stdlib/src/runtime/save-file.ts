import { replaceFile } from '#files';
import { checkWritableName, fileError } from './file-errors.js';

/**
 * Writes a file whole or not at all.
 * @throws IllegalArgumentException naming the cause
 */
export function saveFile(method: string, name: string, ...pieces: Uint8Array[]): void {
  checkWritableName(method, name);
  try {
    replaceFile(name, pieces);
  } catch (error) {
    throw fileError(method, 'write', name, error);
  }
}
