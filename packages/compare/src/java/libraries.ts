// The libraries that a session's programs run on. Many folders of a course have the same copies, which are opened once.
import fs from 'node:fs';
import path from 'node:path';
import { existing } from '../files.js';
import { CannotCompare } from '../model.js';
import { digestOf } from './cache.js';
import type { Toolchain } from './compile.js';
import { withCopies } from './copies.js';
import { editionOfLibrary, type FoundEdition } from './edition.js';
import { Library } from './library.js';

const SINGLE_CLASS = /\.(java|class)$/;
const LIBRARY_JAR = /^(stdlib|algs4)[\w.-]*\.jar$/;
const JAR_FOLDERS = ['.', 'lib', '.lift'];

interface Opened {
  library: Library;
  /** If it is not the stand-in, and its edition could be told. */
  edition?: FoundEdition | undefined;
}

export class Libraries {
  readonly #opened = new Map<string, Promise<Opened>>();
  readonly #digests = new Map<string, string>();

  /** The toolchain's own library is the stand-in. */
  constructor(private readonly tools: Toolchain) {}

  /** @throws CannotCompare if a place is missing or cannot be used */
  open(names: string[], encoding?: string): Promise<Opened> {
    const places = names.map((name) => existing(name, '.', { mayBeFolder: true }));
    const key = JSON.stringify([encoding, places.map((place) => this.#identify(place))]);
    const opened = this.#opened.get(key) ?? this.#open(places, encoding);
    this.#opened.set(key, opened);
    return opened;
  }

  /** The edition of a jar of the library in a program's folder, or one folder up. */
  async editionNear(folder: string): Promise<FoundEdition | undefined> {
    const [jar] = [folder, path.dirname(folder)]
      .flatMap((base) => JAR_FOLDERS.map((name) => path.join(base, name)))
      .flatMap(jarsIn);
    try {
      return jar ? (await this.open([jar])).edition : undefined;
    } catch (error) {
      // It is not the one that will run, so it need not work.
      if (error instanceof CannotCompare) return undefined;
      throw error;
    }
  }

  #identify(place: string): string {
    const stats = fs.statSync(place);
    if (!stats.isFile()) return place;
    const version = `${place} ${stats.size} ${stats.mtimeMs}`;
    if (!this.#digests.has(version)) this.#digests.set(version, path.basename(place) + digestOf([place]));
    return this.#digests.get(version) ?? place;
  }

  async #open(places: string[], encoding: string | undefined): Promise<Opened> {
    if (places.length === 0) return { library: this.tools.library };
    const copies = places.filter((place) => SINGLE_CLASS.test(place));
    const others = places.filter((place) => !copies.includes(place));
    const library =
      copies.length > 0
        ? await withCopies(copies, { ...this.tools, ...(await this.open(others)), encoding })
        : await this.#openWhole(others);
    return { library, edition: await editionOfLibrary(places, { ...this.tools, library }) };
  }

  async #openWhole(places: string[]): Promise<Library> {
    const { compiler, scratch } = this.tools;
    const library = await Library.open(places, this.tools.library.standIn, compiler, scratch);
    if (library.hasStandardClasses) return library;
    const names = places.map((place) => path.basename(place)).join(' or ');
    throw new CannotCompare(`There is no StdOut, StdDraw or other class of the library in ${names}.`);
  }
}

function jarsIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).flatMap((name) => (LIBRARY_JAR.test(name) ? path.join(folder, name) : []));
  } catch {
    return [];
  }
}
