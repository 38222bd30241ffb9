// Checks every file of a course: through its main, and by calling its methods directly.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CannotCompare, openSession, readText, type Session } from '@course/compare';
import { checkFiles } from '@course/run';
import { editionOfCourse } from '@course/stdlib/tools';
import type { JavaFile } from '../course/java-file.js';
import type { Libraries } from '../course/libraries.js';
import { hasTests } from '../javac/suites.js';
import { isInside } from '../paths.js';
import { codeOf, type Progress, type Translation, type TypedCourse, withUsed } from '../translate.js';
import { checkCalls } from './calls/check.js';
import { portDrivers } from './calls/translate.js';
import { type Instrumented, instrument } from './coverage/java.js';
import { type InstrumentedPort, instrumentPort } from './coverage/port.js';
import { findingsOn } from './findings.js';
import type { Attempts, Finding, Trial } from './model.js';
import { ProgramCheck } from './program.js';
import { Runner } from './runner.js';
import { type RunStage, trialOf } from './samples.js';
import { Subject } from './subject.js';
import { checkSuite, type SuiteFinding } from './suites/check.js';
import { notChecked } from './verdict.js';

const MOST_AT_ONCE = 8;
/**
 * Runs are short, so a quick start matters more than top speed. A greedy program must not take all the memory. The stack
 * is four times the usual, since the probe makes each call's frame larger.
 */
const JAVA_OPTIONS = ['-XX:TieredStopAtLevel=1', '-Xmx768m', '-Xss4m'];

export interface CheckOptions {
  /** The real path of the folder that has the ports. */
  out: string;
  given: Map<JavaFile, Trial[]>;
  libraries: Libraries;
  progress(label: string): Progress;
}

export interface CourseCheck {
  findings: Finding[];
  attempts: Map<JavaFile, Attempts>;
}

/** Opens the JDK and the library for the checks. Closing the session removes all their temporary files. */
export function openChecks(stdlib?: string[], encoding?: string): Promise<Session> {
  return openSession({ stdlib, encoding, javaOptions: JAVA_OPTIONS });
}

/** Checks the ports as they are on the disk, edited or not. */
export async function checkCourse(
  session: Session,
  typed: TypedCourse,
  translations: Translation[],
  options: CheckOptions,
): Promise<CourseCheck> {
  const checker = new Checker(session, typed, translations, options);
  await checker.checkPrograms();
  await checker.checkClasses();
  await checker.checkSuites();
  const { attempts, suites, instrumentPort } = checker;
  const { out, libraries } = options;
  const mistakes = checkFiles(
    translations.flatMap(({ name, refusal, file }) =>
      refusal || hasTests(file) ? [] : path.join(out, name),
    ),
  );
  const copiesUsed = (file: JavaFile) => libraries.copiesFor(withUsed([file], typed.uses));
  return {
    attempts,
    findings: findingsOn(translations, {
      course: typed.course,
      attempts,
      suites,
      mistakes,
      instrumentPort,
      out,
      copiesUsed,
    }),
  };
}

class Checker {
  readonly attempts = new Map<JavaFile, Attempts>();
  readonly suites = new Map<JavaFile, SuiteFinding>();
  readonly #ports = new Map<string, InstrumentedPort>();
  /** Only what was translated is run, since a refused program could do anything. */
  readonly #translated: Translation[];

  constructor(
    private readonly session: Session,
    private readonly typed: TypedCourse,
    private readonly translations: Translation[],
    private readonly options: CheckOptions,
  ) {
    this.#translated = translations.filter(({ refusal, file }) => !refusal && !hasTests(file));
  }

