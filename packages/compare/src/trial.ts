// The runs that lead to one scenario's verdict. One of each side is nearly always enough. But a difference may be
// the fault of a shared process or of Java, and an agreement may be luck, so those are put to a further run.
import fs from 'node:fs';
import path from 'node:path';
import { DEEP_STACK_FLAG } from '@course/stdlib/tools';
import { overflowed } from './judge/failures.js';
import { type Case, judge } from './judge/judge.js';
import { explainReaders, explainVariation, printsAddresses, withAddressHint } from './judge/variation.js';
import type { Both, Comparison, Run, Scenario } from './model.js';
import type { Isolation } from './sides/run-port.js';

/** Any seed would do that a program is unlikely to choose for itself. */
const OTHER_SEED = 7_919_104_729;

interface Setup extends Case {
  isolation: Isolation;
  runJava(changes: { isTyped?: boolean; seed?: Scenario['seed'] }): Promise<Run>;
  runPort(isolation: Isolation, seed?: Scenario['seed']): Promise<Run>;
}

export class Trial {
  #isolation: Isolation;

  constructor(private readonly setup: Setup) {
    this.#isolation = setup.isolation;
  }

  /** Returns the verdict, and the first run of Java. */
  async decide(javaRun: Run | undefined): Promise<{ comparison: Comparison; java: Run }> {
    const { setup } = this;
    const [java, ts] = await Promise.all([javaRun ?? setup.runJava({}), setup.runPort(this.#isolation)]);
    const runs = { java, ts };
    let comparison = judge(runs, setup);
    for (
      let next = this.#stricterIsolation(runs, comparison);
      next;
      next = this.#stricterIsolation(runs, comparison)
    ) {
      this.#isolation = next;
      runs.ts = await setup.runPort(next);
      comparison = judge(runs, setup);
    }
    if (comparison.verdict === 'different') comparison = await this.#questionJava(runs, comparison);
    else if (comparison.verdict === 'same') comparison = await this.#questionLuck(runs, comparison);
    if (this.#isolation === 'deep' && !overflowed(runs.ts)) comparison = this.#withDeepStack(comparison);
    return { comparison, java };
  }

  /** A port is blamed only for what it does in a process of its own, and with all the stack that it can be given. */
  #stricterIsolation({ java, ts }: Both<Run>, { verdict }: Comparison): Isolation | undefined {
    if (verdict === 'same' || this.#isolation === 'deep') return undefined;
    if (overflowed(ts) && !overflowed(java)) return 'deep';
    if (this.#isolation !== 'shared') return undefined;
    const isInDoubt = ts.stoppedBy
      ? ts.stoppedBy === 'memory'
      : verdict === 'different' || ts.ending.how === 'unable';
    return isInDoubt ? 'alone' : undefined;
  }

  /** No port can be the same as a program that is not the same as itself. */
  async #questionJava(runs: Both<Run>, comparison: Comparison): Promise<Comparison> {
    const { setup } = this;
    if (runs.java.stoppedBy) return comparison;
    if (runs.java.trace.reader.length > 0) {
      const typed = judge({ ...runs, java: await setup.runJava({ isTyped: true }) }, setup);
      return typed.verdict === 'same' ? undecided(comparison, explainReaders(runs.java)) : typed;
    }
    const again = await setup.runJava({});
    if (again.stoppedBy) return comparison;
    const ignoresAddresses = printsAddresses(runs.java, again);
    const rest = ignoresAddresses ? judge(runs, { ...setup, ignoresAddresses }) : comparison;
    const files = { java: setup.files.java, ts: setup.files.java };
    const itself = judge({ java: runs.java, ts: again }, { ...setup, files, ignoresAddresses });
    const obstacle = explainVariation(runs.java, rest.first, itself.first);
    if (obstacle) return undecided(comparison, obstacle);
    return ignoresAddresses ? withAddressHint(rest) : rest;
  }

  /** If only one leaves its numbers to chance, they agree just because the other chose the very seed that we did. */
  async #questionLuck(runs: Both<Run>, comparison: Comparison): Promise<Comparison> {
    const { setup } = this;
    const unseeded = ({ trace }: Run) => trace.random.filter(({ name }) => name !== 'seeded').length;
    if (unseeded(runs.java) === unseeded(runs.ts)) return comparison;
    const seed = OTHER_SEED;
    const [java, ts] = await Promise.all([setup.runJava({ seed }), setup.runPort(this.#isolation, seed)]);
    const other = judge({ java, ts }, setup);
    if (other.verdict !== 'different' || java.stoppedBy || ts.stoppedBy) return comparison;
    const note = `They agree with the seed ${setup.scenario.seed ?? 1}, but this is with --seed ${seed}. Does only one of them set a seed of its own?`;
    return { ...other, notes: [...other.notes, note] };
  }

  #withDeepStack(comparison: Comparison): Comparison {
    const text = `the port needs a deeper stack than plain tsx gives, so run it with stdlib-run, or with tsx ${DEEP_STACK_FLAG}`;
    const limits = hasDeepTsx(path.dirname(this.setup.files.ts)) ? [] : [{ text, hidesDifferences: false }];
    return { ...comparison, needsDeepStack: true, limits: [...comparison.limits, ...limits] };
  }
}

function undecided(comparison: Comparison, obstacle: string): Comparison {
  return { ...comparison, verdict: 'unknown', reason: 'java-varies', first: undefined, obstacle };
}

/** Whether a folder's project has the .npmrc that gives `npx tsx` the deep stack. */
function hasDeepTsx(folder: string): boolean {
  const settings = path.join(folder, '.npmrc');
  if (fs.existsSync(settings)) return fs.readFileSync(settings, 'utf8').includes(DEEP_STACK_FLAG);
  return path.dirname(folder) !== folder && hasDeepTsx(path.dirname(folder));
}
