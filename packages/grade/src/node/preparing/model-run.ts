// Runs the model on a test, to learn what is expected and which data it needs. Then it runs the model again as a
// student's work, with only that data, and so finds any test that not even the model could be sure to pass.

import { formatMistakes } from '@course/run/mistake';
import type { UserAction } from '@course/stdlib/testing';
import { inputEvents, type WorkingPlan } from '@course/stdlib/tools';
import type { LimitFunction } from 'p-limit';
import type { Check, ProgramCheck, SuiteCheck } from '../../assignment/checks.js';
import type { Aspect } from '../../assignment/format.js';
import type { Path, Test } from '../../assignment/parse.js';
import { type Files, isSource, toBytes } from '../../files.js';
import { failureOf } from '../../judge/ending.js';
import type { Finding } from '../../judge/finding.js';
import { judge, usualAspects } from '../../judge/judge.js';
import { MOST_SOUND_BYTES } from '../../judge/library-files.js';
import type { Image, Recording } from '../../judge/recording.js';
import { judgeSuite } from '../../judge/suite.js';
import { programJob } from '../../marking/mark.js';
import type { Job, Runner } from '../../marking/runner.js';
import { nodeRunner } from '../running/node-runner.js';
import { bundleSuite } from '../suites/bundle-suite.js';
import { importedBy } from '../suites/run-suite.js';
import type { AssignmentFolder } from './folder.js';
import type { Model } from './model.js';

const MOST_OUTPUT = 2 ** 24;
/** A right solution may well be this many times slower than the model. */
const SPARE_TIME = 3;
const SHOWS: Partial<Record<Aspect, Aspect[]>> = {
  pictures: ['pictures', 'frames'],
  frames: ['pictures', 'frames'],
};

export interface Preparation {
  limit: LimitFunction;
  /** Places that are no part of the assignment, though they may lie in its folder. */
  others: string[];
  warn(message: string): void;
}

const inFull = (findings: Finding[]) =>
  findings
    .flatMap(({ message, mistakes }) => [message, ...(mistakes ? [formatMistakes(mistakes)] : [])])
    .join('\n');

/** A recording that outlasts its run, with only what is judged. */
function kept(recording: Recording, aspects: Aspect[]): Recording {
  const copy = ({ width, height, deflated }: Image) => ({ width, height, deflated });
  const has = (aspect: Aspect) => aspects.includes(aspect);
  return {
    status: recording.status,
    // Its mistake would quote the model.
    error: recording.error && { name: recording.error.name },
    stdout: recording.stdout,
    stderr: has('stderr') && !recording.error ? recording.stderr : '',
    time: recording.time,
    windows: (has('pictures') || has('frames') ? recording.windows : []).map(
      ({ isCanvas, image, frames }) => ({
        isCanvas,
        image: copy(image),
        frames: has('frames') ? frames.map(({ time, image }) => ({ time, image: copy(image) })) : [],
      }),
    ),
    sound: has('sound') ? recording.sound : new Uint8Array(),
    files: has('files') ? recording.files : new Map(),
  };
}

/** Makes the check of one test. */
export class ModelRun {
  readonly #place: Path;
  readonly #job: Job;
  /** The first sees all of the assignment's files, and the second only what a student's work will. */
  readonly #runners: [Runner, Runner];
  #seconds = 0;

  constructor(
    private readonly folder: AssignmentFolder,
    private readonly model: Model,
    private readonly test: Test,
    plan: WorkingPlan,
    private readonly preparation: Preparation,
    private readonly listed: Files,
  ) {
    const { seed, timeout, memory } = test;
    const starter = [...folder.starter].filter(([name]) => !isSource(name) && !folder.locate(name));
    const onTime = (seconds: number) => {
      this.#seconds = Math.max(this.#seconds, seconds);
    };
    this.#place = ['tests', folder.assignment.tests.indexOf(test)];
    this.#job = { edition: folder.edition, seed, timeout, memory, data: new Map([...starter, ...listed]) };
    this.#runners = [nodeRunner(preparation.limit, { plan }), nodeRunner(preparation.limit, { onTime })];
  }

  async check(): Promise<Check> {
    const { vitest, program, timeout } = this.test;
    const check = await (vitest ? this.#suite(vitest) : this.#program(`${program}`));
    if (SPARE_TIME * this.#seconds > timeout) {
      const problem = `takes the model ${this.#seconds.toFixed(1)} s of its ${timeout}. Raise "timeout", or slower work that is right will fail.`;
      this.preparation.warn(this.folder.assignment.describe(this.#place, problem));
    }
    return check;
  }

  #refuse(problem: string, ...keys: Path): never {
    this.folder.refuse([...this.#place, ...keys], problem);
  }

  #settings() {
    const { input, inputFile, judge, vitest, program, ...settings } = this.test;
    return settings;
  }

  /** Those of the files that were read which are the teacher's. */
  #dataAmong(names: Set<string>): Files {
    const data: Files = new Map();
    for (const name of [...names].sort()) {
      if (this.folder.locate(name) === this.folder.file || (isSource(name) && this.folder.read(name)))
        this.#refuse(`reads ${name} as data, and students would be given it. Use another file.`);
      const bytes = this.folder.read(name);
      if (bytes) data.set(name, bytes);
    }
    return data;
  }

  #refuseUnlessRepeated(findings: Finding[]): void {
    if (findings.length === 0) return;
    this.#refuse(
      `does not come out the same when the model runs again, so no work could be sure to pass it. If the model looks for a file without reading it, list that file in "data".\n${inFull(findings)}`,
    );
  }

