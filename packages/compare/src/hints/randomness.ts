// Random draws are not compared for their own sake, but one too many explains every difference after it.
import { type Both, both, type Difference, type Hint, type Run, SIDES } from '../model.js';
import { codeAt, label, likeness, wordsOf } from '../source.js';
import { count, withCommas } from '../text.js';
import { type Entry, isFull, type Place } from '../trace/format.js';
import { sliceAt } from './slice.js';

const MOST_LINES = 4;

interface Tally {
  place: Place;
  draws: number;
}

/** Says which lines drew a different number of random numbers before a moment. */
export function explainDraws(runs: Both<Run>, moment: Both<number> | undefined): Hint[] {
  const draws = both((side) =>
    runs[side].trace.random.filter((draw) => draw.moment < (moment?.[side] ?? Infinity)),
  );
  // If the totals are equal, one side has only drawn a little sooner than the other.
  const catchesUp =
    runs.java.trace.random.length === runs.ts.trace.random.length && !isFull(runs.ts.trace, 'random');
  if (catchesUp || draws.java.length === draws.ts.length) return [];
  const suspects = unpaired(both((side) => tally(draws[side]))).slice(0, MOST_LINES);
  const lines = suspects.map(
    ({ place, draws }) => `\n${label(place)} ${codeAt(place)}  (${count(draws, 'draw')})`,
  );
  const totals = `Java has made ${count(draws.java.length, 'random draw')} and TypeScript ${withCommas(draws.ts.length)}`;
  return [
    {
      text: `By this point ${totals}, so they no longer get the same numbers. These lines do not pair up:${lines.join('')}`,
      places: suspects.map(({ place }) => place),
    },
  ];
}

/** Warns of what no seed can make repeatable, if it feeds the lines that differ. */
export function explainUnrepeatable(difference: Difference): Hint[] {
  const pattern =
    /ThreadLocalRandom|SecureRandom|SplittableRandom\(\)|randomUUID|StopwatchCPU|\w+\.now\(\)|new Date\(\)/;
  const found = SIDES.map((side) => sliceAt(difference[side].place).code.match(pattern)?.[0]).find(Boolean);
  if (!found) return [];
  return [
    {
      text: `${found} gives something new on each run. Use StdRandom, Math.random(), Random, or Stopwatch.`,
    },
  ];
}

function tally(draws: Entry[]): Tally[] {
  const counts = new Map<Place, number>();
  for (const { place } of draws) if (place) counts.set(place, (counts.get(place) ?? 0) + 1);
  return [...counts].map(([place, draws]) => ({ place, draws }));
}

/** Pairs off the lines that drew equally often, the most alike first, and returns the rest. */
function unpaired({ java, ts }: Both<Tally[]>): Tally[] {
  const words = new Map([...java, ...ts].map((each) => [each, wordsOf(codeAt(each.place))]));
  const alike = ([a, b]: Tally[]) => likeness(words.get(a) ?? new Set(), words.get(b) ?? new Set());
  const candidates = java.flatMap((a) => ts.filter((b) => a.draws === b.draws).map((b) => [a, b]));
  for (const pair of candidates.sort((a, b) => alike(b) - alike(a))) {
    if (pair.every((each) => words.has(each))) for (const each of pair) words.delete(each);
  }
  return [...words.keys()];
}
