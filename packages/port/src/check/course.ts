// Checks every program of a course, and makes its port exact where a run needs that.

import os from 'node:os';
import path from 'node:path';
import { CannotCompare, isLibraryCopy, openSession, type Session } from '@course/compare';
import type { JavaFile } from '../course/java-file.js';
import { writeFiles } from '../course/write.js';
import {
  codeOf,
  outputsOf,
  type Progress,
  type Translation,
  type TypedCourse,
  translate,
  withUsed,
} from '../translate.js';
import { basisOf } from './basis.js';
import type { CourseCheck, Finding, LeftOut, Trial } from './model.js';
import { ProgramCheck } from './program.js';
import { Runner } from './runner.js';
import { type RunStage, trialOf } from './samples.js';
import { Subject } from './subject.js';
import { findingOn } from './verdict.js';

const MOST_AT_ONCE = 8;
/** Runs are short, so a quick start matters more than top speed. A greedy program must not take all the memory. */
const JAVA_OPTIONS = ['-XX:TieredStopAtLevel=1', '-Xmx768m'];

export interface CheckOptions {
  /** The folder in which the translations have been written. */
  out: string;
  /** Whether they are exact everywhere already. */
  isExact: boolean;
  given: Map<JavaFile, Trial[]>;
  stdlib: string[];
  progress(label: string): Progress;
}

/** Opens the JDK and the library for the checks. Closing the session removes all their temporary files. */
export function openChecks(stdlib: string[]): Promise<Session> {
  return openSession({ stdlib, javaOptions: JAVA_OPTIONS });
}

/**
 * Runs the plain ports first. Only the runs that are not the same go to the checking build, and the places that it
 * meets are then spelled exactly. Each port that changes is written again, and checked again in all its runs.
 */
export async function checkCourse(
  session: Session,
  typed: TypedCourse,
  plain: Translation[],
  options: CheckOptions,
): Promise<CourseCheck> {
  const checker = new Checker(session, typed, plain, options, session.newFolder());
  await checker.explore();
  if (!options.isExact) await checker.makeExact();
  const findings = checker.findings();
  const basis = basisOf(findings, session.jdkVersion, options.stdlib);
  return { translations: checker.translations, findings, basis };
}

class Checker {
  readonly #checks = new Map<JavaFile, ProgramCheck | LeftOut>();

  constructor(
    private readonly session: Session,
    private readonly typed: TypedCourse,
    public translations: Translation[],
    private readonly options: CheckOptions,
    private readonly scratch: string,
  ) {}

  async explore(): Promise<void> {
    const programs = this.translations.filter(isProgram);
    await this.#forEach('Checking', programs, async (translation) => {
      const { file } = translation;
      try {
        const check = await this.#open(translation);
        this.#checks.set(file, check);
        if (check instanceof ProgramCheck) await check.explore(this.#givenFor(file), this.#runStage);
      } catch (error) {
        // One program that trips up the check must not stop the others, nor lose a difference that was found.
        const check = this.#checks.get(file);
        const why = `Its check broke off (${String(error).split('\n')[0]}).`;
        if (check instanceof ProgramCheck && check.isInDoubt)
          check.leftOut.push({ name: 'further runs', cause: 'cannot run', why });
        else this.#checks.set(file, notRun(why));
      }
    });
  }

  async makeExact(): Promise<void> {
    const { typed, options } = this;
    const checks = [...this.#checks].flatMap(([file, check]) =>
      check instanceof ProgramCheck ? [{ file, check }] : [],
    );
    const inDoubt = checks.filter(({ check }) => check.isInDoubt);
    if (inDoubt.length === 0) return;
    const build = path.join(this.scratch, 'checking');
    const checking = await translate(typed, { mode: 'checking', only: inDoubt.map(({ file }) => file) });
    writeFiles(build, [...outputsOf(checking), { name: 'package.json', text: '{ "type": "module" }' }]);
    const built = new Set(checking.filter(isProgram).map(({ file }) => file));
    const places = new Set<string>();
    await this.#forEach('Finding where Java must be followed exactly', inDoubt, async ({ file, check }) => {
      if (built.has(file)) for (const place of await check.placesMet(build)) places.add(place);
    });
    if (places.size === 0) return;

    const before = this.translations;
    const exact = await translate(typed, { places, onProgress: options.progress('Translating again') });
    // What cannot be spelled exactly keeps its plain port, and so its verdict.
    this.translations = exact.map((each, i) => (each.text === undefined ? before[i] : each));
    const changed = this.translations.filter((each, i) => codeOf(each).text !== codeOf(before[i]).text);
    writeFiles(options.out, outputsOf(changed));
    const isChanged = (used: JavaFile) => changed.some(({ file }) => file === used);
    const stale = checks.filter(({ file }) => withUsed([file], typed.uses).some(isChanged));
    await this.#forEach('Checking again', stale, ({ check }) => check.repeat());
  }

  findings(): Finding[] {
    return this.translations
      .filter((translation) => translation.hasMain || translation.refusal)
      .map((translation) => {
        const check = this.#checks.get(translation.file);
        return check instanceof ProgramCheck
          ? findingOn(translation, check.runs, check.leftOut)
          : findingOn(translation, [], check && [check]);
      });
  }

  async #open(translation: Translation): Promise<ProgramCheck | LeftOut> {
    const { file, name } = translation;
    // The compare tool always puts the library's class in the place of such a file, even after --keep.
    const kept = withUsed([file], this.typed.uses).find((used) => used !== file && isLibraryCopy(used.path));
    if (kept) return notRun(`It uses your own ${kept.name}, but in a check Java would use the library's.`);
    try {
      const original = await this.session.compile(file.path);
      const runner = new Runner(original, this.options.out, name, this.scratch);
      return new ProgramCheck(new Subject(this.typed, file), runner, codeOf(translation).name);
    } catch (error) {
      if (!(error instanceof CannotCompare)) throw error;
      const [said] = error.message.match(/.*error.*/) ?? [error.message];
      return notRun(`It does not compile with the library that Java ran on: ${said}`);
    }
  }

  /** A scenario for another edition than the library that Java runs on would only show how the two differ. */
  #givenFor(file: JavaFile): Trial[] {
    const found = this.session.edition?.name;
    const given = this.options.given.get(file) ?? [];
    return given.filter(({ scenario: { edition = found } }) => !found || edition === found);
  }

  /** Only a program that was translated is run, since a refused one could do anything. */
  readonly #runStage: RunStage = async (file, command, input) => {
    const translation = this.translations.find((each) => each.file === file && isProgram(each));
    if (!translation) return undefined;
    const [check, trial] = [
      await this.#open(translation),
      trialOf(new Subject(this.typed, file), command, input),
    ];
    return check instanceof ProgramCheck && 'scenario' in trial ? check.outputOf(trial) : undefined;
  };

  /** Does several at once, and counts them off. */
  async #forEach<T>(label: string, items: T[], work: (item: T) => Promise<void>): Promise<void> {
    const [queue, onProgress] = [items.values(), this.options.progress(label)];
    let done = 0;
    const worker = async () => {
      for (const item of queue) {
        await work(item);
        onProgress(++done, items.length);
      }
    };
    await Promise.all(Array.from({ length: Math.min(os.availableParallelism(), MOST_AT_ONCE) }, worker));
  }
}

function isProgram({ hasMain, text }: Translation): boolean {
  return hasMain && text !== undefined;
}

function notRun(why: string): LeftOut {
  return { name: 'any run', cause: 'cannot run', why };
}
