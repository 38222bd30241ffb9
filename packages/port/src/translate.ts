// From Java files to the text of their translations.
import { setImmediate } from 'node:timers/promises';
import { factsOf } from './analysis/facts.js';
import { mainOf } from './analysis/program.js';
import { buildFile, outputName } from './build/file.js';
import { append, reachable } from './collections.js';
import type { Course } from './course/find.js';
import { classNameOf, type JavaFile } from './course/java-file.js';
import { compileCourse } from './javac/compile.js';
import { lineOf, type Node, nodesIn, type SourceFile } from './javac/tree.js';
import { classesIn, isClass, isOwn } from './javac/types.js';
import { type Context, newContext } from './passes/context.js';
import { passesFor } from './passes/index.js';
import { formatted } from './printer/format.js';
import { print } from './printer/print.js';
import { causeOf, type Problem, Refusal } from './problems.js';
import { refusalOfArea, refusalOfToolkit } from './tables/out-of-reach.js';

/** `exact` writes every guard, with no analysis to find the needless ones. */
export type Mode = 'plain' | 'exact';
export type Progress = (done: number, total: number) => void;

/** A course that javac has typed. It can be translated any number of times. */
export interface TypedCourse {
  course: Course;
  /** The files that were asked for, and those that they use. */
  files: JavaFile[];
  /** Why a file cannot be translated, for those that do not compile or use one that does not. */
  failures: Map<JavaFile, Problem>;
  /** For each file, the others that it uses, and where it first does. */
  uses: Map<JavaFile, Map<JavaFile, Node>>;
}

export interface Options {
  mode?: Mode;
  /** Translates just these files, and those that they use. */
  only?: JavaFile[];
  /** False for code that no one will read, since Prettier takes a while. */
  isFormatted?: boolean;
  onProgress?: Progress;
}

export interface TextFile {
  name: string;
  text: string;
}

export interface Translation {
  file: JavaFile;
  /** The TypeScript file's name within the result, with forward slashes. */
  name: string;
  hasMain: boolean;
  /** Absent if the file was refused. */
  text?: string;
  /** A second file, which holds the code if the first only has to load it before some others. */
  base?: TextFile;
  refusal?: Problem;
}

/** The TypeScript files that translations come to. */
export function outputsOf(translations: Translation[]): TextFile[] {
  return translations.flatMap(({ name, text, base }) =>
    text === undefined ? [] : [{ name, text }, ...(base ? [base] : [])],
  );
}

/** The file that has a translation's code, whose lines the runs reach. */
export function codeOf({ name, text = '', base }: Translation): TextFile {
  return base ?? { name, text };
}

export async function typeCourse(course: Course, java: string, onProgress?: Progress): Promise<TypedCourse> {
  const { files: compiled, errors } = await compileCourse(course, java, onProgress);
  const byName = new Map(compiled.map((file) => [file.name, file]));
  const uses = new Map(compiled.map((file) => [file, filesUsedBy(file, byName)]));
  const files = withUsed(course.wanted, uses);
  const failures = new Map<JavaFile, Problem>();
  for (const file of files) {
    const error = errors.get(file);
    if (error) failures.set(file, error);
  }
  spreadFailures(failures, files, uses);
  return { course, files, failures, uses };
}

export async function translate(typed: TypedCourse, options: Options = {}): Promise<Translation[]> {
  const { mode = 'plain', only, isFormatted = true, onProgress } = options;
  const files = only ? withUsed(only, typed.uses) : typed.files;
  const programs = new Set(typed.course.files.map(classNameOf));
  const failures = new Map(typed.failures);
  const refuse = (source: SourceFile, error: unknown) => {
    if (failures.has(source as JavaFile)) return;
    failures.set(source as JavaFile, problemOf(source, refusalOfToolkit(source) ?? error));
  };
  const written = new Map<SourceFile, TextFile[]>();
  let done = 0;
  // A file's translation is the same whether or not the files that use it were asked for.
  for (const group of groupsOf(typed).filter((each) => each.some((file) => files.includes(file)))) {
    // Ctrl-C is noticed only when the event loop turns.
    await setImmediate();
    for (const file of translateGroup(group, typed, { programs, isExact: mode === 'exact', refuse })) {
      try {
        const text = print(file);
        append(written, file.source, { name: file.name, text: isFormatted ? await formatted(text) : text });
      } catch (error) {
        refuse(file.source, error);
      }
    }
    done += group.filter((file) => files.includes(file)).length;
    onProgress?.(done, files.length);
  }
  spreadFailures(failures, files, typed.uses);
  return files.map((file) => {
    const [first, base] = written.get(file) ?? [];
    const result = failures.has(file) ? { refusal: failures.get(file) } : { text: first.text, base };
    return { file, name: outputName(file), hasMain: mainOf(file) !== undefined, ...result };
  });
}

