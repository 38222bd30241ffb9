// Looks for inputs that reach all of a program, by trying many on Java alone. The port has no say in it.

import type { Site } from '../coverage/java.js';
import { usesRandomness } from '../inputs/behaviour.js';
import type { LeftOut, Trial } from '../model.js';
import { type JavaRun, succeeded } from '../runner.js';
import type { Subject } from '../subject.js';
import { furtherBoundaries, requiredBoundaries } from './boundaries.js';
import { Chance } from './chance.js';
import { type Dictionary, dictionaryOf } from './dictionary.js';
import { featuresOf, select } from './selection.js';
import { aimsFrom, repaired } from './steering.js';
import { keyOf, tokensOf, withSeed, withToken, withTokens } from './tokens.js';

/** The steps that a run gets. It gets the next number only while no run has ended in fewer. */
const STEPS = [400_000, 8_000_000, 600_000_000];
/** How many runs each stage may make. A run that draws or plays counts for more. */
const RUNS = { recipes: 10, boundaries: 20, steering: 20, chance: 24 };
const COST_OF_MEDIA = 3;
const MOST_COMPARED = { text: 24, media: 6 };
/** Runs by chance for a program that only prints, even once all of it is reached. */
const LEAST_BY_CHANCE = 10;
const MOST_REPAIRS = 8;
const MOST_TRIES_AT_AIM = 4;
const MOST_TIME_OUTS = 2;

/** Runs Java, or says why the run is of no use. */
export type Attempt = (trial: Trial, mostSteps: number) => Promise<JavaRun | LeftOut>;

export class Search {
  /** Why the first runs were of no use. */
  readonly leftOut: LeftOut[] = [];
  readonly #runs: JavaRun[] = [];
  readonly #required = new Set<JavaRun>();
  /** The runs that showed something new, which are worth changing further. */
  readonly #telling: JavaRun[] = [];
  readonly #tried = new Map<string, JavaRun | undefined>();
  readonly #features = new Set<string>();
  readonly #met: number[];
  readonly #dictionary: Dictionary;
  readonly #hasMedia: boolean;
  /** The statements of its own file that `main` can lead to. */
  readonly #goals: number[];
  #steps = STEPS[0];
  #runsLeft = 0;
  #repairs = 0;
  #timeOuts = 0;

