import fs from 'node:fs';
import path from 'node:path';
import { readText } from '../files.js';
import { CannotCompare } from '../model.js';
import type { Compiler } from './compiler.js';
import type { Jdk } from './jdk.js';
import type { Library } from './library.js';
import { packageOf } from './scan.js';
import { SourceTree } from './source-tree.js';

const MOST_ERROR_LINES = 30;
/** A class file holds the names of all that it uses, as plain text. */
const INPUT_NAMES = /StdIn|StdArrayIO|InputStream|BinaryIn|readln|\bIn\b/;

/** What Java programs are compiled and run with. */
export interface Toolchain {
  jdk: Jdk;
  compiler: Compiler;
  library: Library;
  scratch: string;
  javaOptions: string[];
  /** The source trees that have been copied, by folder and package. */
  trees: Map<string, SourceTree>;
}

/** A program that is ready to run. */
export interface JavaProgram {
  className: string;
  classPath: string[];
  /** Its source files. */
  sources: string[];
  /** Its classes in the default package, which outrank the library's. */
  ownClasses: string[];
  readsInput: boolean;
  /** The path of a source file that a trace names by its package and file name. */
  locate(file: string): string;
}

/** Compiles a program, and those of its neighbours that it uses. */
export async function compile(file: string, tools: Toolchain): Promise<JavaProgram> {
  const { library } = tools;
  const packages = packageOf(readText(file));
  const tree = treeOf(path.dirname(file), packages, tools);
  const [main, classes] = ['main', 'classes'].map((name) => fs.mkdtempSync(path.join(tools.scratch, name)));
  // The main file is copied apart, since it counts even if it is named like a class of the library.
  const copy = tree.copy(file, packages.join('.'), main);
  const { ok, said } = await tools.compiler.javac([
    ...['-d', classes, '-classpath', [...library.classPath, tree.root].join(path.delimiter)],
    ...['-sourcepath', [tree.copies, ...library.sourcePath].join(path.delimiter), copy],
  ]);
  if (!ok) throw compileError(file, said, [main, tree.copies], tree, library);

  const compiled = fs
    .readdirSync(classes, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.class'));
  const locate = (name: string) => tree.locate(name);
  const sources = compiled.map((name) => locate(name.replaceAll(path.sep, '/').replace(/class$/, 'java')));
  return {
    className: [...packages, path.parse(file).name].join('.'),
    classPath: [classes, ...library.classPath, tree.root],
    sources: [...new Set([file, ...sources.filter((source) => fs.existsSync(source))])],
    ownClasses: [...tree.ownClasses(''), ...compiled.map((name) => name.replace(/\.class$/, ''))],
    readsInput: compiled.some((name) =>
      INPUT_NAMES.test(fs.readFileSync(path.join(classes, name), 'latin1')),
    ),
    locate,
  };
}

function treeOf(folder: string, packages: string[], tools: Toolchain): SourceTree {
  const key = JSON.stringify([folder, packages]);
  let tree = tools.trees.get(key);
  if (!tree) {
    const copies = fs.mkdtempSync(path.join(tools.scratch, 'sources'));
    tree = new SourceTree(folder, packages, copies, tools.library, Number.parseInt(tools.jdk.version, 10));
    tools.trees.set(key, tree);
  }
  return tree;
}

/** What javac said, with the user's own files named in place of their copies. */
function compileError(
  file: string,
  said: string,
  copies: string[],
  tree: SourceTree,
  library: Library,
): CannotCompare {
  const lines = said
    .trim()
    .split(/\r?\n/)
    .map((line) => {
      const copy = copies.find((folder) => line.startsWith(folder));
      const [, name, rest] = (copy && line.slice(copy.length + 1).match(/^(.*?\.java)(:.*)/)) || [];
      return name
        ? path.relative(path.dirname(file), tree.locate(name.replaceAll(path.sep, '/'))) + rest
        : line;
    });
  const advice =
    library.course.size === 0 && /cannot find symbol|does not exist/.test(said)
      ? "\nIf the missing name belongs to the course's library, and the stand-in lacks it, give that library with --stdlib course.jar."
      : '';
  const shown = [...lines.slice(0, MOST_ERROR_LINES), ...(lines.length > MOST_ERROR_LINES ? ['…'] : [])];
  return new CannotCompare(
    `${path.basename(file)} does not compile. The Java compiler says:\n\n${shown.join('\n')}\n${advice}`.trim(),
    'java-does-not-compile',
  );
}
