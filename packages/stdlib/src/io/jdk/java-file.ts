import { existsSync, rmdirSync, type Stats, statSync, unlinkSync } from 'node:fs';
import path from 'node:path';
import { checkString } from '../../java/checks.js';
import { FileNotFoundException, IllegalArgumentException } from '../../java/exceptions.js';
import { withJavaMessage } from '../../java/java-message.js';

/** The name of a file or a folder, as `java.io.File`. Give one to {@link Scanner} to read the file. */
export class JavaFile {
  private readonly path: string;

  /** Takes a path, or a folder and a name within it. Nothing is opened or created. */
  constructor(first: string | JavaFile, name?: string) {
    const start = first instanceof JavaFile ? first.path : first;
    checkString('new JavaFile', 'name', start);
    if (name !== undefined) checkString('new JavaFile', 'name', name);
    this.path = name === undefined ? start : path.join(start, name);
  }

  /** Whether there is such a file or folder. */
  exists(): boolean {
    return existsSync(this.path);
  }

  /** Whether it is a file. */
  isFile(): boolean {
    return this.#stats()?.isFile() ?? false;
  }

  /** Whether it is a folder. */
  isDirectory(): boolean {
    return this.#stats()?.isDirectory() ?? false;
  }

  /** The size of the file in bytes, or 0 if there is none. */
  length(): bigint {
    return BigInt(this.#stats()?.size ?? 0);
  }

  /** The last part of the path. */
  getName(): string {
    return path.basename(this.path);
  }

  /** The path, as it was given. */
  getPath(): string {
    return this.path;
  }

  /** The whole path, from the top of the disk. */
  getAbsolutePath(): string {
    return path.resolve(this.path);
  }

  /** Deletes the file or the empty folder, and says whether it could. */
  delete(): boolean {
    try {
      (this.isDirectory() ? rmdirSync : unlinkSync)(this.path);
      return true;
    } catch {
      return false;
    }
  }

  /** The path, as it was given. */
  toString(): string {
    return this.path;
  }

  #stats(): Stats | undefined {
    return this.exists() ? statSync(this.path) : undefined;
  }
}

/** Opens a file, and turns the library's error for one that cannot be opened into the JDK's. */
export function openJavaFile<T>(file: JavaFile, open: (name: string) => T): T {
  try {
    return open(file.getPath());
  } catch (error) {
    if (!(error instanceof IllegalArgumentException)) throw error;
    const cause = file.isDirectory()
      ? 'Is a directory'
      : file.exists()
        ? 'Permission denied'
        : 'No such file or directory';
    throw withJavaMessage(new FileNotFoundException(error.message), `${file} (${cause})`);
  }
}
