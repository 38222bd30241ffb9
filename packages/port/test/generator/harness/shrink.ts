// Makes failing programs small. A batch is slow to start, so each round tries many edits, on all the programs at once.
import { edited, textOf, withoutUnusedHelpers } from '../language/tree.js';
import { editsOf } from './edits.js';

const EDITS_PER_ROUND = 40;
const MOST_ROUNDS = 20;

/** For each failure, a like failure of a smaller program. */
export async function shrink(harness, failures) {
  const searches = failures.map((failure) => new Search(failure));
  const options = {
    modes: ['exact', 'plain'].filter((mode) => failures.some((failure) => failure.mode === mode)),
    checksTypes: failures.some(({ kind }) => kind === 'ill-typed'),
  };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const trials = searches.map((search) => search.nextTrials());
    const programs = trials.flat().map(({ program }) => program);
    if (programs.length === 0) break;
    const results = await harness.check(programs, options);
    for (const [i, search] of searches.entries())
      search.learn(trials[i], results.splice(0, trials[i].length));
  }
  return searches.map(({ best }) => best);
}

class Search {
  /** The keys of the edits that were tried since the list was last run through. */
  #tried = new Set();
  /** Edits that kept the failure one by one, and so may do so together. */
  #promising = [];
  #hasShrunk = false;

  constructor(failure) {
    this.best = failure;
  }

  nextTrials() {
    const { program, input, kind } = this.best;
    if (kind === 'invalid') return [];
    const tree = withoutUnusedHelpers(program.tree);
    const all = editsOf(tree);
    // One edit can make another possible, as when the last use of a variable goes.
    if (this.#hasShrunk && all.every(({ key }) => this.#tried.has(key))) {
      this.#tried.clear();
      this.#hasShrunk = false;
    }
    const singles = all.filter(({ key }) => !this.#tried.has(key)).slice(0, EDITS_PER_ROUND);
    for (const { key } of singles) this.#tried.add(key);
    const together = this.#promising.map((_, i) => this.#promising.slice(0, i + 1));
    const inputs = [input ?? program.inputs[0]];
    return [...together, ...singles.map((edit) => [edit])].map((edits) => ({
      edits,
      program: { ...program, inputs, tree: edited(tree, new Map(edits.flatMap(({ changes }) => changes))) },
    }));
  }

  learn(trials, results) {
    const kept = trials
      .map((trial, i) => ({ ...trial, failure: results[i] }))
      .filter(({ failure }) => this.#isLike(failure));
    const [smallest] = kept.toSorted((a, b) => sizeOf(a.failure) - sizeOf(b.failure));
    this.#promising = [];
    if (!smallest || sizeOf(smallest.failure) >= sizeOf(this.best)) return;
    this.best = smallest.failure;
    this.#hasShrunk = true;
    this.#promising = kept.flatMap(({ edits }) =>
      edits.length === 1 && !smallest.edits.includes(edits[0]) ? edits : [],
    );
  }

  #isLike(failure) {
    const { kind, mode, cause } = this.best;
    return failure?.kind === kind && failure.mode === mode && failure.cause === cause;
  }
}

function sizeOf({ program }) {
  return textOf(withoutUnusedHelpers(program.tree)).replace(/\s/g, '').length;
}
