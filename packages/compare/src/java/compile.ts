import fs from 'node:fs';
import path from 'node:path';
import { existing } from '../files.js';
import { CannotCompare } from '../model.js';
import { namesInSource } from '../sides/mentions.js';
import type { Sandboxes } from '../sides/sandbox.js';
import type { Compiler } from './compiler.js';
import { checkCodeOf, decodeSource } from './encoding.js';
import { type Jdk, tooNew } from './jdk.js';
import type { Library } from './library.js';
import { codeOnly, mainClassIn, packageOf } from './scan.js';
import { type Source, SourceTree } from './source-tree.js';

const MOST_ERROR_LINES = 30;
/** A class file holds the names of all that it uses, as plain text. */
const INPUT_NAMES = /StdIn|StdArrayIO|InputStream|BinaryIn|readln|\bIn\b/;

const NEWER_CLASS = /bad class file: (.+?)\s+class file has wrong version (\d+)/;
/** Java 17's class files have the version 61. */
const CLASS_VERSION_OFFSET = 44;

/** What Java programs are compiled and run with. */
export interface Toolchain {
  jdk: Jdk;
  compiler: Compiler;
  library: Library;
  scratch: string;
  /** Where originals run. */
  places: Sandboxes;
  /** Of the sources: UTF-8 unless given. */
  encoding: string | undefined;
  javaOptions: string[];
  /** The source trees that have been copied, by folder and package. */
  trees: Map<string, SourceTree>;
}

/** A program that is ready to run. */
export interface JavaProgram {
  className: string;
  classPath: string[];
  /** Names in its source that may be of files. */
  mentioned: string[];
  /** Its classes in the default package, which outrank the library's. */
  ownClasses: string[];
  readsInput: boolean;
  /** The path of a source file that a trace names by its package and file name. */
  locate(file: string): string;
}

/** What a program is made of, if not just of those neighbours of its main file that it uses. */
export interface ProgramSources {
  /** More files that it may use. They may lie in other folders, or be named like classes of the library. */
  uses?: string[] | undefined;
  /** All of its files, the main one too, with the text to compile. They need not be on disk. */
  sources?: Source[] | undefined;
  /** Jars that it uses besides the library. */
  classPath?: string[] | undefined;
}

/** Compiles a program, and the other sources that it uses. */
export async function compile(file: string, given: ProgramSources, tools: Toolchain): Promise<JavaProgram> {
  const { library, encoding } = tools;
  const classPath = [...library.classPath, ...(given.classPath ?? [])];
  const read = (name: string): Source => ({ path: name, text: decodeSource(name, encoding).text });
  const sources = given.sources?.map(({ path: name, text }) => ({ path: path.resolve(name), text }));
  const main = sources?.find((source) => source.path === file) ?? read(file);
  const [folder, packages] = [path.dirname(file), packageOf(main.text)];
  const tree = sources
    ? new SourceTree(folder, packages, tools, sources, true)
    : treeOf(
        folder,
        packages,
        (given.uses ?? []).map((name) => read(existing(name))),
        tools,
      );
  const [apart, classes] = ['main', 'classes'].map((name) => fs.mkdtempSync(path.join(tools.scratch, name)));
  // The main file is copied apart, since it counts even if it is named like a class of the library.
  const copy = tree.copy(main, apart);
  const { ok, said } = await tools.compiler.javac([
    ...['-d', classes, '-classpath', [...classPath, ...(sources ? [] : [tree.root])].join(path.delimiter)],
    ...['-sourcepath', [tree.copies, ...library.sourcePath].join(path.delimiter), copy],
  ]);

  const locate = (name: string) => tree.locate(name);
  const compiled = filesIn(classes, '.class');
  const used = ok
    ? compiled.map((name) => name.replace(/(\$.*|\.class)$/, '.java'))
    : filesIn(tree.copies, '.java').filter((name) => said.includes(path.join(tree.copies, name)));
  const onDisk = sources
    ? []
    : [...new Set([file, ...used.map(locate)])].filter((name) => fs.existsSync(name));
  for (const name of onDisk) checkCodeOf(name, encoding);
  if (!ok) throw compileError(file, said, [apart, tree.copies], tree, tools);
  return {
    className: [...packages, mainClassIn(codeOnly(main.text), path.parse(file).name)].join('.'),
    classPath: [classes, ...classPath, tree.root],
    mentioned: (sources ?? onDisk.map(read)).flatMap(({ text }) => namesInSource(text)),
    ownClasses: [...tree.ownClasses(''), ...compiled.map((name) => name.replace(/\.class$/, ''))],
    readsInput: compiled.some((name) =>
      INPUT_NAMES.test(fs.readFileSync(path.join(classes, name), 'latin1')),
    ),
    locate,
  };
}

/** Their names have `/` between the parts. */
function filesIn(folder: string, extension: string): string[] {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => name.endsWith(extension)).map((name) => name.replaceAll(path.sep, '/'));
}

function treeOf(folder: string, packages: string[], added: Source[], tools: Toolchain): SourceTree {
  const key = JSON.stringify([folder, packages, added, tools.library.classPath, tools.encoding]);
  const tree = tools.trees.get(key) ?? new SourceTree(folder, packages, tools, added, false);
  tools.trees.set(key, tree);
  return tree;
}

/** What javac said, with the user's own files named in place of their copies. */
function compileError(
  file: string,
  said: string,
  copies: string[],
  tree: SourceTree,
  { library, jdk }: Toolchain,
): CannotCompare {
  const [, newer, version] = NEWER_CLASS.exec(said) ?? [];
  if (newer) return tooNew(path.basename(newer), Number(version) - CLASS_VERSION_OFFSET, jdk);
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
  const advice = /cannot find symbol|does not exist/.test(said)
    ? `\nIf the missing name is a class in another folder, give its file with --source.${library.course.size === 0 ? " If it belongs to the course's library, and the stand-in lacks it, give that library with --stdlib course.jar." : ''}`
    : '';
  const shown = [...lines.slice(0, MOST_ERROR_LINES), ...(lines.length > MOST_ERROR_LINES ? ['…'] : [])];
  return new CannotCompare(
    `${path.basename(file)} does not compile. The Java compiler says:\n\n${shown.join('\n')}\n${advice}`.trim(),
    'java-does-not-compile',
  );
}
