import { closeSync, openSync } from 'node:fs';
import { IllegalStateException } from '../java/exceptions.js';
import { checkWritableName, fileError } from '../runtime/file-errors.js';
import { checkFileName } from '../runtime/find-file.js';
import { Output } from './output.js';

/** A file that is open for writing. */
interface NamedOutput {
  output: Output;
  close(): void;
}

/**
 * Creates a file, emptying any that has that name.
 * @throws IllegalArgumentException naming the cause
 */
export function createNamed(method: string, name: string): NamedOutput {
  checkFileName(method, name);
  checkWritableName(method, name);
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

/** Guards an output against use after `close`, which calls `release` only once. */
export function closable(
  open: (method: string) => Output,
  release?: () => void,
): { open(method: string): Output; close(): void } {
  let isOpen = true;
  return {
    open(method) {
      if (isOpen) return open(method);
      throw new IllegalStateException(
        `${method}: this output has been closed. Print before you call close().`,
      );
    },
    close() {
      if (isOpen) release?.();
      isOpen = false;
    },
  };
}
