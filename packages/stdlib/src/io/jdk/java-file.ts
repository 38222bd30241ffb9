import { fileInfo, listFolder, makeFolder, openFile, path, permits, remove, rename } from '#files';
import { compareStrings, hashCode } from '../../java/equality.js';
import { FileNotFoundException, IllegalArgumentException, IOException } from '../../java/exceptions.js';
import { withJavaMessage } from '../../java/java-message.js';
import { requireString } from '../../java/null-checks.js';
import { notNull } from '../../java/runtime-checks.js';
import { absolute, isAbsolute, parentOf, partsOf, tidied } from './file-names.js';

/** The name of a file or a folder, as `java.io.File`. Give one to {@link Scanner} to read the file. */
export class JavaFile {
  /** What comes between the names in a path: `/`, or `\` on Windows. */
  static readonly separator: string = path.sep;
  /** The same as `separator`. */
  static readonly separatorChar: string = path.sep;
  /** Its name in Java. */
  static readonly javaName = 'java.io.File';

  private readonly path: string;

  /** Takes a path, or a folder and a name within it. Nothing is opened or created. */
  constructor(first: string | JavaFile | null, name?: string) {
    const start = first instanceof JavaFile ? first.path : first;
    const parts = name === undefined ? [start] : start === null ? [name] : [start, name];
    for (const part of parts) requireString('new JavaFile', 'name', part);
    this.path = tidied(parts.join(path.sep));
  }

  /** Whether there is such a file or folder. */
  exists(): boolean {
    return fileInfo(this.path) !== undefined;
  }

  /** Whether it is a file. */
  isFile(): boolean {
    return fileInfo(this.path)?.kind === 'file';
  }

  /** Whether it is a folder. */
  isDirectory(): boolean {
    return fileInfo(this.path)?.kind === 'folder';
  }

  /** The size of the file in bytes, or 0 if there is none. */
  length(): bigint {
    return BigInt(fileInfo(this.path)?.size ?? 0);
  }

  /** The last part of the path. */
  getName(): string {
    return partsOf(this.path).at(-1) ?? '';
  }

  /** The path, as it was given. */
  getPath(): string {
    return this.path;
  }

  /** The whole path, from the top of the disk. */
  getAbsolutePath(): string {
    return absolute(this.path);
  }

  /** The file with the whole path. */
  getAbsoluteFile(): JavaFile {
    return new JavaFile(this.getAbsolutePath());
  }

  /** Whether the path starts at the top of the disk. */
  isAbsolute(): boolean {
    return isAbsolute(this.path);
  }

  /** The path without its last part, or null if it has only one. */
  getParent(): string | null {
    return parentOf(this.path);
  }

  /** The folder that the path names before its last part, or null. */
  getParentFile(): JavaFile | null {
    const parent = this.getParent();
    return parent === null ? null : new JavaFile(parent);
  }

  /** Whether it exists and may be read. */
  canRead(): boolean {
    return permits(this.path, 'read');
  }

  /** Whether it exists and may be written. */
  canWrite(): boolean {
    return permits(this.path, 'write');
  }

  /** Whether it exists and may be run. */
  canExecute(): boolean {
    return permits(this.path, 'execute');
  }

  /** When it was last written, in milliseconds since 1970, or 0 if there is no such file. */
  lastModified(): bigint {
    return BigInt(fileInfo(this.path)?.modified ?? 0);
  }

  /** The names in the folder, or null if it is not one. */
  list(): string[] | null {
    try {
      return listFolder(this.path);
    } catch {
      return null;
    }
  }

  /** The files and folders in the folder, or null if it is not one. */
  listFiles(): JavaFile[] | null {
    return this.list()?.map((name) => new JavaFile(this, name)) ?? null;
  }

  /**
   * Makes an empty file unless there is one, and says whether it did.
   * @throws IOException if it cannot
   */
  createNewFile(): boolean {
    if (this.exists()) return false;
    if (succeeds(() => openFile(this.path, 'a').close())) return true;
    throw new IOException(whyNotOpened(this));
  }

  /** Makes the folder, and says whether it could. */
  mkdir(): boolean {
    return succeeds(() => makeFolder(this.path));
  }

  /** Makes the folder and any that it has to be in, and says whether it could. */
  mkdirs(): boolean {
    if (this.exists()) return false;
    this.getParentFile()?.mkdirs();
    return this.mkdir();
  }

  /** Gives the file another name, and says whether it could. */
  renameTo(other: JavaFile): boolean {
    const name = notNull(other).path;
    return succeeds(() => rename(this.path, name));
  }

  /** Deletes the file or the empty folder, and says whether it could. */
  delete(): boolean {
    return succeeds(() => remove(this.path));
  }

  /** Negative, zero or positive as its path comes before, with or after the other's. */
  compareTo(other: JavaFile): number {
    return compareStrings(this.path, notNull(other).path);
  }

  /** Whether the other has the same path. */
  equals(other: unknown): boolean {
    return other instanceof JavaFile && other.path === this.path;
  }

  /** A number that equal files share. */
  hashCode(): number {
    return hashCode(this.path) ^ 1234321;
  }

  /** The path, as it was given. */
  toString(): string {
    return this.path;
  }
}

/** Opens a file, and turns the library's error for one that cannot be opened into the JDK's. */
export function openJavaFile<T>(file: JavaFile, open: (name: string) => T): T {
  try {
    return open(file.getPath());
  } catch (error) {
    if (!(error instanceof IllegalArgumentException)) throw error;
    throw withJavaMessage(new FileNotFoundException(error.message), `${file} (${whyNotOpened(file)})`);
  }
}

function whyNotOpened(file: JavaFile): string {
  if (file.isDirectory()) return 'Is a directory';
  if (file.exists()) return 'Permission denied';
  return file.getParentFile()?.isFile() ? 'Not a directory' : 'No such file or directory';
}

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