/** The files that compile, in groups that have nothing to do with each other. */
function groupsOf({ files, failures, uses }: TypedCourse): JavaFile[][] {
  const left = new Set(files.filter((file) => !failures.has(file)));
  const neighbours = new Map<JavaFile, JavaFile[]>();
  for (const file of left) {
    for (const used of uses.get(file)?.keys() ?? []) {
      append(neighbours, file, used);
      append(neighbours, used, file);
    }
  }
  const groups: JavaFile[][] = [];
  for (const first of left) {
    const group = reachable([first], (file) => neighbours.get(file));
    groups.push([...left].filter((file) => group.has(file)));
    for (const file of group) left.delete(file);
  }
  return groups;
}

function translateGroup(
  sources: JavaFile[],
  { uses }: TypedCourse,
  settings: Pick<Context, 'programs' | 'isExact' | 'refuse'>,
): Context['files'] {
  try {
    const cx = newContext(
      factsOf(sources, (file) => uses.get(file as JavaFile)?.keys() ?? []),
      settings,
    );
    for (const source of sources) {
      try {
        cx.files.push(buildFile(cx, source));
      } catch (error) {
        cx.refuse(source, error);
      }
    }
    for (const pass of passesFor(cx.isExact)) pass(cx);
    return cx.files;
  } catch (error) {
    for (const source of sources) settings.refuse(source, error);
    return [];
  }
}

function problemOf(file: SourceFile, error: unknown): Problem {
  if (error instanceof Refusal) {
    return {
      file: file.name,
      line: error.node ? lineOf(error.node) : 1,
      what: error.message,
      advice: error.advice,
      cause: error.cause,
    };
  }
  // One file that trips up the translator must not stop the others.
  const what = `The translator failed on this file (${String(error).split('\n')[0]}).`;
  return {
    file: file.name,
    line: 1,
    what,
    advice: 'Please report it, and port this file by hand.',
    cause: 'a fault of the translator',
  };
}

function filesUsedBy(file: JavaFile, byName: Map<string, JavaFile>): Map<JavaFile, Node> {
  const used = new Map<JavaFile, Node>();
  for (const node of nodesIn(file)) {
    const symbol = 'symbol' in node ? node.symbol : undefined;
    const types = [node.type, symbol?.type, ...(node.kind === 'Class' ? node.symbol.supertypes : [])];
    const classes = [
      ...types.flatMap((type) => (type ? classesIn(type) : [])),
      ...(symbol ? [isClass(symbol) ? symbol : symbol.owner] : []),
    ];
    for (const each of classes) {
      const home = each && isOwn(each) ? byName.get(each.file as string) : undefined;
      if (home && home !== file && !used.has(home)) used.set(home, node);
    }
  }
  return used;
}

/** Some files, and all those that they use. */
export function withUsed(start: JavaFile[], uses: TypedCourse['uses']): JavaFile[] {
  return [...reachable(start, (file) => uses.get(file)?.keys())];
}

function spreadFailures(
  failures: Map<JavaFile, Problem>,
  files: JavaFile[],
  uses: TypedCourse['uses'],
): void {
  for (const [failed, problem] of failures) {
    // A course's own copy of a toolkit is not for the teacher to mend.
    const toolkit = refusalOfArea(undefined, classNameOf(failed));
    for (const file of files) {
      const node = uses.get(file)?.get(failed);
      if (!node || failures.has(file)) continue;
      failures.set(file, {
        file: file.name,
        line: lineOf(node),
        what: toolkit?.message ?? `It uses ${failed.name}, which could not be translated.`,
        advice: toolkit?.advice ?? 'Deal with that file first.',
        cause: toolkit?.cause ?? causeOf(problem),
      });
    }
  }
}