  #input(): Uint8Array {
    const { input = '', inputFile } = this.test;
    if (!inputFile) return toBytes(input);
    return (
      this.folder.read(inputFile) ?? this.#refuse(`names ${inputFile}, which is not there.`, 'inputFile')
    );
  }

  /** What is to be judged of the model's run, if that is fit to be expected. */
  #aspectsOf(recording: Recording): Aspect[] {
    const { throws, judge: given } = this.test;
    const { error, stoppedBy, refused } = recording;
    if (refused) this.#refuse(`stops the model. ${refused}`);
    if (stoppedBy || (error && error.name !== throws)) {
      const remedy = stoppedBy
        ? 'If that is meant, set "frames" or "seconds" to end it, or raise "timeout" or "memory".'
        : `If that is meant, add "throws": "${error?.name}" to the test.`;
      this.#refuse(`stops the model. ${inFull([failureOf(recording, this.test) as Finding])}\n${remedy}`);
    }
    if (throws && !error) this.#refuse(`is ${throws}, but the model throws nothing.`, 'throws');
    const usual = usualAspects(recording);
    if (
      given?.every(
        (aspect) => aspect !== 'stderr' && !(SHOWS[aspect] ?? [aspect]).some((each) => usual.includes(each)),
      )
    )
      this.#refuse(`judges only ${given.join(' and ')}, and the model makes none.`);
    const aspects = given ?? usual;
    if (aspects.includes('sound') && recording.sound.length >= MOST_SOUND_BYTES)
      this.#refuse('plays for five minutes or more, which is too long to judge. Set "seconds".');
    return throws && !aspects.includes('status') ? [...aspects, 'status'] : aspects;
  }

  async #program(name: string): Promise<ProgramCheck> {
    const { args, events, frames, seconds, judge: given } = this.test;
    for (const [i, event] of (events ?? []).entries()) {
      try {
        inputEvents([event as UserAction], '');
      } catch (error) {
        this.#refuse(`is wrong${(error as Error).message.replace(/, but one event.*/, '.')}`, 'events', i);
      }
    }
    const input = this.#input();
    const compiled = await this.model.compiled(name, this.#place);
    const read = new Set<string>();
    const first = {
      ...{ ...this.#job, files: compiled.files, args, input, events, frames, seconds },
      maxOutput: MOST_OUTPUT,
      recordsFrames: given?.includes('frames') ?? true,
      onRead: (file: string) => read.add(file),
    };
    const check = await this.#runners[0].run(first, (recording): ProgramCheck => {
      const aspects = this.#aspectsOf(recording);
      const data = new Map([...this.listed, ...this.#dataAmong(read)]);
      const programs = [name];
      return {
        ...this.#settings(),
        ...{ kind: 'program', programs, provided: this.model.providedFor(programs), data, input },
        judge: aspects,
        expected: kept(recording, aspects),
      };
    });
    const job = { ...this.#job, data: new Map([...this.#job.data, ...check.data]) };
    this.#refuseUnlessRepeated(
      await this.#runners[1].run(programJob(check, job, compiled), (again) => judge(check, again)),
    );
    return check;
  }

  async #suite(file: string): Promise<SuiteCheck> {
    const place = this.folder.locate(file) ?? this.#refuse(`names ${file}, which is not there.`, 'vitest');
    const code = await bundleSuite(place, this.folder.path, this.folder.modelPath).catch((error) =>
      this.#refuse(error.message, 'vitest'),
    );
    const [programs, read, suiteRead] = [new Set<string>(), new Set<string>(), new Set<string>()];
    for (const name of importedBy(code)) await this.model.compiled(name, this.#place);
    const programNamed = async (name: string) => {
      programs.add(name);
      return (await this.model.compiled(name, this.#place)).files;
    };
    const first = await this.#runners[0].runSuite({
      ...{ ...this.#job, programNamed, suite: { file, code, data: new Map() } },
      onRead: (name) => read.add(name),
      onSuiteRead: (name) => suiteRead.add(name),
    });
    const names = [...programs].sort();
    const check: SuiteCheck = {
      ...this.#settings(),
      ...{ kind: 'suite', programs: names, provided: this.model.providedFor(names) },
      data: new Map([...this.listed, ...this.#dataAmong(read)]),
      suite: { file, code, data: this.#dataAmong(suiteRead) },
      cases: first.cases.map(({ name }) => name),
    };
    const failuresIn = (recording: typeof first) =>
      judgeSuite(check, recording).flatMap(({ name, findings }) =>
        findings.length > 0 ? [{ message: `${name}:` }, ...findings] : [],
      );
    const failures = [failureOf(first, this.test) ?? [], failuresIn(first)].flat();
    if (failures.length > 0) this.#refuse(`fails on the model.\n${inFull(failures)}`, 'vitest');
    if (check.cases.length === 0) this.#refuse('has no cases.', 'vitest');
    if (names.length === 0) this.#refuse("neither imports nor runs a file of the student's.", 'vitest');

    const data = new Map([...this.#job.data, ...check.data]);
    this.#refuseUnlessRepeated(
      failuresIn(await this.#runners[1].runSuite({ ...this.#job, data, programNamed, suite: check.suite })),
    );
    return check;
  }
}
