// The library that an original is compiled and run with: a course's own copy, and the stand-in for all that it lacks.
import fs from 'node:fs';
import path from 'node:path';
import { readText } from '../files.js';
import { CannotCompare } from '../model.js';
import type { Compiler } from './compiler.js';
import { packageOf } from './scan.js';
import { STAND_IN_PACKAGE, standInClasses } from './stand-in.js';

/**
 * The standard classes, which the harness controls, each with a word that any copy of it contains. The name alone
 * is not enough, since a student may well write a Picture or a Stopwatch. A collection is always the program's own.
 */
const MARKER_WORDS: Record<string, string> = {
  StdIn: '',
  StdOut: '',
  StdDraw: '',
  StdAudio: '',
  StdAudioStereo: '',
  StdRandom: '',
  StdStats: '',
  StdArrayIO: '',
  StdPicture: '',
  BinaryStdIn: '',
  BinaryStdOut: '',
  BinaryIn: 'readBoolean',
  BinaryOut: 'flush',
  In: 'readAll',
  Out: 'printf',
  Draw: 'DrawListener',
  DrawListener: 'mouseDragged',
  Picture: 'JFrame',
  GrayscalePicture: 'JFrame',
  Stopwatch: 'elapsedTime',
  StopwatchCPU: 'elapsedTime',
};
export const STANDARD_CLASSES = Object.keys(MARKER_WORDS);

/** Whether a source or class file is a copy of one of the library's standard classes. */
export function isLibraryCopy(file: string): boolean {
  const { name, ext } = path.parse(file);
  if (!Object.hasOwn(MARKER_WORDS, name) || !['.java', '.class'].includes(ext)) return false;
  return (ext === '.java' ? readText(file) : fs.readFileSync(file, 'latin1')).includes(MARKER_WORDS[name]);
}

function simpleName(className: string): string {
  return className.slice(className.lastIndexOf('.') + 1);
}

export class Library {
  /** The course's jars and folders of classes, each with the name that the user knows it by. */
  readonly course = new Map<string, string>();
  /** Folders of the course's other sources, which are compiled with the programs that use them. */
  readonly sourcePath: string[] = [];
  /** The course's copies of standard classes that do not compile, so that others run in their place. */
  readonly broken: string[] = [];
  /** The course's classes, with their public methods where those are known. */
  readonly #classes = new Map<string, string[]>();
  readonly #bySimpleName = new Map<string, string>();
  readonly #standIn = new Set(standInClasses());

  private constructor(readonly standIn: string) {}

  /** Each place is a jar, or a folder of jars, classes or sources. */
  static async open(
    places: string[],
    standIn: string,
    compiler: Compiler,
    scratch: string,
  ): Promise<Library> {
    const library = new Library(standIn);
    for (const place of places) await library.#add(place, compiler, scratch);
    library.#index();
    return library;
  }

  /** This library, with a folder of classes before its own. */
  async under(classes: string, label: string, broken: string[], compiler: Compiler): Promise<Library> {
    const library = new Library(this.standIn);
    await library.#addClasses(classes, label, compiler);
    for (const [place, name] of this.course) library.course.set(place, name);
    for (const [name, methods] of this.#classes) if (!library.has(name)) library.#classes.set(name, methods);
    library.sourcePath.push(...this.sourcePath);
    library.broken.push(...broken);
    library.#index();
    return library;
  }

  #index(): void {
    const names = [...this.#classes.keys()];
    const packageIn = (name: string) => name.slice(0, -simpleName(name).length);
    const packages = new Set(names.filter((name) => simpleName(name) in MARKER_WORDS).map(packageIn));
    // As in Java, the default package outranks any import.
    for (const name of names.toReversed().sort((a, b) => Number(!packageIn(a)) - Number(!packageIn(b)))) {
      if (packages.has(packageIn(name)) || !packageIn(name)) this.#bySimpleName.set(simpleName(name), name);
    }
  }

  get classPath(): string[] {
    return [...this.course.keys(), this.standIn];
  }

  /** Whether the course's copy has a class of this full name. */
  has(className: string): boolean {
    return this.#classes.has(className);
  }

  hasPackage(name: string): boolean {
    return name === STAND_IN_PACKAGE || [...this.#classes.keys()].some((each) => each.startsWith(`${name}.`));
  }

  /** Whether the course's copy has any of the standard classes. */
  get hasStandardClasses(): boolean {
    return STANDARD_CLASSES.some((name) => this.#bySimpleName.has(name));
  }

  /** The full name of the class that a simple name means. A class in a package cannot name one that is in none. */
  resolve(name: string, { needsPackage = false } = {}): string | undefined {
    const found = this.#bySimpleName.get(name);
    if (found && (found !== name || !needsPackage)) return found;
    const packaged = `${STAND_IN_PACKAGE}.${name}`;
    return this.#standIn.has(name) || this.has(packaged) ? packaged : undefined;
  }

  /** Whether the course's copy has a class, but not this method of it. */
  lacksMethod(name: string, method: string): boolean {
    return this.#classes.get(this.resolve(name) ?? '')?.includes(method) === false;
  }

  async #add(place: string, compiler: Compiler, scratch: string): Promise<void> {
    const label = path.basename(place);
    await this.#addClasses(place, label, compiler);
    if (!fs.statSync(place).isDirectory()) return;
    const files = fs.readdirSync(place, { recursive: true, encoding: 'utf8' }).sort();
    for (const jar of files.filter((name) => name.endsWith('.jar') && name === path.basename(name)))
      await this.#addClasses(path.join(place, jar), jar, compiler);
    const sources = files.filter((name) => name.endsWith('.java')).map((name) => path.join(place, name));
    await this.#addSources(sources, label, compiler, scratch);
  }

  async #addClasses(place: string, label: string, compiler: Compiler): Promise<void> {
    const classes = await compiler.list(place, label);
    if (classes.size > 0) this.course.set(place, label);
    for (const [name, methods] of classes) if (!this.has(name)) this.#classes.set(name, methods);
  }

  /** Sources are copied as plain UTF-8. Of two with one name, the one nearer the top is the library's. */
  async #addSources(files: string[], label: string, compiler: Compiler, scratch: string): Promise<void> {
    const [sources, classes] = ['sources', 'classes'].map((name) => fs.mkdtempSync(path.join(scratch, name)));
    const [standard, others] = [[] as string[], [] as string[]];
    for (const file of files.toSorted((a, b) => a.split(path.sep).length - b.split(path.sep).length)) {
      const text = readText(file);
      const parts = [...packageOf(text), path.parse(file).name];
      const copy = `${path.join(sources, ...parts)}.java`;
      if (this.has(parts.join('.')) || fs.existsSync(copy)) continue;
      fs.mkdirSync(path.dirname(copy), { recursive: true });
      fs.writeFileSync(copy, text);
      if (isLibraryCopy(file)) standard.push(copy);
      else others.push(parts.join('.'));
    }
    if (standard.length > 0) {
      const classPath = [...this.course.keys(), classes].join(path.delimiter);
      const paths = ['-classpath', classPath, '-sourcepath', sources, '-d', classes];
      const { ok, said } = await compiler.javac([...paths, ...standard]);
      if (!ok)
        throw new CannotCompare(
          `The library in ${label} does not compile:\n\n${said.replaceAll(sources + path.sep, '')}`,
        );
      await this.#addClasses(classes, label, compiler);
      for (const file of standard) fs.rmSync(file);
    }
    if (others.length > 0) this.sourcePath.push(sources);
    for (const name of others) if (!this.has(name)) this.#classes.set(name, []);
  }
}
