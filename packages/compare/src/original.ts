import path from 'node:path';
import type { RunOptions } from '@course/stdlib/testing';
import { type EditionName, editionOfCourse } from '@course/stdlib/tools';
import { existing } from './files.js';
import type { JavaProgram, Toolchain } from './java/compile.js';
import type { FoundEdition } from './java/edition.js';
import { judge } from './judge/judge.js';
import {
  CannotCompare,
  type Comparison,
  type LibraryUse,
  type Run,
  type Scenario,
  withoutVerdict,
} from './model.js';
import { checkScenario } from './scenarios.js';
import { mentionedFiles } from './sides/mentions.js';
import { runOriginal, runPort, type Task } from './sides/run.js';
import type { WorkingCopies } from './sides/working-copy.js';
import { portSources } from './source.js';
import { BUDGET } from './trace/format.js';

export interface JavaRunOptions {
  /** The folders whose files the programs may read, before those of their own folders. Paths start from the first. */
  folders?: string[];
  /** How many frames of a canvas are all compared by their pixels, as well as by their calls: 500 unless given. */
  pixelFrames?: number;
}

export interface CompareOptions extends JavaRunOptions {
  /** What `run` gave for the same scenario, so that Java need not run again. */
  javaRun?: Run;
  /** More environment variables for the port's process. NODE_OPTIONS works here. */
  env?: Record<string, string>;
  /** More of `runProgram`'s options, for the port. */
  runOptions?: RunOptions;
}

interface Context {
  tools: Toolchain;
  copies: WorkingCopies;
  found: FoundEdition | undefined;
  /** Whether `found` is the edition of the library that really runs, and not of a copy that lies beside the program. */
  isOfLibrary: boolean;
}

/** A compiled Java program, to run or to compare with a port any number of times. */
export class Original {
  readonly #program: JavaProgram;
  readonly #context: Context;

  /** @internal Use `Session.compile`. */
  constructor(
    readonly file: string,
    program: JavaProgram,
    context: Context,
  ) {
    this.#program = program;
    this.#context = context;
  }

  /** Whether it may read standard input. */
  get readsInput(): boolean {
    return this.#program.readsInput;
  }

  /** The edition of the course's library, or else the one in its package.json, or else that of a copy beside it. */
  get edition(): EditionName | undefined {
    return this.#editionFor({}, this.file)?.name;
  }

  /**
   * Runs Java alone.
   * @throws CannotCompare if the scenario is wrong, or with the code `outside-files`
   */
  async run(scenario: Scenario = {}, options: JavaRunOptions = {}): Promise<Run> {
    checkScenario(scenario, 'The scenario');
    const edition = this.#editionFor(scenario, this.file)?.name;
    const task = this.#task({ ...scenario, edition }, options, this.#program.sources, [this.file]);
    return runOriginal(task, this.#program, this.#context.tools);
  }

  /**
   * Runs both programs, and judges them. Whatever a program does wrong is in the result.
   * @throws CannotCompare if the port's file is missing or the scenario is wrong
   */
  async compare(portFile: string, given: Scenario = {}, options: CompareOptions = {}): Promise<Comparison> {
    checkScenario(given, 'The scenario');
    const files = { java: this.file, ts: existing(portFile) };
    const edition = this.#editionFor(given, options.javaRun ? files.java : files.ts);
    const scenario = { ...given, edition: edition?.name ?? '2025' };
    const { tools } = this.#context;
    let task: Task;
    try {
      const sources = [...this.#program.sources, ...portSources(files.ts)];
      task = this.#task(scenario, options, sources, [files.java, files.ts]);
    } catch (error) {
      if (error instanceof CannotCompare) return withoutVerdict(given, error);
      throw error;
    }
    // Where both programs' folders have a file of one name, each gets its own.
    const folders = [task.folders[0], ...(options.folders ?? []), path.dirname(files.ts), ...task.folders];
    const [java, ts] = await Promise.all([
      options.javaRun ?? runOriginal(task, this.#program, tools),
      runPort({ ...task, folders }, files.ts, {
        ...options.runOptions,
        env: { ...options.runOptions?.env, ...options.env },
      }),
    ]);
    const library = { ...this.#libraryIn(java), edition: scenario.edition, editionFoundIn: edition?.foundIn };
    return { ...judge({ java, ts }, { files, scenario: given, scratch: tools.scratch }), library };
  }

  #task(scenario: Scenario, options: JavaRunOptions, sources: string[], programs: string[]): Task {
    return {
      scenario,
      folders: [...(options.folders ?? []), ...programs.map(path.dirname)].map((folder) =>
        path.resolve(folder),
      ),
      mentioned: mentionedFiles(sources, scenario),
      pixelFrames: options.pixelFrames ?? BUDGET.frames,
      copies: this.#context.copies,
      scratch: this.#context.tools.scratch,
    };
  }

  #editionFor(
    { edition }: Scenario,
    program: string,
  ): (Partial<FoundEdition> & { name: EditionName }) | undefined {
    const { found, isOfLibrary } = this.#context;
    if (edition) return { name: edition };
    if (isOfLibrary) return found;
    const name = editionOfCourse(path.dirname(program)) ?? editionOfCourse(path.dirname(this.file));
    return name ? { name } : found;
  }

  #libraryIn({ trace }: Run): Pick<LibraryUse, 'course' | 'standIn'> {
    const { library } = this.#context.tools;
    const loaded = trace.library.map(({ name, values }) => ({
      name,
      from: `${values[0] ?? library.standIn}`,
    }));
    const fromCourse = loaded.filter(({ from }) => from !== library.standIn);
    return {
      course: [...new Set(fromCourse.map(({ from }) => library.course.get(from) ?? from))],
      standIn: loaded.filter(({ from }) => from === library.standIn).map(({ name }) => name),
    };
  }
}
