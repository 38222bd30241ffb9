// Finds a course's Java files, its copies of the library and its data.
import fs from 'node:fs';
import path from 'node:path';
import { isInside } from '../paths.js';
import { CannotPort } from '../problems.js';
import { classNameOf, type JavaFile, readJava } from './java-file.js';
import { looksLikeLibraryCopy } from './library-copies.js';
import { listFiles } from './list.js';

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
  /** The folder that was asked for, if one was. All its data belongs to the result. */
  asked?: string;
  /** The names of the links that lead nowhere. */
  brokenLinks: string[];
}

export interface FindOptions {
  /** A folder to leave out. */
  skip?: string;
  /** The copies of the library that count as the course's own, by class name or by name within the course. */
  keep?: string[];
  encoding?: string;
  /** A course that was translated before. What lies inside it keeps its place in it. */
  within?: string;
}

/** Reads one folder, or some Java files with their neighbours. */
export function findCourse(
  inputs: string[],
  { skip, keep = [], encoding, within }: FindOptions = {},
): Course {
  const paths = inputs.map((input) => checkInput(input, inputs.length));
  const asked = fs.statSync(paths[0]).isDirectory() ? paths[0] : undefined;
  const named = asked ? [] : paths.map((file) => readJava(file, path.dirname(file), encoding));
  const known = within && paths.every((each) => isInside(within, each)) ? within : undefined;
  const folder = known ?? asked ?? commonFolder(named.map((file) => file.root));
  // Beside a lone file, a subfolder is of use only if it is a package or holds data that the file names.
  const isOfUse = (name: string) =>
    !!(known ?? asked) ||
    paths.some((file) => isInside(path.join(folder, name), file)) ||
    named.some((file) => file.text.includes(name.replace(/\/.*/, '')));
  const { files: names, brokenLinks } = listFiles(folder, skip, isOfUse);
  const isNamed = (file: JavaFile) => paths.some((each) => isInside(each, file.path));
  const java = names
    .filter((name) => name.endsWith('.java'))
    .map((name) => readJava(path.join(folder, name), folder, encoding));
  const kept = keep.flatMap((name) => filesCalled(name, java));
  const libraryCopies = java.filter((file) => !kept.includes(file) && looksLikeLibraryCopy(file));
  const files = java.filter((file) => !libraryCopies.includes(file));
  const wanted = files.filter(isNamed);
  if (wanted.length === 0) {
    const copy = libraryCopies.find(isNamed);
    throw new CannotPort(
      copy
        ? `${inputs[0]} is only the teaching library, which needs no translation: import it from '@course/stdlib'. To translate it all the same, add --keep ${classNameOf(copy)}.`
        : `There is no Java program in ${inputs[0]}.`,
    );
  }
  const data = names.filter((name) => !name.endsWith('.java'));
  return { folder, wanted, files, libraryCopies, data, asked, brokenLinks };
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
  while (folders.some((folder) => !isInside(common, folder)) && common !== path.dirname(common))
    common = path.dirname(common);
  return common;
}
