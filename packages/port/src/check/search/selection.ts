// Chooses the few runs of Java that show all that the many did.
import type { Site } from '../coverage/java.js';
import { type JavaRun, succeeded } from '../runner.js';
import { keyOf } from './tokens.js';

/** A thing that a run shows, and what that is worth. */
type Features = Map<string, number>;

const WORTH = { statement: 100, failure: 4, case: 2, combination: 1, output: 1 };
const MOST_OUTPUT_READ = 2000;
const SHORT_ANSWER = 40;
const CASES = [1, 2, 4, 8, 16, 32];

export function featuresOf({ cases, run }: JavaRun, sites: Site[]): Features {
  const features: Features = new Map();
  const hasSucceeded = succeeded(run);
  for (const [site, met] of cases.entries()) {
    for (const each of CASES.filter((bit) => met & bit)) {
      features.set(`${site} ${each}`, sites[site].kind === 'statement' ? WORTH.statement : WORTH.case);
      // What comes before a failure may never be printed.
      if (hasSucceeded) features.set(`${site} ${each} to the end`, WORTH.case);
    }
  }
  const { error, place } = run.ending;
  if (error) features.set(`${error.classes[0]} ${place?.file}:${place?.line}`, WORTH.failure);
  return features;
}

/** A mistake may be hidden in one result and show in another, though both come by the same path. */
function withOutput(java: JavaRun, sites: Site[]): Features {
  const features = featuresOf(java, sites).set(`all of ${java.cases}`, WORTH.combination);
  const output = java.run.stdout.toString('latin1', 0, MOST_OUTPUT_READ);
  // Of a few possible answers, each is worth seeing for many inputs.
  const input = output.length < SHORT_ANSWER ? keyOf(java.trial) : '';
  return succeeded(java.run) && output ? features.set(`prints ${output} ${input}`, WORTH.output) : features;
}

/** Adds to the runs that must be compared, the most telling first, until there is nothing new or no room. */
export function select(required: JavaRun[], others: JavaRun[], sites: Site[], most: number): JavaRun[] {
  const chosen = [...required];
  const features = new Map([...required, ...others].map((run) => [run, withOutput(run, sites)]));
  const shown = new Set(chosen.flatMap((run) => [...(features.get(run) as Features).keys()]));
  const gainOf = (run: JavaRun) =>
    [...(features.get(run) as Features)].reduce(
      (sum, [key, worth]) => (shown.has(key) ? sum : sum + worth),
      0,
    );
  while (true) {
    const [best] = others
      .map((run) => ({ run, gain: gainOf(run) }))
      .sort((a, b) => b.gain - a.gain || a.run.steps - b.run.steps);
    // There is always room for a run that reaches another statement.
    if (!best || best.gain < (chosen.length < most ? 1 : WORTH.statement)) return chosen;
    chosen.push(best.run);
    for (const key of (features.get(best.run) as Features).keys()) shown.add(key);
  }
}
