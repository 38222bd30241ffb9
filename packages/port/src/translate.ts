// From Java files to the text of their translations.
import { setImmediate } from 'node:timers/promises';
import { analyse, analyseStructure, type Structure } from './analysis/analysis.js';
import type { Mode } from './analysis/exactness.js';
import { mainOf } from './analysis/program.js';
import { reachable } from './collections.js';
import type { Course } from './course/find.js';
import { classNameOf, type JavaFile } from './course/java-file.js';
import { cycleRefusal, planLoading } from './emit/file/cycles.js';
import { type Draft, draftFile, finishFile, finishSplitFile } from './emit/file/file.js';
import { outputName } from './emit/file/imports.js';
import { compileCourse } from './javac/compile.js';
import { lineOf, type Node, nodesIn, type SourceFile } from './javac/tree.js';
import { classesIn, isClass, isOwn } from './javac/types.js';
import { type Problem, Refusal } from './problems.js';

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
  structure: Structure;
}

export interface Options {
  mode?: Mode;
  /** The places to spell exactly in plain mode: lines that a checking build wrote. */
  places?: ReadonlySet<string>;
  /** Translates just these files, and those that they use. */
  only?: JavaFile[];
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
  cautions: Problem[];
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
  return {
    course,
    files,
    failures,
    uses,
    structure: analyseStructure(files.filter((file) => !failures.has(file))),
  };
}

export async function translate(typed: TypedCourse, options: Options = {}): Promise<Translation[]> {
  const { mode = 'plain', places = new Set(), only, onProgress } = options;
  const facts = analyse(typed.structure, mode, places);
  const files = only ? withUsed(only, typed.uses) : typed.files;
  const programs = new Set(typed.course.files.map(classNameOf));
  const failures = new Map(typed.failures);
  const attempt = async (file: JavaFile, step: () => unknown) => {
    // Ctrl-C is noticed only when the event loop turns.
    await setImmediate();
    try {
      if (!failures.has(file)) await step();
    } catch (error) {
      failures.set(file, problemOf(file, error));
    }
  };
  const drafts = new Map<JavaFile, Draft>();
  for (const file of files) await attempt(file, () => drafts.set(file, draftFile(facts, file, programs)));
  const plan = planLoading(facts.program, importsOf(drafts));

  const written = new Map<JavaFile, Pick<Translation, 'text' | 'base' | 'cautions'>>();
  for (const [i, file] of files.entries()) {
    await attempt(file, async () => {
      if (plan.stuck.has(file)) throw cycleRefusal(file);
      const draft = drafts.get(file) as Draft;
      const later = plan.split.get(file);
      const texts = later ? await finishSplitFile(draft, later) : { text: await finishFile(draft) };
      written.set(file, { ...texts, cautions: draft.cx.cautions });
    });
    onProgress?.(i + 1, files.length);
  }
  spreadFailures(failures, files, typed.uses);
  return files.map((file) => ({
    file,
    name: outputName(file.name),
    hasMain: mainOf(file) !== undefined,
    cautions: [],
    ...(failures.has(file) ? { refusal: failures.get(file) } : written.get(file)),
  }));
}

function importsOf(drafts: Map<JavaFile, Draft>): Map<SourceFile, SourceFile[]> {
  const byName = new Map([...drafts.keys()].map((file) => [file.name, file]));
  return new Map(
    [...drafts].map(([file, { cx }]) => [
      file,
      cx.imports.loaded().flatMap((name) => byName.get(name) ?? []),
    ]),
  );
}

function problemOf(file: JavaFile, error: unknown): Problem {
  if (error instanceof Refusal) {
    return {
      file: file.name,
      line: lineOf(error.node),
      what: error.message,
      advice: error.advice,
    };
  }
  // One file that trips up the translator must not stop the others.
  const what = `The translator failed on this file (${String(error).split('\n')[0]}).`;
  return {
    file: file.name,
    line: 1,
    what,
    advice: 'Please report it, and port this file by hand.',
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
  for (const failed of failures.keys()) {
    for (const file of files) {
      const node = uses.get(file)?.get(failed);
      if (!node || failures.has(file)) continue;
      const what = `It uses ${failed.name}, which could not be translated.`;
      failures.set(file, {
        file: file.name,
        line: lineOf(node),
        what,
        advice: 'Deal with that file first.',
      });
    }
  }
}
