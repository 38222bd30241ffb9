import { openFile } from '#files';
import { IllegalStateException } from '../java/exceptions.js';
import { checkWritableName, fileError } from '../runtime/file-errors.js';
import { checkFileName } from '../runtime/find-file.js';
import { Output } from './output.js';

/** A file that is open for writing. */
interface FileOutput {
  output: Output;
  close(): void;
}

/**
 * Creates a file, emptying any that has that name unless the mode is to add to it.
 * @throws IllegalArgumentException naming the cause
 */
export function createOutput(method: string, name: string, mode: 'w' | 'a' = 'w'): FileOutput {
  checkFileName(method, name);
  checkWritableName(method, name);
  const fail = (writer: string, error: unknown): never => {
    throw fileError(writer, 'write', name, error);
  };
  try {
    const file = openFile(name, mode);
    return { output: new Output(file, fail), close: () => file.close() };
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
