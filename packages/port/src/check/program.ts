// Chooses the runs of one program, and compares them.
import type { Attempts, LeftOut, Trial } from './model.js';
import { addressIn } from './network.js';
import { type JavaRun, type Runner, succeeded } from './runner.js';
import { type RunStage, samplesOf } from './samples.js';
import { Search, TIMED_OUT } from './search/search.js';
import { keyOf } from './search/tokens.js';
import type { Subject } from './subject.js';

const STEPS_OF_SAMPLE = 60_000_000;
/** Of a run that never ends, no more than this is compared. */
const MOST_STEPS_CUT_SHORT = 8_000_000;
const MOST_LONG_SAMPLES = 2;
/** Each is confirmed in a process of its own, which is slow. */
const MOST_DIFFERENCES = 4;
/** How soon these come depends on the machine. */
const OUT_OF_ROOM = ['StackOverflowError', 'OutOfMemoryError'];

export class ProgramCheck {
  /** Of the runs in which Java was stopped, the one that reached most. */
  #endless: JavaRun | undefined;

  constructor(
    readonly subject: Subject,
    readonly runner: Runner,
  ) {}

  /** Compares the given scenarios, the sample runs, and the best of many made-up runs. */
  async run(given: Trial[], runStage: RunStage, { runs, leftOut }: Attempts): Promise<void> {
    const found: JavaRun[] = [];
    const note = (result: JavaRun | LeftOut) => ('why' in result ? leftOut.push(result) : found.push(result));
    for (const trial of given) note(await this.runJava(trial, Number.MAX_SAFE_INTEGER));
    for await (const sample of samplesOf(this.subject, runStage)) {
      if ('why' in sample) note(sample);
      else if (!found.some(({ trial }) => keyOf(trial) === keyOf(sample))) note(await this.runJava(sample));
      if (leftOut.filter(({ cause }) => cause === 'endless').length >= MOST_LONG_SAMPLES) break;
    }
    const search = new Search(this.subject, this.runner.sites, (trial, steps) => this.runJava(trial, steps));
    const chosen = await search.from(found);
    if (!chosen.some(({ run }) => succeeded(run))) {
      leftOut.push(...search.leftOut);
      if (this.#endless) chosen.push(this.#endless);
    }
    for (const java of chosen) {
      const isSettled = runs.filter(({ outcome }) => outcome === 'different').length >= MOST_DIFFERENCES;
      if (isSettled && java.trial.origin === 'made up') break;
      runs.push(await this.runner.compare(java));
      if (runs.at(-1)?.outcome === 'unfinished') break;
    }
  }

  /** What Java prints in a trial, if it succeeds. */
  async outputOf(trial: Trial): Promise<Buffer | undefined> {
    const java = await this.runJava(trial);
    return 'run' in java && succeeded(java.run) ? java.run.stdout : undefined;
  }

  /** A run in which Java throws is of use, since the port has to throw too. */
  async runJava(trial: Trial, mostSteps = STEPS_OF_SAMPLE): Promise<JavaRun | LeftOut> {
    const name = trial.scenario.name ?? '';
    // A teacher who writes an address in a scenario means it to be read.
    const address = trial.origin === 'given' ? undefined : addressIn(this.subject, trial);
    if (address) return { name, cause: 'network', why: `It could open a web address (${address}).` };
    const java = await this.runner.runJava(trial, mostSteps);
    if ('why' in java) return java;
    const { how, error } = java.run.ending;
    const said = error?.text
      .split('\n')[0]
      .replace(/^java\.\w+\./, '')
      .slice(0, 160);
    if (java.run.refused) return { name, cause: 'outside', why: java.run.refused };
    if (java.ranOut && mostSteps <= MOST_STEPS_CUT_SHORT && reachOf(java) > reachOf(this.#endless))
      this.#endless = java;
    if (java.ranOut) return { name, cause: 'endless', why: 'Java did not end in the steps that a run gets.' };
    if (how === 'stopped') return { name, cause: 'endless', why: TIMED_OUT };
    if (how === 'unable') return { name, cause: 'cannot run', why: `Java could not run it: ${said}` };
    if (trial.origin !== 'given' && OUT_OF_ROOM.includes(error?.classes[0] ?? ''))
      return { name, cause: 'fails', why: `Java fails with ${said}` };
    return java;
  }
}

function reachOf(java: JavaRun | undefined): number {
  return java?.cases.filter(Boolean).length ?? 0;
}
