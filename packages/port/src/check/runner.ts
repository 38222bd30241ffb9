// Runs one trial of a program: Java alone, or against the port.
import os from 'node:os';
import {
  CannotCompare,
  type Comparison,
  type JavaRunOptions,
  type Original,
  type Run,
  type Scenario,
  verdictLine,
} from '@course/compare';
import { append } from '../collections.js';
import type { JavaFile } from '../course/java-file.js';
import type { Observation, Site } from './coverage/java.js';
import { type InstrumentedPort, type PortObservation, STEPS_VARIABLE } from './coverage/port.js';
import type { CheckedRun, LeftOut, Trial } from './model.js';

/** How long Java may take on an idle machine. A run that takes longer is left out, so this decides no verdict. */
const JAVA_SECONDS: Record<Trial['origin'], number> = { given: 30, sample: 6, 'made up': 4, calls: 10 };
/** A port gets so many seconds and steps, and a multiple of Java's on top. */
const PORT = { seconds: 15, timesSeconds: 10, steps: 20_000_000, timesSteps: 100 };
/** Where Java was stopped, the port is too, once it is sure to have got as far. It may have a few statements for one of Java's. */
const AS_FAR = { statements: 1000, timesStatements: 4 };
const MOST_SECONDS = 86_400;
/** All frames are compared by their calls and their mean colours. These, and the last, are by every pixel too. */
const PIXEL_FRAMES = 3;
const NOTHING_SEEN: Observation = {
  steps: 0,
  statements: 0,
  ranOut: false,
  cases: [],
  operands: {},
  calls: '',
};

/** What Java did in a trial. */
export interface JavaRun extends Observation {
  trial: Trial;
  run: Run;
  seconds: number;
  mostSteps: number;
}

/** A port, as it was delivered. */
export interface Port {
  file: string;
  /** The folder of ports that stands for a folder of the course, if there is one. */
  folderFor(folder: string): string | undefined;
  edition: Scenario['edition'];
  instrument(file: string): InstrumentedPort;
}

export function succeeded({ ending, status }: Pick<Run, 'ending' | 'status'>): boolean {
  return ending.how === 'limit' || (['returned', 'exit'].includes(ending.how) && status === 0);
}

/** How many times slower things run now than on an idle machine. */
export function slowdown(): number {
  return Math.max(1, os.loadavg()[0] / os.availableParallelism());
}

export class Runner {
  constructor(
    private readonly original: Original,
    readonly sites: Site[],
    private readonly port: Port,
  ) {}

  /** Java is stopped after `mostSteps`, which are the same on any machine. */
  async runJava(trial: Trial, mostSteps: number): Promise<JavaRun | LeftOut> {
    const { scenario, origin } = trial;
    const timeout = Math.min((scenario.timeout ?? JAVA_SECONDS[origin]) * slowdown(), MOST_SECONDS);
    const options = this.#options(trial, mostSteps);
    const start = performance.now();
    try {
      const run = await this.original.run({ ...scenario, timeout }, options);
      const seen: Observation = run.observed ? JSON.parse(run.observed) : NOTHING_SEEN;
      return { ...seen, trial, run, mostSteps, seconds: (performance.now() - start) / 1000 };
    } catch (error) {
      if (!(error instanceof CannotCompare)) throw error;
      return { name: scenario.name ?? '', cause: 'outside', why: error.message.split('\n')[0] };
    }
  }

  async compare(java: JavaRun): Promise<CheckedRun> {
    const { trial, run, seconds, steps, statements, mostSteps, ranOut } = java;
    const { port } = this;
    const portSteps = ranOut
      ? AS_FAR.statements + AS_FAR.timesStatements * statements
      : PORT.steps + PORT.timesSteps * steps;
    const timeout = Math.min(PORT.seconds * slowdown() + PORT.timesSeconds * seconds, MOST_SECONDS);
    const scenario = { ...trial.scenario, timeout, edition: trial.scenario.edition ?? port.edition };
    const delivered = trial.folders.flatMap((folder) => port.folderFor(folder) ?? []);
    const comparison = await this.original.compare(port.file, scenario, {
      ...this.#options(trial, mostSteps),
      folders: [...delivered, ...trial.folders],
      javaRun: run,
      env: { [STEPS_VARIABLE]: `${portSteps}` },
      rewrite: (file) => port.instrument(file).text,
    });
    const seen: PortObservation | undefined = JSON.parse(comparison.runs?.ts.observed || 'null') ?? undefined;
    return {
      trial,
      javaSucceeded: succeeded(run),
      isCutShort: ranOut,
      ...(ranOut ? outcomeSoFar(comparison, seen) : outcomeOf(comparison, seen)),
      comparison: { ...comparison, runs: undefined },
      reached: this.#reached(java, seen),
    };
  }

  #reached({ cases }: JavaRun, seen: PortObservation | undefined): CheckedRun['reached'] {
    const reached = new Map<string, number[]>();
    for (const [i, { kind, node }] of this.sites.entries())
      if (kind === 'statement' && cases[i]) append(reached, (node.file as JavaFile).path, node.start);
    for (const [file, marks] of Object.entries(seen?.reached ?? {})) {
      const starts = this.port.instrument(file).statements.flatMap(([start], i) => (marks[i] ? start : []));
      reached.set(file, starts);
    }
    return reached;
  }

  #options({ folders, files = new Map(), origin }: Trial, mostSteps: number): JavaRunOptions {
    return {
      folders,
      files: Object.fromEntries(files),
      pixelFrames: PIXEL_FRAMES,
      observe: `${this.sites.length} ${mostSteps} ${origin === 'calls'}`,
    };
  }
}

/** For a run in which Java was stopped, so that the endings say nothing. */
function outcomeSoFar(
  { checks, runs }: Comparison,
  seen?: PortObservation,
): Pick<CheckedRun, 'outcome' | 'remark'> {
  const wasStopped = !!seen && seen.stepsLeft < 0;
  const difference = checks.find((check) => check.difference && check.aspect !== 'exit status')?.difference;
  const isBehind = wasStopped && difference?.ts.text.startsWith('(nothing more');
  if (difference && !isBehind) return { outcome: 'different', remark: `${difference.title}.` };
  if (difference || checks.length === 0 || !(wasStopped || (runs && succeeded(runs.ts))))
    return { outcome: 'undecided', remark: 'Java did not end in the steps that a run gets.' };
  return { outcome: 'same', remark: 'Java was stopped, and they agree as far as it got' };
}

function outcomeOf(comparison: Comparison, seen?: PortObservation): Pick<CheckedRun, 'outcome' | 'remark'> {
  const { verdict, reason, checks, first, limits, runs, obstacle } = comparison;
  if (seen && seen.stepsLeft < 0)
    return { outcome: 'different', remark: 'The port goes on and on, where Java ends.' };
  if (verdict === 'same') return { outcome: 'same', remark: limits.map(({ text }) => text).join('; ') };
  if (reason === 'port-cannot-run') return { outcome: 'different', remark: 'The port could not be started.' };
  if (verdict === 'unknown') return { outcome: 'undecided', remark: obstacle ?? verdictLine(comparison) };
  const stop = runs?.ts.stoppedBy;
  if (
    stop &&
    stop !== 'output' &&
    checks.every((check) => !check.difference || check.aspect === 'exit status')
  )
    return {
      outcome: 'unfinished',
      remark: `The port ran out of ${stop}, though it agreed as far as it got.`,
    };
  const crash = reason === 'only-port-failed' && runs?.ts.ending.error?.text.split('\n')[0];
  return { outcome: 'different', remark: crash ? `The port fails with ${crash}` : `${first?.title}.` };
}
