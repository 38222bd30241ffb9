import { fileInfo, listFolder, makeFolder, openFile, permits, readFile, remove, rename } from '#files';
import { BufferedReader } from '../../io/jdk/buffered-reader.js';
import type { InputStream } from '../../io/jdk/input-stream.js';
import { Destination, type OutputStream, outputTo } from '../../io/jdk/print-writer.js';
import { signed } from '../../io/jdk/ranges.js';
import { Enum } from '../../java/enum.js';
import { IllegalArgumentException, IOException } from '../../java/exceptions.js';
import { withJavaMessage } from '../../java/java-message.js';
import { notNull } from '../../java/runtime-checks.js';
import { Strings } from '../../java/text/strings.js';
import { LINE_END } from '../../java/to-text.js';
import { ArrayList } from '../../java/util/array-list.js';
import type { List } from '../../java/util/list.js';
import { UncheckedIOException } from '../exceptions.js';
import { Stream } from '../streams/stream.js';
import { ByteArrayInputStream } from './byte-inputs.js';
import { FileOutputStream } from './byte-outputs.js';
import {
  FileAlreadyExistsException,
  MalformedInputException,
  NoSuchFileException,
  NotDirectoryException,
  withFile,
} from './exceptions.js';
import type { Path } from './path.js';
import { BufferedWriter } from './writers.js';

/** How {@link Files} opens a file to write. With none, a file is created or emptied. */
export class StandardOpenOption extends Enum {
  /** Its name in Java. */
  static readonly javaName = 'java.nio.file.StandardOpenOption';
  /** For reading, which writing refuses. */
  static readonly READ: StandardOpenOption = new StandardOpenOption();
  /** For writing, over the start of what is there. */
  static readonly WRITE: StandardOpenOption = new StandardOpenOption();
  /** For adding to the end. */
  static readonly APPEND: StandardOpenOption = new StandardOpenOption();
  /** It is emptied first. */
  static readonly TRUNCATE_EXISTING: StandardOpenOption = new StandardOpenOption();
  /** It is created if there is none. */
  static readonly CREATE: StandardOpenOption = new StandardOpenOption();
  /** It is created, and there must be none yet. */
  static readonly CREATE_NEW: StandardOpenOption = new StandardOpenOption();
}

/** How {@link Files} copies or moves a file. */
export class StandardCopyOption extends Enum {
  /** Its name in Java. */
  static readonly javaName = 'java.nio.file.StandardCopyOption';
  /** In place of any file that has the new name. */
  static readonly REPLACE_EXISTING: StandardCopyOption = new StandardCopyOption();
}

/**
 * Reads, writes and manages files, as `java.nio.file.Files`. Text is in UTF-8. What cannot be done throws an
 * `IOException`, such as `NoSuchFileException`.
 *
 * ```ts
 * const notes = Path.of('notes.txt');
 * Files.writeString(notes, 'one\ntwo\n');
 * StdOut.println(Files.readAllLines(notes)); // [one, two]
 * ```
 */
export class Files {
  private constructor() {}

  /** Whether there is such a file or folder. */
  static exists(path: Path): boolean {
    return withFile(path, fileInfo) !== undefined;
  }

  /** Whether there is no such file or folder. */
  static notExists(path: Path): boolean {
    return !Files.exists(path);
  }

  /** Whether it is a folder. */
  static isDirectory(path: Path): boolean {
    return withFile(path, fileInfo)?.kind === 'folder';
  }

  /** Whether it is a file. */
  static isRegularFile(path: Path): boolean {
    return withFile(path, fileInfo)?.kind === 'file';
  }

  /** Whether it exists and may be read. */
  static isReadable(path: Path): boolean {
    return withFile(path, (name) => permits(name, 'read'));
  }

  /** Whether it exists and may be written. */
  static isWritable(path: Path): boolean {
    return withFile(path, (name) => permits(name, 'write'));
  }

  /** The size of a file in bytes. */
  static size(path: Path): bigint {
    return BigInt(withFile(path, fileInfo)?.size ?? refuseMissing(path));
  }

  /** The bytes of a file, each from -128 to 127. */
  static readAllBytes(path: Path): number[] {
    return signed(bytesOf(path));
  }

