import path from 'node:path';
import type { RunOptions } from '@course/stdlib/testing';
import { type EditionName, editionOfCourse, type Rewrite } from '@course/stdlib/tools';
import { existing } from './files.js';
import type { JavaProgram, Toolchain } from './java/compile.js';
import type { FoundEdition } from './java/edition.js';
import type { Comparison, LibraryUse, Run, Scenario } from './model.js';
import { checkScenario } from './scenarios.js';
import { MAX_OUTPUT } from './sides/limits.js';
import { Ports } from './sides/port.js';
import { type JavaTask, runOriginal } from './sides/run-original.js';
import { leastIsolation, runPort } from './sides/run-port.js';
import type { Sandboxes } from './sides/sandbox.js';
import { FolderPlans, type Task } from './sides/task.js';
import { BUDGET } from './trace/format.js';
import { Trial } from './trial.js';

export interface JavaRunOptions {
  /** The folders whose files the programs may read, before those of their own folders. Paths start from the first. */
  folders?: string[];
  /** More files for the working folder, by name. */
  files?: Record<string, string | Uint8Array>;
  /** How many frames of a canvas are all compared by their pixels, as well as by their calls: 500 unless given. */
  pixelFrames?: number;
  /** Stops a program once it has printed more bytes than this: 64 MiB unless given. */
  maxOutput?: number;
  /** What `harness.Observer.setting()` gives to code that has been added to the original. */
  observe?: string;
}

export interface CompareOptions extends JavaRunOptions {
  /** What `run` gave for the same scenario, so that Java need not run again. */
  javaRun?: Run;
  /** Changes each of the port's files before it is compiled. Added code may leave its findings in `globalThis.__observed`. */
  rewrite?: Rewrite;
  /** More environment variables for the port's process. NODE_OPTIONS works here. */
  env?: Record<string, string>;
  /** More of `runProgram`'s options, for the port. */
  runOptions?: RunOptions;
}

interface Context {
  tools: Toolchain;
  portSandboxes: Sandboxes;
  found: FoundEdition | undefined;
  /** Whether `found` is the edition of a library that was asked for, and not of one that lies near the program. */
  isOfLibrary: boolean;
}

/** A compiled Java program, to run or to compare with a port any number of times. */
export class Original {
  readonly #program: JavaProgram;
  readonly #context: Context;
  readonly #plans = new FolderPlans();
  readonly #ports = new Ports();
  /** How each run was made, in case it has to be made again. */
  readonly #tasks = new WeakMap<Run, JavaTask>();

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
   * @throws CannotCompare if the scenario is wrong
   */
  async run(scenario: Scenario = {}, options: JavaRunOptions = {}): Promise<Run> {
    checkScenario(scenario, 'The scenario');
    const edition = this.#editionFor(scenario, this.file)?.name;
    const folders = [...(options.folders ?? []), path.dirname(this.file)];
    const task = { ...this.#task({ ...scenario, edition }, options, folders, []), observe: options.observe };
    const run = await runOriginal(task, this.#program, this.#context.tools);
    this.#tasks.set(run, task);
    return run;
  }

  /**
   * Runs both programs, and judges them. Whatever a program does wrong is in the result.
   * @throws CannotCompare if the port's file is missing or the scenario is wrong
   */
  async compare(portFile: string, given: Scenario = {}, options: CompareOptions = {}): Promise<Comparison> {
    checkScenario(given, 'The scenario');
    const { tools, portSandboxes } = this.#context;
    const { javaRun, folders = [], runOptions, env } = options;
    const files = { java: this.file, ts: existing(portFile) };
    const edition = this.#editionFor(given, javaRun ? files.java : files.ts);
    const scenario = { ...given, edition: edition?.name ?? '2025' };
    const port = await this.#ports.get(files.ts, options.rewrite);
    const [javaFolder, portFolder] = [files.java, files.ts].map(path.dirname);
    const javaTask = (javaRun && this.#tasks.get(javaRun)) ?? {
      ...this.#task(scenario, options, [...folders, javaFolder, portFolder], port.mentioned),
      observe: options.observe,
    };
    // Where both programs' folders have a file of one name, each gets its own.
    const portFolders = [...(folders.length > 0 ? folders : [javaFolder]), portFolder, javaFolder];
    const portTask = {
      ...this.#task(scenario, options, portFolders, port.mentioned),
      port,
      options: { ...runOptions, env: { ...runOptions?.env, ...env } },
    };

    const trial = new Trial({
      ...{ files, scenario: given, scratch: tools.scratch, jdkVersion: tools.jdk.version },
      brokenCopies: tools.library.broken,
      isolation: leastIsolation(portTask),
      runJava: ({ isTyped = false, seed = javaTask.scenario.seed }) =>
        runOriginal({ ...javaTask, isTyped, scenario: { ...javaTask.scenario, seed } }, this.#program, tools),
      runPort: (isolation, seed = scenario.seed) =>
        runPort({ ...portTask, scenario: { ...scenario, seed } }, isolation, portSandboxes),
    });
    const { comparison, java } = await trial.decide(javaRun);
    const library = { ...this.#libraryIn(java), edition: scenario.edition, editionFoundIn: edition?.foundIn };
    return { ...comparison, library };
  }

  #task(scenario: Scenario, options: JavaRunOptions, names: string[], mentioned: string[]): Task {
    const folders = [...new Set(names.map((folder) => path.resolve(folder)))];
    return {
      scenario,
      folders,
      base: this.#plans.of(folders),
      files: options.files ?? {},
      mentioned: [...this.#program.mentioned, ...mentioned],
      pixelFrames: options.pixelFrames ?? BUDGET.frames,
      maxOutput: Math.min(options.maxOutput ?? MAX_OUTPUT, MAX_OUTPUT),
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
