// Runs one trial of a program: Java alone, against the port, or on the checking build.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { CannotCompare, type Comparison, type Original, type Run, verdictLine } from '@course/compare';
import { PLACES_VARIABLE } from '../hazards.js';
import { packageFile } from '../paths.js';
import { COVERAGE_VARIABLE, readCoverage } from './coverage.js';
import type { CheckedRun, LeftOut, Trial } from './model.js';

/** How long Java may take on an idle machine. A run that takes longer is left out, so this decides no verdict. */
const JAVA_SECONDS: Record<Trial['origin'], number> = { given: 30, sample: 6, 'made up': 4 };
/** A port gets this long, and so many times Java's time on top. */
const PORT_SECONDS = 15;
const PORT_FACTOR = 10;
const MOST_SECONDS = 86_400;
/** All frames are compared by their calls and their mean colours. These, and the last, are by every pixel too. */
const PIXEL_FRAMES = 3;

/** A run of Java, and the seconds that it took. */
export type JavaRun = Run & { seconds: number };

export function succeeded({ ending, status }: Pick<Run, 'ending' | 'status'>): boolean {
  return ending.how === 'limit' || (['returned', 'exit'].includes(ending.how) && status === 0);
}

/** How many times slower things run now than on an idle machine. */
function slowdown(): number {
  return Math.max(1, os.loadavg()[0] / os.availableParallelism());
}

/** An object with no toString prints a number that Java is free to choose. */
function withoutAddresses(output: Buffer | undefined): string | undefined {
  return output?.toString('latin1').replace(/(?<=[\w;])@[\da-f]{5,8}\b/g, '@');
}

export class Runner {
  readonly #scratch: string;
  /** Lets all the runs share what tsx and Node have compiled, which is a third of a short run's time. */
  readonly #caches: Record<string, string>;

  /** `name` is the port's within `out`. */
  constructor(
    private readonly original: Original,
    private readonly out: string,
    private readonly name: string,
    scratch: string,
  ) {
    this.#scratch = fs.mkdtempSync(path.join(scratch, 'program'));
    this.#caches = { TMPDIR: scratch, TEMP: scratch, NODE_COMPILE_CACHE: path.join(scratch, 'node') };
  }

  async runJava(trial: Trial): Promise<JavaRun | LeftOut> {
    const { scenario, origin } = trial;
    const timeout = Math.min((scenario.timeout ?? JAVA_SECONDS[origin]) * slowdown(), MOST_SECONDS);
    const start = performance.now();
    try {
      const run = await this.original.run({ ...scenario, timeout }, this.#options(trial));
      return { ...run, seconds: (performance.now() - start) / 1000 };
    } catch (error) {
      if (!(error instanceof CannotCompare)) throw error;
      return { name: scenario.name ?? '', cause: 'outside', why: error.message.split('\n')[0] };
    }
  }

  async compare(trial: Trial, javaRun: JavaRun): Promise<CheckedRun> {
    const file = path.join(this.#scratch, 'coverage.json');
    fs.rmSync(file, { force: true });
    const env = { NODE_OPTIONS: `--import=${packageFile('dist/coverage.js')}`, [COVERAGE_VARIABLE]: file };
    const comparison = await this.#compare(this.out, trial, javaRun, env);
    return {
      trial,
      javaSucceeded: succeeded(javaRun),
      ...(await this.#judge(comparison, trial, javaRun)),
      comparison: { ...comparison, runs: undefined },
      lines: readCoverage(file, this.out),
    };
  }

  /** The places at which this run needs Java's exact arithmetic or checks. `build` is the checking build's folder. */
  async placesMet(build: string, trial: Trial, javaRun: JavaRun): Promise<string[]> {
    const file = path.join(this.#scratch, 'places.txt');
    fs.writeFileSync(file, '');
    await this.#compare(build, trial, javaRun, { [PLACES_VARIABLE]: file });
    return fs.readFileSync(file, 'utf8').split('\n').filter(Boolean);
  }

  #compare(folder: string, trial: Trial, javaRun: JavaRun, env: Record<string, string>): Promise<Comparison> {
    const timeout = Math.min(PORT_SECONDS * slowdown() + PORT_FACTOR * javaRun.seconds, MOST_SECONDS);
    const scenario = { ...trial.scenario, timeout };
    return this.original.compare(path.join(folder, this.name), scenario, {
      ...this.#options(trial),
      javaRun,
      env: { ...this.#caches, ...env },
    });
  }

  async #judge(
    comparison: Comparison,
    trial: Trial,
    javaRun: Run,
  ): Promise<Pick<CheckedRun, 'outcome' | 'remark'>> {
    const { verdict, reason, checks, first, limits, runs, obstacle } = comparison;
    if (verdict === 'same') return { outcome: 'same', remark: limits.map(({ text }) => text).join('; ') };
    if (reason === 'port-cannot-run')
      return { outcome: 'different', remark: 'The port could not be started.' };
    if (verdict === 'unknown') return { outcome: 'undecided', remark: obstacle ?? verdictLine(comparison) };
    const differsOnlyIn = (aspect: string) =>
      checks.every((check) => !check.difference || check.aspect === aspect);
    if (differsOnlyIn('output') && withoutAddresses(javaRun.stdout) === withoutAddresses(runs?.ts.stdout))
      return {
        outcome: 'undecided',
        remark: "It prints an object's address, as in Foo@1b6d3586. All else agrees.",
      };
    const stop = runs?.ts.stoppedBy;
    if (stop && stop !== 'output' && differsOnlyIn('exit status'))
      return {
        outcome: 'unfinished',
        remark: `The port ran out of ${stop}, though it agreed as far as it got.`,
      };
    const again = await this.runJava(trial);
    if ('stdout' in again && !again.stoppedBy && !again.stdout.equals(javaRun.stdout))
      return { outcome: 'undecided', remark: "Java's own output changes from one run to the next." };
    const crash = reason === 'only-port-failed' && runs?.ts.ending.error?.text.split('\n')[0];
    return { outcome: 'different', remark: crash ? `The port fails with ${crash}` : `${first?.title}.` };
  }

  #options({ folders, files }: Trial): { folders: string[]; pixelFrames: number } {
    const madeUp = path.join(this.#scratch, 'files');
    fs.mkdirSync(madeUp, { recursive: true });
    for (const [name, content] of files ?? []) fs.writeFileSync(path.join(madeUp, name), content);
    // With the port's folder on both sides, one working copy serves both as it is.
    const port = path.dirname(path.join(this.out, this.name));
    return {
      folders: [...folders, path.dirname(this.original.file), madeUp, port],
      pixelFrames: PIXEL_FRAMES,
    };
  }
}
