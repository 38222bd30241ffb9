// Marks one submission.
import type { Check, Checks, ProgramCheck } from '../assignment/checks.js';
import { type Files, isSource } from '../files.js';
import type { Finding } from '../judge/finding.js';
import { judge } from '../judge/judge.js';
import type { Ending } from '../judge/recording.js';
import { judgeSuite } from '../judge/suite.js';
import { trialOf } from '../judge/trial.js';
import { type Result, rounded, type TestResult } from './result.js';
import type { Compiled, Job, ProgramJob, Runner } from './runner.js';
import { type HandedFile, type Obstacle, Work } from './work.js';

/** A flood is stopped soon after it has passed what the model printed. */
const SPARE_OUTPUT = 2 ** 20;

const headOf = ({ name, points, hidden, hint }: Check) => ({ name, points, hidden, hint });

/** A result with no marks at all, for work that could not be opened or tested. */
export function unmarked({ tests }: Checks, message: string, hasFault: boolean): Result {
  return {
    tests: tests.map((check) => ({ ...headOf(check), findings: [{ message }], wasNotRun: true })),
    obstacles: [{ message }],
    notes: [],
    unused: [],
    refusals: [],
    hasFault,
  };
}

export const faultMessage = (error: unknown): string =>
  `The grader failed, through no fault of this work: ${error instanceof Error ? error.message : error}`;

/** The job that a check gives any program: the model's or a student's. */
export function programJob(check: ProgramCheck, job: Job, { files }: Compiled): ProgramJob {
  const { args, input, events, frames, seconds, expected } = check;
  return {
    ...job,
    ...{ files, args, input, events, frames, seconds },
    maxOutput: 2 * expected.stdout.length + SPARE_OUTPUT,
    recordsFrames: check.judge.includes('frames'),
  };
}

class Marking {
  readonly work: Work;
  readonly programs = new Map<string, Compiled | Obstacle>();
  readonly obstacles = new Map<string, Finding>();
  readonly refusals = new Set<string>();
  hasFault = false;

  constructor(
    private readonly checks: Checks,
    files: HandedFile[],
    private readonly runner: Runner,
  ) {
    this.work = new Work(files, checks.starter, checks.handIn);
  }

  async compile(): Promise<void> {
    // A program gets the fewest of the teacher's modules that any test gives it, and so none that is only a hidden test's.
    const tests = this.checks.tests.toSorted((a, b) => b.provided.size - a.provided.size);
    const wanted = new Map(
      tests.flatMap(({ programs, provided }) => programs.map((name) => [name, provided])),
    );
    const whole = [...wanted].flatMap(([name, provided]) => {
      const program = this.work.program(name, provided);
      if ('sources' in program) return program;
      this.programs.set(name, program);
      this.obstacles.set(program.message, { message: program.message });
      return [];
    });
    const compiled = whole.length > 0 ? await this.runner.compile(whole) : [];
    for (const [i, { name }] of whole.entries()) this.programs.set(name, compiled[i]);
    for (const name of this.checks.handIn) {
      const found = this.work.find(name);
      if ('message' in found && !this.obstacles.has(found.message)) this.work.notes.add(found.message);
    }
  }

  async mark(check: Check): Promise<TestResult> {
    try {
      return { ...headOf(check), ...(this.#blocked(check) ?? (await this.#run(check))) };
    } catch (error) {
      this.hasFault = true;
      return { ...headOf(check), findings: [{ message: faultMessage(error) }] };
    }
  }

  /** The result of a test whose programs are missing, or do not pass the checks. */
  #blocked({ programs, provided }: Check) {
    for (const name of programs) {
      const program = this.programs.get(name) as Compiled | Obstacle;
      if ('message' in program)
        return {
          score: program.isUnclear ? undefined : 0,
          findings: [{ message: program.message }],
          wasNotRun: true,
        };
      if (program.mistakes.length === 0) continue;
      // The teacher's module may belong to a hidden test, so its lines are shown only with the test.
      const own = program.mistakes.filter(({ place }) => !provided.has(place?.file ?? ''));
      if (own.length === 0)
        return {
          score: 0,
          findings: [
            { message: `Your code does not fit ${name}, which uses it.`, mistakes: program.mistakes },
          ],
        };
      const message = `${own[0].place?.file ?? name} has mistakes that keep it from running.`;
      const finding = { message, mistakes: own };
      this.obstacles.set(message, finding);
      return { score: 0, findings: [finding], wasNotRun: true };
    }
    return undefined;
  }

  async #run(check: Check) {
    const { seed, timeout, memory, points, programs } = check;
    const own = new Map(programs.flatMap((name) => [...this.work.dataFor(name)]));
    const data: Files = new Map([
      ...[...this.checks.starter].filter(([name]) => !isSource(name)),
      ...[...own].map(([name, { bytes }]) => [name, bytes] as const),
      ...check.data,
    ]);
    const onRead = (name: string) => {
      const file = own.get(name);
      if (file && !check.data.has(name)) this.work.noteUse(file);
    };
    const job: Job = { edition: this.checks.edition, seed, timeout, memory, data, onRead };
    const compiled = (name: string) => this.programs.get(name) as Compiled;

    if (check.kind === 'program') {
      const findings = await this.runner.run(programJob(check, job, compiled(programs[0])), (recording) => {
        this.#noteRefusal(recording);
        return judge(check, recording);
      });
      return { score: findings.length > 0 ? 0 : points, trial: trialOf(programs[0], check), findings };
    }
    const programNamed = async (name: string) => (programs.includes(name) ? compiled(name).files : undefined);
    const recording = await this.runner.runSuite({
      ...job,
      suite: check.suite,
      programNamed,
      onSuiteRead: onRead,
    });
    for (const ending of [recording, ...recording.cases.map(({ run }) => run)]) this.#noteRefusal(ending);
    const cases = judgeSuite(check, recording);
    const passed = cases.filter(({ findings }) => findings.length === 0).length;
    return { score: rounded((points * passed) / cases.length), findings: [], cases };
  }

  #noteRefusal(ending: Ending | undefined): void {
    if (ending?.refused) this.refusals.add(ending.refused);
  }
}

/** It never throws: a test that the grader failed at is left without a score. */
export async function markWork(checks: Checks, files: HandedFile[], runner: Runner): Promise<Result> {
  const marking = new Marking(checks, files, runner);
  try {
    await marking.compile();
  } catch (error) {
    return unmarked(checks, faultMessage(error), true);
  }
  const tests = await Promise.all(checks.tests.map((check) => marking.mark(check)));
  return {
    tests,
    obstacles: [...marking.obstacles.values()],
    notes: [...marking.work.notes],
    unused: marking.work.unused(),
    refusals: [...marking.refusals].sort(),
    hasFault: marking.hasFault,
  };
}