  /** The text of a file. */
  static readString(path: Path): string {
    const bytes = bytesOf(path);
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      throw withJavaMessage(
        new MalformedInputException(`"${path}" is not in UTF-8. Open it in an editor, and save it so.`),
        'Input length = 1',
      );
    }
  }

  /** The lines of a file, without their line ends. */
  static readAllLines(path: Path): List<string> {
    return new ArrayList(Strings.lines(Files.readString(path)));
  }

  /** The same, as a stream. */
  static lines(path: Path): Stream<string> {
    if (!Files.exists(path)) refuseMissing(path);
    return Stream.of(path).flatMap(() => {
      try {
        return Stream.from(Strings.lines(Files.readString(path)));
      } catch (error) {
        throw error instanceof IOException ? new UncheckedIOException(error) : error;
      }
    });
  }

  /** Opens a file to read its bytes. */
  static newInputStream(path: Path): InputStream {
    return new ByteArrayInputStream(bytesOf(path));
  }

  /** Opens a file to read its lines. */
  static newBufferedReader(path: Path): BufferedReader {
    return new BufferedReader(Files.newInputStream(path));
  }

  /** Opens a file to write bytes. */
  static newOutputStream(path: Path, ...options: StandardOpenOption[]): OutputStream {
    return new FileOutputStream(opened(path, options));
  }

  /** Opens a file to write text. */
  static newBufferedWriter(path: Path, ...options: StandardOpenOption[]): BufferedWriter {
    return new BufferedWriter(opened(path, options));
  }

  /** Writes text to a file, and returns the path. */
  static writeString(path: Path, text: { toString(): string }, ...options: StandardOpenOption[]): Path {
    return Files.write(path, Strings.getBytes(notNull(text).toString()), ...options);
  }

  /** Writes lines, or an array of bytes, to a file, and returns the path. */
  static write(path: Path, contents: Iterable<unknown>, ...options: StandardOpenOption[]): Path {
    const items = [...notNull(contents)];
    const areBytes = items.every((item) => typeof item === 'number');
    const output = Files.newOutputStream(path, ...options);
    output.write(areBytes ? items : Strings.getBytes(items.map((line) => line + LINE_END).join('')));
    output.close();
    return path;
  }

  /** Makes an empty file, which must not exist yet, and returns the path. */
  static createFile(path: Path): Path {
    return Files.write(path, [], StandardOpenOption.CREATE_NEW);
  }

  /** Makes a folder, which must not exist yet, and returns the path. */
  static createDirectory(path: Path): Path {
    withFile(path, makeFolder);
    return path;
  }

  /** Makes a folder unless there is one, with any that it has to be in, and returns the path. */
  static createDirectories(path: Path): Path {
    if (Files.isDirectory(path)) return path;
    const parent = path.getParent();
    if (!parent || Files.exists(parent)) return Files.createDirectory(path);
    Files.createDirectories(parent);
    if (Files.isDirectory(path)) return path;
    // Java returns the whole path if it had to make more than one.
    return Files.createDirectory(path.toAbsolutePath());
  }

  /** Deletes a file or an empty folder. */
  static delete(path: Path): void {
    withFile(path, remove);
  }

  /** Deletes a file or an empty folder if there is one, and says whether there was. */
  static deleteIfExists(path: Path): boolean {
    const exists = Files.exists(path);
    if (exists) Files.delete(path);
    return exists;
  }

  /** Copies a file, and returns the new path. The copy of a folder is empty. */
  static copy(from: Path, to: Path, ...options: StandardCopyOption[]): Path {
    if (!makeRoom(from, to, options)) return to;
    return Files.isDirectory(from) ? Files.createDirectory(to) : Files.write(to, bytesOf(from));
  }

  /** Gives a file or a folder another name, and returns the new path. */
  static move(from: Path, to: Path, ...options: StandardCopyOption[]): Path {
    if (makeRoom(from, to, options)) withFile(`${from} -> ${to}`, () => rename(String(from), String(to)));
    return to;
  }

  /** The files and folders in a folder. */
  static list(folder: Path): Stream<Path> {
    if (Files.isRegularFile(folder)) throw new NotDirectoryException(String(folder));
    return Stream.from(withFile(folder, listFolder)).map((name) => folder.resolve(name));
  }

  /** A file or a folder, and all that is in it, down to a depth. */
  static walk(start: Path, depth: number = Number.POSITIVE_INFINITY): Stream<Path> {
    if (depth < 0) throw new IllegalArgumentException("'maxDepth' is negative");
    if (!Files.exists(start)) refuseMissing(start);
    if (depth === 0 || !Files.isDirectory(start)) return Stream.of(start);
    return Stream.concat(
      Stream.of(start),
      Files.list(start).flatMap((inner) => Files.walk(inner, depth - 1)),
    );
  }
}

function refuseMissing(path: Path): never {
  throw new NoSuchFileException(String(path));
}

function bytesOf(path: Path): Uint8Array {
  if (Files.isDirectory(path)) throw new IOException('Is a directory');
  return withFile(path, readFile);
}

function opened(path: Path, given: StandardOpenOption[]): Destination {
  const options =
    given.length > 0 ? given.map((each) => notNull(each).name()) : ['CREATE', 'TRUNCATE_EXISTING'];
  const [appends, empties] = ['APPEND', 'TRUNCATE_EXISTING'].map((name) => options.includes(name));
  const exists = Files.exists(path);
  if (options.includes('READ')) throw new IllegalArgumentException('READ not allowed');
  if (appends && empties) throw new IllegalArgumentException('APPEND + TRUNCATE_EXISTING not allowed');
  if (exists && options.includes('CREATE_NEW')) throw new FileAlreadyExistsException(String(path));
  if (!exists && !options.some((name) => name.startsWith('CREATE'))) refuseMissing(path);
  const kept = exists && !appends && !empties ? withFile(path, readFile) : undefined;
  const file = withFile(path, (name) => openFile(name, appends ? 'a' : 'w'));
  // A write at an offset leaves the position at the start.
  if (kept) file.write(kept, 0);
  const output = outputTo((bytes) => withFile(path, () => file.write(bytes)));
  return new Destination(
    () => output,
    () => file.close(),
  );
}

/** Clears the way for a copy or a move, and says whether there is anything to do. */
function makeRoom(from: Path, to: Path, options: StandardCopyOption[]): boolean {
  const [source, target] = [from, to].map((path) => withFile(path, fileInfo));
  if (!source) refuseMissing(from);
  if (!target) return true;
  if (from.toAbsolutePath().normalize().equals(to.toAbsolutePath().normalize())) return false;
  if (options.length === 0) throw new FileAlreadyExistsException(String(to));
  // A file is written over, so that nothing is lost if the two names are one file's.
  if (source.kind === 'folder' || target.kind === 'folder') Files.delete(to);
  return true;
}
