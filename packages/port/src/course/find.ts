// Finds a course's Java files, its copies of the library and its data.
import fs from 'node:fs';
import path from 'node:path';
import { CannotPort } from '../problems.js';
import { classNameOf, type JavaFile, readJava } from './java-file.js';
import { looksLikeLibraryCopy } from './library-copies.js';

/** What tools keep beside a course. */
const TOOL_FOLDERS = /^(\..*|node_modules|__MACOSX)$/;
const NOT_DATA =
  /^\.|\.(class|jar|iml|ctxt|bluej)$|^(pom\.xml|.*\.gradle|gradlew(\.bat)?|(package|module)-info\.java)$/;

const LIBRARY_JAR = /^(stdlib|algs4)[\w.-]*\.jar$/;
const JAR_FOLDERS = ['.', 'lib', 'libs', '.lift'];

export interface Course {
  /** The folder to which all names are relative. */
  folder: string;
  /** The files that were asked for. */
  wanted: JavaFile[];
  /** Those, and all that they could use. */
  files: JavaFile[];
  libraryCopies: JavaFile[];
  /** The names of all other files. */
  data: string[];
  /** Whether a folder was asked for, so that all the data belongs to the result. */
  isWhole: boolean;
}

export interface FindOptions {
  /** A folder to leave out. */
  skip?: string;
  /** The copies of the library that count as the course's own, by class name or by name within the course. */
  keep?: string[];
}

/** Reads one folder, or some Java files with their neighbours. */
export function findCourse(inputs: string[], { skip, keep = [] }: FindOptions = {}): Course {
  const paths = inputs.map((input) => checkInput(input, inputs.length));
  const isWhole = fs.statSync(paths[0]).isDirectory();
  const named = isWhole ? [] : paths.map((file) => readJava(file, path.dirname(file)));
  const folder = isWhole ? paths[0] : commonFolder(named.map((file) => file.root));
  // Beside a lone file, a subfolder is of use only if it is a package or holds data that the file names.
  const isOfUse = (name: string) =>
    isWhole ||
    paths.some((file) => file.startsWith(path.join(folder, name) + path.sep)) ||
    named.some((file) => file.text.includes(name.replace(/\/.*/, '')));
  const names = listFiles(folder, '', (name) => path.join(folder, name) !== skip && isOfUse(name));
  const isNamed = (file: JavaFile) => paths.includes(file.path);
  const java = names
    .filter((name) => name.endsWith('.java'))
    .map((name) => readJava(path.join(folder, name), folder));
  const kept = keep.flatMap((name) => filesCalled(name, java));
  const libraryCopies = java.filter((file) => !kept.includes(file) && looksLikeLibraryCopy(file));
  const files = java.filter((file) => !libraryCopies.includes(file));
  const wanted = isWhole ? files : files.filter(isNamed);
  if (wanted.length === 0) {
    const copy = libraryCopies.find((file) => isWhole || isNamed(file));
    throw new CannotPort(
      copy
        ? `${inputs[0]} is only the teaching library, which needs no translation: import it from '@course/stdlib'. To translate it all the same, add --keep ${classNameOf(copy)}.`
        : `There is no Java program in ${inputs[0]}.`,
    );
  }
  const data = names.filter((name) => !name.endsWith('.java'));
  return { folder, wanted, files, libraryCopies, data, isWhole };
}

/** The jars of the library that a course keeps in the usual places. The one with no package comes first. */
export function jarsOf({ folder }: Course): string[] {
  return JAR_FOLDERS.map((name) => path.join(folder, name))
    .filter((place) => fs.statSync(place, { throwIfNoEntry: false })?.isDirectory())
    .flatMap((place) =>
      fs
        .readdirSync(place)
        .sort()
        .reverse()
        .filter((name) => LIBRARY_JAR.test(name))
        .map((name) => path.join(place, name)),
    );
}

function filesCalled(name: string, files: JavaFile[]): JavaFile[] {
  const wanted = path.posix.normalize(name.replaceAll(path.sep, '/'));
  const found = files.filter((file) => file.name === wanted || classNameOf(file) === wanted);
  if (found.length === 0)
    throw new CannotPort(`--keep ${name}: the course has no class or file of that name.`);
  return found;
}

function checkInput(input: string, count: number): string {
  const found = fs.statSync(input, { throwIfNoEntry: false });
  if (!found) throw new CannotPort(`There is no file or folder named ${input}.`);
  if (found.isDirectory() && count > 1) throw new CannotPort('Give one folder, or else only Java files.');
  if (!found.isDirectory() && !input.endsWith('.java'))
    throw new CannotPort(`${input} is not a Java file: its name does not end in .java.`);
  return path.resolve(input);
}

function commonFolder(folders: string[]): string {
  let common = path.resolve(folders[0]);
  const isOutside = (folder: string) => path.relative(common, folder).startsWith('..');
  while (folders.some(isOutside)) common = path.dirname(common);
  return common;
}

function listFiles(top: string, below: string, enter: (name: string) => boolean): string[] {
  const entries = fs.readdirSync(path.join(top, below), { withFileTypes: true });
  return entries
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const name = path.posix.join(below, entry.name);
      if (entry.isDirectory())
        return !TOOL_FOLDERS.test(entry.name) && enter(name) ? listFiles(top, name, enter) : [];
      const isFile = fs.statSync(path.join(top, name), { throwIfNoEntry: false })?.isFile();
      return isFile && !NOT_DATA.test(entry.name) ? [name] : [];
    });
}
