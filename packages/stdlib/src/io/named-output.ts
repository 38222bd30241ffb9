import { closeSync, openSync } from 'node:fs';
import { fileError } from '../runtime/file-errors.js';
import { checkFileName } from '../runtime/find-file.js';
import { Output } from './output.js';

/** A file that is open for writing. */
export interface NamedOutput {
  output: Output;
  close(): void;
}

/**
 * Creates a file, emptying any that has that name.
 * @throws IllegalArgumentException naming the cause
 */
export function createNamed(method: string, name: string): NamedOutput {
  checkFileName(method, name);
  const fail = (writer: string, error: unknown): never => {
    throw fileError(writer, 'write', name, error);
  };
  try {
    const descriptor = openSync(name, 'w');
    return { output: new Output(descriptor, fail), close: () => closeSync(descriptor) };
  } catch (error) {
    return fail(method, error);
  }
}
