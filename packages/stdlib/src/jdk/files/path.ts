import { path as system } from '#files';
import { absolute, isAbsolute, parentOf, partsOf, rootOf, tidied } from '../../io/jdk/file-names.js';
import { JavaFile } from '../../io/jdk/java-file.js';
import { compareStrings, hashCode } from '../../java/equality.js';
import { IllegalArgumentException } from '../../java/exceptions.js';
import { requireString } from '../../java/null-checks.js';
import { notNull } from '../../java/runtime-checks.js';
import { InvalidPathException } from './exceptions.js';

/** The name of a file or a folder, as `java.nio.file.Path`. {@link Files} reads and writes what it names. */
export class Path {
  private constructor(private readonly text: string) {}

  /**
   * The path that is made of some parts: `Path.of('data', 'scores.txt')`.
   * @throws InvalidPathException if one holds the character `'\0'`
   */
  static of(...parts: string[]): Path {
    for (const part of parts) requireString('Path.of', 'each part', part);
    const text = parts.filter(Boolean).join(system.sep);
    if (text.includes('\0')) throw new InvalidPathException(`Nul character not allowed: ${text}`);
    return new Path(tidied(text));
  }

  /** Java's `file.toPath()`. */
  static from(file: JavaFile): Path {
    return Path.of(notNull(file).getPath());
  }

  /** Its last name, or null if it is only a root. */
  getFileName(): Path | null {
    return orNull(this.#names().at(-1));
  }

  /** All but its last name, or null if it has only one. */
  getParent(): Path | null {
    return orNull(parentOf(this.text));
  }

  /** The top of the disk that it starts at, or null. */
  getRoot(): Path | null {
    return orNull(rootOf(this.text) || null);
  }

  /** How many names it has. */
  getNameCount(): number {
    return this.#names().length;
  }

  /**
   * One of its names, from 0.
   * @throws IllegalArgumentException if there is no such name
   */
  getName(index: number): Path {
    const name = this.#names()[index];
    if (name === undefined) throw new IllegalArgumentException();
    return new Path(name);
  }

  /** Whether it starts at the top of the disk. */
  isAbsolute(): boolean {
    return isAbsolute(this.text);
  }

  /** Whether its first names are those of another path. */
  startsWith(other: Path | string): boolean {
    const start = toPath(other);
    return (
      rootOf(start.text) === rootOf(this.text) && start.#names().every((name, i) => name === this.#names()[i])
    );
  }

  /** Whether its last names are those of another path. `a.txt` does not end with `.txt`. */
  endsWith(other: Path | string): boolean {
    const end = toPath(other);
    if (rootOf(end.text)) return this.equals(end);
    return end.#names().every((name, i, all) => name === this.#names().at(i - all.length));
  }

  /** Another path, taken to be within this one unless it is absolute. */
  resolve(other: Path | string): Path {
    const inner = toPath(other);
    return inner.isAbsolute() ? inner : Path.of(this.text, inner.text);
  }

  /** Another path, taken to be beside this one. */
  resolveSibling(other: Path | string): Path {
    return this.getParent()?.resolve(other) ?? toPath(other);
  }

  /** The same path with each `.` left out, and each `..` worked out. */
  normalize(): Path {
    const [root, kept] = [rootOf(this.text), [] as string[]];
    for (const name of partsOf(this.text)) {
      if (name === '..' && (kept.length > 0 ? kept.at(-1) !== '..' : root)) kept.pop();
      else if (name !== '.') kept.push(name);
    }
    return new Path(root + kept.join(system.sep));
  }

  /** The whole path, from the top of the disk. */
  toAbsolutePath(): Path {
    return new Path(absolute(this.text));
  }

  /** The same name as a {@link JavaFile}. */
  toFile(): JavaFile {
    return new JavaFile(this.text);
  }

  /** Negative, zero or positive as it comes before, with or after the other. */
  compareTo(other: Path): number {
    return compareStrings(this.text, notNull(other).text);
  }

  /** Whether the other is spelt the same. */
  equals(other: unknown): boolean {
    return other instanceof Path && other.text === this.text;
  }

  /** A number that equal paths share. */
  hashCode(): number {
    return hashCode(this.text);
  }

  /** The path as text. */
  toString(): string {
    return this.text;
  }

  /** Lets `for…of` go through its names. */
  [Symbol.iterator](): Iterator<Path> {
    return this.#names()
      .map((name) => new Path(name))
      .values();
  }

  /** The empty path has one name, which is empty. */
  #names(): string[] {
    return this.text === '' ? [''] : partsOf(this.text);
  }
}

/** Java's older way to make a {@link Path}. */
export class Paths {
  private constructor() {}

  /** The same as `Path.of`. */
  static get(...parts: string[]): Path {
    return Path.of(...parts);
  }
}

function toPath(path: Path | string): Path {
  return path instanceof Path ? path : Path.of(path);
}

function orNull(text: string | null | undefined): Path | null {
  return typeof text === 'string' ? Path.of(text) : null;
}
