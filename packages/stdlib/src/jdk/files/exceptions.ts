import { IllegalArgumentException, IllegalStateException, IOException } from '../../java/exceptions.js';
import { notNull } from '../../java/runtime-checks.js';
import { errorCode } from '../../runtime/open-file.js';

/** Something could not be done with a file. The message starts with its path. */
export class FileSystemException extends IOException {
  /** Its name in Java. */
  static readonly javaName: string = 'java.nio.file.FileSystemException';
}

/** There is no such file or folder. */
export class NoSuchFileException extends FileSystemException {
  /** Its name in Java. */
  static override readonly javaName = 'java.nio.file.NoSuchFileException';
}

/** There is a file or a folder of that name already. */
export class FileAlreadyExistsException extends FileSystemException {
  /** Its name in Java. */
  static override readonly javaName = 'java.nio.file.FileAlreadyExistsException';
}

/** A folder that was to be deleted has something in it. */
export class DirectoryNotEmptyException extends FileSystemException {
  /** Its name in Java. */
  static override readonly javaName = 'java.nio.file.DirectoryNotEmptyException';
}

/** What was to be listed is not a folder. */
export class NotDirectoryException extends FileSystemException {
  /** Its name in Java. */
  static override readonly javaName = 'java.nio.file.NotDirectoryException';
}

/** The program may not use a file. */
export class AccessDeniedException extends FileSystemException {
  /** Its name in Java. */
  static override readonly javaName = 'java.nio.file.AccessDeniedException';
}

/** A file is not in UTF-8. */
export class MalformedInputException extends IOException {
  /** Its name in Java. */
  static readonly javaName = 'java.nio.charset.MalformedInputException';
}

/** Some text cannot be a path. */
export class InvalidPathException extends IllegalArgumentException {
  /** Its name in Java. */
  static readonly javaName = 'java.nio.file.InvalidPathException';
}

/** A {@link Formatter} was used after it had been closed. */
export class FormatterClosedException extends IllegalStateException {
  /** Its name in Java. */
  static readonly javaName = 'java.util.FormatterClosedException';
}

const BY_CODE: Record<string, typeof FileSystemException> = {
  ENOENT: NoSuchFileException,
  EEXIST: FileAlreadyExistsException,
  ENOTEMPTY: DirectoryNotEmptyException,
  EACCES: AccessDeniedException,
  EPERM: AccessDeniedException,
};
const REASONS: Record<string, string> = { EISDIR: 'Is a directory', ENOTDIR: 'Not a directory' };

/** Does something with a file, and turns a system's error into Java's. */
export function withFile<T>(path: { toString(): string }, action: (name: string) => T): T {
  const name = notNull(path).toString();
  try {
    return action(name || '.');
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    if (code in BY_CODE) throw new BY_CODE[code](name);
    throw new FileSystemException(`${name}: ${REASONS[code] ?? (error as Error).message}`);
  }
}
