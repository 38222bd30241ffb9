// Chooses the runs of one program, and keeps what they show.
import { shareReached } from './coverage.js';
import type { CheckedRun, LeftOut, Trial } from './model.js';
import { addressIn } from './network.js';
import { type JavaRun, type Runner, succeeded } from './runner.js';
import { type RunStage, samplesOf } from './samples.js';
import type { Subject } from './subject.js';

const MOST_MADE_UP = 6;
/** Below this share of lines, one run that reaches nothing new is not yet a reason to stop. */
const GOOD_SHARE = 0.8;
/** How soon these come depends on the machine. */
const OUT_OF_ROOM = ['StackOverflowError', 'OutOfMemoryError'];

export class ProgramCheck {
  runs: CheckedRun[] = [];
  readonly leftOut: LeftOut[] = [];
  /** Kept only for the runs that may have to be made again, since a trace can be large. */
  readonly #javaRuns = new Map<Trial, JavaRun>();

  constructor(
    private readonly subject: Subject,
    private readonly runner: Runner,
    /** The file whose lines the runs should reach. */
    private readonly name: string,
  ) {}

  /** Whether a run was not the same, which may be for want of exactness. */
  get isInDoubt(): boolean {
    return this.#javaRuns.size > 0;
  }

  /** Tries the given scenarios, the sample runs, and then made-up runs for as long as they reach new lines. */
  async explore(given: Trial[], runStage: RunStage): Promise<void> {
    for (const trial of given) await this.#try(trial);
    for await (const sample of samplesOf(this.subject, runStage)) {
      if ('why' in sample) this.leftOut.push(sample);
      else await this.#try(sample);
      if (this.#count('endless') > 1) break;
    }
    await this.#tryMadeUp();
  }

  async #tryMadeUp(): Promise<void> {
    const { inputs } = this.subject;
    // A sample that does not end says nothing of smaller arguments.
    const endlessBefore = inputs.takesAny ? this.#count('endless') : 0;
    let [made, fruitless] = [0, 0];
    for (const trial of inputs.trials()) {
      const [successes, share] = [this.#successes(), shareReached(this.runs, this.name)];
      const isEnough = inputs.takesAny ? successes >= 2 && made >= 1 : successes >= 1;
      const isStuck = share === 1 || fruitless >= (share < GOOD_SHARE ? 2 : 1);
      const mayBeEndless =
        this.#count('endless') - endlessBefore >= (successes > 0 || !inputs.takesAny ? 1 : 2);
      if ((isEnough && isStuck) || made >= MOST_MADE_UP || mayBeEndless || this.#count('cannot run') > 0)
        break;
      if (this.runs.some(({ outcome }) => outcome === 'unfinished')) break;
      if (!(await this.#try(trial))) continue;
      made++;
      fruitless = shareReached(this.runs, this.name) > share ? 0 : fruitless + 1;
    }
  }

  /** The places at which the runs that were not the same need exactness. */
  async placesMet(build: string): Promise<string[]> {
    const places: string[] = [];
    for (const [trial, javaRun] of this.#javaRuns)
      places.push(...(await this.runner.placesMet(build, trial, javaRun)));
    return places;
  }

  /** Makes all the runs again, since the port has changed. */
  async repeat(): Promise<void> {
    const trials = this.runs.map(({ trial }) => trial);
    this.runs = [];
    for (const trial of trials) await this.#try(trial);
  }

  /** What Java prints in a trial, if it succeeds. */
  async outputOf(trial: Trial): Promise<Buffer | undefined> {
    const run = await this.#runJava(trial);
    return 'stdout' in run && succeeded(run) ? run.stdout : undefined;
  }

  /** Returns whether the trial was compared. */
  async #try(trial: Trial): Promise<boolean> {
    if (trial.origin !== 'given' && this.runs.some((run) => keyOf(run.trial) === keyOf(trial))) return false;
    const javaRun = this.#javaRuns.get(trial) ?? (await this.#runJava(trial));
    const leftOut = 'why' in javaRun ? javaRun : this.#whyUseless(trial, javaRun);
    if (leftOut) this.leftOut.push(leftOut);
    if (leftOut || 'why' in javaRun) return false;
    const run = await this.runner.compare(trial, javaRun);
    this.runs.push(run);
    if (run.outcome !== 'same') this.#javaRuns.set(trial, javaRun);
    return true;
  }

  async #runJava(trial: Trial): Promise<JavaRun | LeftOut> {
    // A teacher who writes an address in a scenario means it to be read.
    const address = trial.origin === 'given' ? undefined : addressIn(this.subject, trial);
    if (!address) return this.runner.runJava(trial);
    return {
      name: trial.scenario.name ?? '',
      cause: 'network',
      why: `It could open a web address (${address}).`,
    };
  }

  /** A failure is compared only where it is part of what the program does, and not the fault of our guesses. */
  #whyUseless({ scenario: { name = '' }, origin }: Trial, run: JavaRun): LeftOut | undefined {
    if (succeeded(run)) return undefined;
    const { how, error } = run.ending;
    const said =
      error?.text
        .split('\n')[0]
        .replace(/^java\.\w+\./, '')
        .slice(0, 160) ?? `status ${run.status}`;
    if (how === 'stopped') return { name, cause: 'endless', why: 'Java did not end in time.' };
    if (how === 'unable') return { name, cause: 'cannot run', why: `Java could not run it: ${said}` };
    const isMeant = !this.subject.inputs.takesAny || (origin === 'sample' && run.stdout.length > 0);
    if (origin === 'given' || (isMeant && !OUT_OF_ROOM.includes(error?.classes[0] ?? ''))) return undefined;
    return { name, cause: 'fails', why: `Java fails with ${said}` };
  }

  #successes(): number {
    return this.runs.filter(({ javaSucceeded }) => javaSucceeded).length;
  }

  #count(cause: LeftOut['cause']): number {
    return this.leftOut.filter((each) => each.cause === cause).length;
  }
}

function keyOf({ scenario: { args = [], input = '', seed = 1, events } }: Trial): string {
  return JSON.stringify([args.map(String), `${input}`, `${seed}`, events]);
}
