// Tells a course's copies of the teaching library from classes of its own that have the same names.
import { isLibraryCopy as isStandardClass, listOf } from '@course/compare';
import { declaresWord } from '../javac/library.js';
import { classNameOf, type JavaFile } from './java-file.js';

/** The library's classes that students also write as exercises. */
export const COLLECTIONS = ['Bag', 'MaxPQ', 'MinPQ', 'Queue', 'SET', 'ST', 'Stack'];
const SIGNS_OF_ORIGINAL =
  /Sedgewick|Kevin Wayne|(introcs|algs4)\.cs\.princeton\.edu|princeton\.edu\/(introcs|algs4)|Compilation: +javac|(Stack|Queue) underflow/i;
/** The public methods of any collection and its iterator. */
const ALWAYS_THERE = ['main', 'hasNext', 'next', 'remove', 'toString', 'hashCode'];

/** It goes by the text, so it cannot tell that a method was edited. check/edited-copies.ts can. */
export function looksLikeLibraryCopy(file: JavaFile): boolean {
  const name = classNameOf(file);
  if (!COLLECTIONS.includes(name)) return isStandardClass(file.path);
  // A collection to which the course has added methods is its own work, and the library's could not stand in.
  const methods = [...file.code.matchAll(/\bpublic\s[^(){};=]*?(\w+)\s*\(/g)].map(([, method]) => method);
  const isAdded = (method: string) =>
    !/^[A-Z]/.test(method) && !declaresWord(name, method) && !ALWAYS_THERE.includes(method);
  return SIGNS_OF_ORIGINAL.test(file.text) && !methods.some(isAdded);
}

/** The copies whose classes some files name. */
export function copiesUsedBy(files: JavaFile[], copies: JavaFile[]): JavaFile[] {
  return copies.filter((copy) => files.some(({ words }) => words.has(classNameOf(copy))));
}

/** A sentence for the teacher, who alone knows of every edit. */
export function describeLeftOut(copies: JavaFile[]): string[] {
  const names = [...new Set(copies.map(classNameOf))].sort();
  if (names.length === 0) return [];
  return [
    `The library takes the place of your ${listOf(names)}, so edits to ${names.length > 1 ? 'those files' : 'that file'} are not carried over. To translate a class that you have edited, add --keep and its name.`,
  ];
}