  constructor(
    private readonly subject: Subject,
    private readonly sites: Site[],
    private readonly attempt: Attempt,
  ) {
    this.#met = sites.map(() => 0);
    this.#dictionary = dictionaryOf(subject.files);
    this.#hasMedia = subject.flow.callsAny(/^(Std)?(Draw|Picture|Audio)/);
    const reachable = new Set(subject.flow.reached);
    this.#goals = sites.flatMap(({ kind, node }, site) =>
      kind === 'statement' && node.file === subject.file && reachable.has(node) ? site : [],
    );
  }

  /** The runs to compare, beginning with those that were found elsewhere. */
  async from(found: JavaRun[]): Promise<JavaRun[]> {
    for (const run of found) {
      this.#keep(run);
      this.#required.add(run);
    }
    await this.#tryRecipes();
    // Each call is traced, so one long drawing is all that there is time for.
    if (this.#hasMedia) this.#steps = STEPS[0];
    await this.#tryWords();
    await this.#steer();
    await this.#tryBoundaries();
    await this.#steer();
    await this.#tryByChance();
    const most = found.length + MOST_COMPARED[this.#hasMedia ? 'media' : 'text'];
    return select([...this.#required], this.#runs, this.sites, most);
  }

  get #isComplete(): boolean {
    return this.#goals.every((site) => this.#met[site]);
  }

  /** The run to start changes from: one that works, reaches much and is short. */
  get #base(): JavaRun | undefined {
    const rank = ({ run, cases, steps }: JavaRun) =>
      Number(succeeded(run)) * 1e6 + this.#goals.filter((site) => cases[site]).length - steps / STEPS[0];
    return this.#runs.filter(({ trial }) => trial.origin !== 'given').sort((a, b) => rank(b) - rank(a))[0];
  }

  async #tryRecipes(): Promise<void> {
    const { inputs } = this.subject;
    const recipes = [...inputs.trials()];
    this.#runsLeft = inputs.takesAny ? RUNS.recipes : 3;
    if (!inputs.takesAny) this.#steps = STEPS[1];
    for (const trial of recipes) await this.#try(trial, { isNoted: true });
    for (const steps of STEPS.filter((each) => each > this.#steps)) {
      if (this.#runs.some(({ run }) => succeeded(run))) break;
      const long = recipes.find((trial) => this.#tried.has(keyOf(trial)) && !this.#tried.get(keyOf(trial)));
      if (!long) break;
      this.#tried.delete(keyOf(long));
      [this.#steps, this.#runsLeft] = [steps, 1];
      await this.#try(long);
    }
    const [first] = this.#runs.filter(({ trial, run }) => trial.origin === 'made up' && succeeded(run));
    if (first) this.#required.add(first);
  }

  /** Tries the words and formats that the program names, in place of the first words of a run. */
  async #tryWords(): Promise<void> {
    const trial = this.#base?.trial;
    if (!trial) return;
    const places = [...tokensOf(trial).entries()].filter(([, { kind }]) => kind === 'word').slice(0, 2);
    this.#runsLeft = RUNS.steering;
    for (const word of this.#dictionary.words) {
      for (const [i] of places) if (!this.#isComplete) await this.#try(withToken(trial, i, word));
    }
  }

  async #tryBoundaries(): Promise<void> {
    const trial = this.#base?.trial;
    if (!trial) return;
    for (const boundary of requiredBoundaries(trial)) {
      this.#runsLeft = 1;
      const run = await this.#try(boundary, { isMeant: true });
      if (run) this.#required.add(run);
    }
    this.#runsLeft = RUNS.boundaries;
    for (const boundary of furtherBoundaries(trial)) await this.#try(boundary, { isMeant: true });
  }

  /** Every aim gets its first try before any gets its second. */
  async #steer(): Promise<void> {
    this.#runsLeft = RUNS.steering / (this.#isComplete ? 2 : 1);
    const [aimedAt, queue] = [new Set<string>(), [] as { isMet(): boolean; trials: Trial[] }[]];
    let known = 0;
    while (this.#runsLeft > 0) {
      for (const run of this.#telling.slice(known)) {
        for (const aim of aimsFrom(run, this.sites, this.#met, this.subject.flow)) {
          if (aim.isMet() || aimedAt.has(aim.key)) continue;
          const trials = aim.trials().filter((trial) => !this.#tried.has(keyOf(trial)));
          if (trials.length === 0) continue;
          aimedAt.add(aim.key);
          queue.push({ isMet: aim.isMet, trials: trials.slice(0, MOST_TRIES_AT_AIM) });
        }
      }
      known = this.#telling.length;
      const aim = queue.shift();
      if (!aim) return;
      const trial = aim.trials.shift();
      if (!trial || aim.isMet()) continue;
      await this.#try(trial);
      queue.push(aim);
    }
  }

  async #tryByChance(): Promise<void> {
    const chance = new Chance(this.#dictionary);
    const isRandom = usesRandomness(this.subject.flow);
    this.#runsLeft = RUNS.chance;
    const least = this.#hasMedia || !this.subject.inputs.takesAny ? 0 : LEAST_BY_CHANCE;
    for (let round = 0; round < 2 * RUNS.chance && this.#telling.length > 0; round++) {
      if (round >= least && this.#isComplete) return;
      const { trial } = (chance.oneIn(2) && this.#base) || chance.pick(this.#telling);
      const tokens = tokensOf(trial);
      const rarity = chance.pick([1, 2, tokens.length]);
      const changed = withTokens(trial, ({ kind }) => {
        if (!chance.oneIn(rarity)) return undefined;
        return chance.oneIn(6) ? chance.pick(tokens).text : `${chance[kind]()}`;
      });
      await this.#try(isRandom ? withSeed(changed, 20 + round) : changed);
    }
  }

  /** A failure that was not meant is taken for a bad guess, and mended if its error says how. */
  async #try(trial: Trial, { isMeant = false, isNoted = false } = {}): Promise<JavaRun | undefined> {
    const key = keyOf(trial);
    if (this.#tried.has(key) || this.#runsLeft <= 0 || this.#timeOuts >= MOST_TIME_OUTS)
      return this.#tried.get(key);
    this.#tried.set(key, undefined);
    // Where a run is long, there are few.
    this.#runsLeft -= (this.#hasMedia ? COST_OF_MEDIA : 1) * (this.#steps > STEPS[0] && !isNoted ? 5 : 1);
    const run = await this.attempt(trial, this.#steps);
    if ('why' in run) {
      if (run.why === TIMED_OUT || run.cause === 'cannot run') this.#timeOuts++;
      if (this.leftOut.length === 0 || run.cause === 'outside') this.leftOut.push(run);
      return undefined;
    }
    this.#keep(run);
    const mended = !isMeant && this.#repairs < MOST_REPAIRS && repaired(run);
    if (mended && !this.#tried.has(keyOf(mended))) {
      this.#repairs++;
      this.#runsLeft = Math.max(this.#runsLeft, 1);
      await this.#try(mended);
    }
    return run;
  }

  #keep(run: JavaRun): void {
    this.#tried.set(keyOf(run.trial), run);
    this.#runs.push(run);
    const before = this.#features.size;
    for (const key of featuresOf(run, this.sites).keys()) this.#features.add(key);
    if (this.#features.size > before && run.trial.origin !== 'given') this.#telling.push(run);
    for (const [site, cases] of run.cases.entries()) this.#met[site] |= cases;
  }
}

export const TIMED_OUT = 'Java did not end in time.';
