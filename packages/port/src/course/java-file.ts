// What can be told of a Java file before javac has seen it.
import path from 'node:path';
import { CannotCompare, readSource, readText } from '@course/compare';
import { withoutLinterAnnotations } from '../javac/annotations.js';
import { withoutLaunchers } from '../javac/test-frameworks.js';
import type { SourceFile } from '../javac/tree.js';
import { relativeName } from '../paths.js';
import type { Problem } from '../problems.js';
import { COMMENT_OR_LITERAL } from '../tokens.js';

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
  /** Why its text cannot be trusted, if its bytes are not in the encoding. */
  undecoded?: Problem;
}

export function readJava(file: string, folder: string, encoding?: string): JavaFile {
  try {
    return javaFileOf(file, readSource(file, encoding), folder);
  } catch (error) {
    if (!(error instanceof CannotCompare)) throw error;
    // Its names are still needed, to tell which other files fall with it.
    const guessed = javaFileOf(file, readText(file), folder);
    const line = Number(/line (\d+)\./.exec(error.message)?.[1] ?? 1);
    return {
      ...guessed,
      undecoded: { file: guessed.name, line, what: error.message, advice: '', cause: 'the encoding' },
    };
  }
}

export function javaFileOf(file: string, source: string, folder: string): JavaFile {
  const text = withoutLaunchers(withoutLinterAnnotations(source.replace(/\r\n?/g, '\n')));
  const code = text.replace(COMMENT_OR_LITERAL, ' ');
  const packageName = code.match(/^\s*package\s+([\w.]+)\s*;/)?.[1] ?? '';
  const home = path.dirname(file).replaceAll(path.sep, '/');
  const packagePath = `/${packageName.replaceAll('.', '/')}`;
  return {
    name: relativeName(folder, file),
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

/** The class that a file is named after. */
export function classNameOf(file: SourceFile): string {
  return path.posix.basename(file.name, '.java');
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