  async checkPrograms(): Promise<void> {
    const programs = this.#translated.filter(({ hasMain }) => hasMain);
    await this.#forEach('Checking', programs, async (translation, attempts) => {
      const check = await this.#openProgram(translation);
      await check.run(await this.#givenFor(translation.file), this.#runStage, attempts);
    });
  }

  async checkClasses(): Promise<void> {
    const { typed, options } = this;
    const drivers = await portDrivers(typed, this.#translated, options.out, this.session.newFolder());
    await this.#forEach('Calling methods', drivers, async ({ translation, driver, ported }, attempts) => {
      if ('why' in ported) return void attempts.leftOut.push(ported);
      const { sources, sites } = instrument(withUsed([translation.file], typed.uses));
      sources.push({ path: driver.file.path, text: driver.observedText });
      const check = await this.#open(ported.subject, { sources, sites }, ported.file, translation);
      await checkCalls(check, driver.callables, attempts, path.join(options.out, codeOf(translation).name));
    });
  }

  async checkSuites(): Promise<void> {
    const { session, typed, options } = this;
    const suites = this.translations.filter(({ refusal, file }) => !refusal && hasTests(file));
    await this.#forEach('Running tests', suites, async (translation) => {
      const finding = await checkSuite(translation, { ...options, session, typed }).catch((error) => ({
        ...notChecked(describeFailure(error)),
        runs: [],
      }));
      this.suites.set(translation.file, finding);
    });
  }

  /** Each file is parsed once, and is thus the same in all the runs. */
  readonly instrumentPort = (file: string): InstrumentedPort => {
    const port = this.#ports.get(file) ?? instrumentPort(file, readText(file));
    this.#ports.set(file, port);
    return port;
  };

  #openProgram(translation: Translation): Promise<ProgramCheck> {
    const subject = new Subject(this.typed, translation.file);
    return this.#open(
      subject,
      instrument(subject.files),
      path.join(this.options.out, translation.name),
      translation,
    );
  }

  async #open(
    subject: Subject,
    { sources, sites }: Instrumented,
    file: string,
    of: Translation,
  ): Promise<ProgramCheck> {
    const { libraries, out } = this.options;
    const original = await this.session.compile(subject.file.path, {
      sources: [...sources, ...libraries.collectionsFor(subject.files)],
      stdlib: libraries.placesFor(of.file),
    });
    const edition = editionOfCourse(path.dirname(path.join(out, of.name))) ?? '2025';
    const folderFor = (folder: string) => {
      const delivered = path.join(out, path.relative(this.typed.course.folder, folder));
      return isInside(out, delivered) && fs.existsSync(delivered) ? delivered : undefined;
    };
    const port = { file, folderFor, edition, instrument: this.instrumentPort };
    return new ProgramCheck(subject, new Runner(original, sites, port));
  }

  /** A scenario for another edition than the library that Java runs on would only show how the two differ. */
  async #givenFor(file: JavaFile): Promise<Trial[]> {
    const { given, libraries } = this.options;
    const found = libraries.placesFor(file).length > 0 ? await libraries.editionOf(file) : undefined;
    return (given.get(file) ?? []).filter(({ scenario: { edition = found } }) => !found || edition === found);
  }

  readonly #runStage: RunStage = async (file, command, input) => {
    const translation = this.#translated.find((each) => each.file === file && each.hasMain);
    if (!translation) return undefined;
    const check = await this.#openProgram(translation);
    const trial = trialOf(check.subject, command, input);
    return 'scenario' in trial ? check.outputOf(trial) : undefined;
  };

  /** Does several at once. One that trips up the check must not stop the others, nor lose what was found. */
  async #forEach<T extends Translation | { translation: Translation }>(
    label: string,
    items: T[],
    work: (item: T, attempts: Attempts) => Promise<void>,
  ): Promise<void> {
    const [queue, onProgress] = [items.values(), this.options.progress(label)];
    let done = 0;
    const worker = async () => {
      for (const item of queue) {
        const { file } = 'translation' in item ? item.translation : (item as Translation);
        const attempts = this.attempts.get(file) ?? { runs: [], leftOut: [] };
        this.attempts.set(file, attempts);
        await work(item, attempts).catch((error) => {
          attempts.leftOut.push({
            name: 'any further run',
            cause: 'cannot run',
            why: describeFailure(error),
          });
        });
        onProgress(++done, items.length);
      }
    };
    await Promise.all(Array.from({ length: Math.min(os.availableParallelism(), MOST_AT_ONCE) }, worker));
  }
}

function describeFailure(error: unknown): string {
  if (!(error instanceof CannotCompare)) return `Its check broke off (${String(error).split('\n')[0]}).`;
  const said = /.*error:.*/.exec(error.message)?.[0];
  return said
    ? `It does not compile with the library that Java ran on: ${said}`
    : error.message.replaceAll('\n', ' ');
}
