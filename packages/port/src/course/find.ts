// Finds a course's Java files, its copies of the library and its data.
import fs from 'node:fs';
import path from 'node:path';
import { readText } from '@course/compare';
import { declaresWord, LIBRARY_CLASSES } from '../javac/library.js';
import type { SourceFile } from '../javac/tree.js';
import { CannotPort } from '../problems.js';
import { COMMENT_OR_LITERAL } from '../tokens.js';

/** What tools keep beside a course. */
const TOOL_FOLDERS = /^(\..*|node_modules|__MACOSX)$/;
const NOT_DATA =
  /^\.|\.(class|jar|iml|ctxt|bluej)$|^(pom\.xml|.*\.gradle|gradlew(\.bat)?|(package|module)-info\.java)$/;
/** The library's classes whose names no student would choose. */
const DISTINCT_NAME = /^(Std|Binary(Std)?(In|Out)$|DrawListener|GrayscalePicture|StopwatchCPU)/;
/** Signs of the original in a class that a student might have written, such as Stack. */
const CREDIT =
  /Sedgewick|Kevin Wayne|(introcs|algs4)\.cs\.princeton\.edu|princeton\.edu\/(introcs|algs4)|Compilation: +javac|(Stack|Queue) underflow/i;
const ALWAYS_THERE = ['main', 'hasNext', 'next', 'remove', 'toString', 'hashCode'];
const TELLING_WORDS: Record<string, string> = {
  In: 'readAll',
  Out: 'printf',
  Picture: 'JFrame',
  Draw: 'JFrame',
  Stopwatch: 'elapsedTime',
};

export interface JavaFile extends SourceFile {
  path: string;
  package: string;
  /** The folder at which its package's path starts, with forward slashes. */
  root: string;
  /** Its text without comments and literals. */
  code: string;
  words: Set<string>;
  /** Its top-level classes. */
  declares: string[];
}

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

/** Reads one folder, or some Java files with their neighbours. `skip` is a folder to leave out. */
export function findCourse(inputs: string[], skip?: string): Course {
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
  const files = java.filter((file) => !isLibraryCopy(file));
  const wanted = isWhole ? files : files.filter(isNamed);
  if (wanted.length === 0) {
    throw new CannotPort(
      java.some((file) => isWhole || isNamed(file))
        ? `${inputs[0]} is only the teaching library, which needs no translation: import it from '@course/stdlib'.`
        : `There is no Java program in ${inputs[0]}.`,
    );
  }
  const data = names.filter((name) => !name.endsWith('.java'));
  return { folder, wanted, files, libraryCopies: java.filter(isLibraryCopy), data, isWhole };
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

function readJava(file: string, folder: string): JavaFile {
  const text = readText(file).replace(/\r\n?/g, '\n');
  const code = text.replace(COMMENT_OR_LITERAL, ' ');
  const packageName = code.match(/^\s*package\s+([\w.]+)\s*;/)?.[1] ?? '';
  const home = slashed(path.dirname(file));
  const packagePath = `/${packageName.replaceAll('.', '/')}`;
  return {
    name: slashed(path.relative(folder, file)),
    path: file,
    text,
    code,
    classes: [],
    package: packageName,
    root: packageName && home.endsWith(packagePath) ? home.slice(0, -packagePath.length) : home,
    words: new Set(code.match(/[\p{L}_$][\p{L}\p{N}_$]*/gu)),
    declares: topLevelNames(code),
  };
}

function slashed(name: string): string {
  return name.replaceAll(path.sep, '/');
}

function topLevelNames(code: string): string[] {
  const names: string[] = [];
  let depth = 0;
  for (const [token, name] of code.matchAll(/[{}]|\b(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/gu)) {
    if (!name) depth += token === '{' ? 1 : -1;
    else if (depth === 0) names.push(name);
  }
  return names;
}

function isLibraryCopy(file: JavaFile): boolean {
  const name = path.basename(file.name, '.java');
  if (!LIBRARY_CLASSES.includes(name)) return false;
  if (DISTINCT_NAME.test(name)) return true;
  if (name in TELLING_WORDS) return file.words.has(TELLING_WORDS[name]);
  // A collection to which the course has added methods is its own work, and the library's could not stand in.
  const methods = [...file.code.matchAll(/\bpublic\s[^(){};=]*?(\w+)\s*\(/g)].map(([, method]) => method);
  const isAdded = (method: string) =>
    !/^[A-Z]/.test(method) && !declaresWord(name, method) && !ALWAYS_THERE.includes(method);
  return CREDIT.test(file.text) && !methods.some(isAdded);
}
