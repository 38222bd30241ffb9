// The copy of the library that each Java program runs on, as it does in the course.
import fs from 'node:fs';
import path from 'node:path';
import type { Session } from '@course/compare';
import type { EditionName } from '@course/stdlib/tools';
import { reachable } from '../collections.js';
import { isInside } from '../paths.js';
import type { Course } from './find.js';
import { classNameOf, type JavaFile } from './java-file.js';
import { COLLECTIONS, copiesUsedBy } from './library-copies.js';

const LIBRARY_JAR = /^(stdlib|algs4)[\w.-]*\.jar$/;
const JAR_FOLDERS = ['.', 'lib', 'libs', '.lift'];

export class Libraries {
  readonly #editions = new Map<string, Promise<EditionName | undefined>>();
  readonly #places = new Map<string, string[]>();

  /** `named` is what --stdlib gave, which takes the place of the course's jars. */
  constructor(
    private readonly session: Session,
    private readonly course: Course,
    private readonly named: string[] | undefined,
  ) {}

  /** The sources beside a file come first, as for javac, so that an edit to one of them shows. Then the nearest jars. */
  placesFor(file: JavaFile): string[] {
    const sources = () =>
      this.#copiesBeside(file)
        .filter((copy) => !isCollection(copy))
        .map((copy) => copy.path);
    const places = this.#places.get(file.root) ?? [
      ...sources(),
      ...(this.named ?? this.jarsAbove(file, LIBRARY_JAR)),
    ];
    this.#places.set(file.root, places);
    return places;
  }

  /** The copies that a program uses. Its own file is the first. */
  copiesFor(files: JavaFile[]): JavaFile[] {
    const beside = this.#copiesBeside(files[0]);
    return [...reachable(copiesUsedBy(files, beside), (copy) => copiesUsedBy([copy], beside))];
  }

  /** To the compare tool, a collection is part of the program. */
  collectionsFor(files: JavaFile[]): JavaFile[] {
    return this.copiesFor(files).filter(isCollection);
  }

  /** It takes a run of the library to tell. */
  editionOf(file: JavaFile): Promise<EditionName | undefined> {
    const empty = { path: path.join(path.dirname(file.path), 'Empty$.java'), text: 'class Empty$ {}' };
    const edition =
      this.#editions.get(file.root) ??
      this.session
        .compile(empty.path, { sources: [empty], stdlib: this.placesFor(file) })
        .then((original) => original.edition);
    this.#editions.set(file.root, edition);
    return edition;
  }

  /** The nearest jars with such names, in a file's folder or above it within the course. */
  jarsAbove(file: JavaFile, names: RegExp): string[] {
    for (let folder = path.dirname(file.path); ; folder = path.dirname(folder)) {
      const jars = jarsIn(folder, names);
      if (jars.length > 0 || folder === this.course.folder || !isInside(this.course.folder, folder))
        return jars;
    }
  }

  #copiesBeside({ root }: JavaFile): JavaFile[] {
    return this.course.libraryCopies.filter((copy) => copy.root === root);
  }
}

function isCollection(copy: JavaFile): boolean {
  return COLLECTIONS.includes(classNameOf(copy));
}

/** The jars in the usual places. Of the library's, the one with no package comes first. */
export function jarsIn(folder: string, names = LIBRARY_JAR): string[] {
  return JAR_FOLDERS.map((name) => path.join(folder, name))
    .filter((place) => fs.statSync(place, { throwIfNoEntry: false })?.isDirectory())
    .flatMap((place) =>
      fs
        .readdirSync(place)
        .sort()
        .reverse()
        .filter((name) => names.test(name))
        .map((name) => path.join(place, name)),
    );
}
