// Times our side against others. The sides take turns, so that a busy moment hurts each alike.
import { type Bench, type Row, sized } from './job.js';
import type { Report } from './processes.js';

/** Ten times the work may take this many times as long: a fifth is left for noise. */
const LINEAR_GROWTH = 12;

/** Does `size` units of the work once. */
export type Side = (size: number) => Promise<Report>;

export interface Rival {
  label: string;
  run: Side;
  /** Our speed must be at least `faster` times theirs, or our time at most `within` times theirs. */
  target?: { faster: number } | { within: number };
}

export interface Race {
  title: string;
  /** How many units the work has, and what they are. A job without it has one size only. */
  work?: [count: number, unit: string];
  /** Multiplies the number of runs, for a job so short that it is noisy. */
  repeats?: number;
  ours: Side;
  rivals: Rival[];
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function showTime(seconds: number): string {
  return seconds < 0.9995 ? `${(1000 * seconds).toPrecision(3)} ms` : `${seconds.toFixed(2)} s`;
}

/** One row for each rival or, in a scaling run, one row for ten times the work. */
export async function race(bench: Bench, { title, work, repeats = 1, ours, rivals }: Race): Promise<Row[]> {
  const size = work ? sized(bench, work[0]) : 1;
  const job = work ? `${title}, ${size.toLocaleString('en-US')} ${work[1]}` : title;
  if (bench.scaling) return work ? [await scalingRow(bench, job, ours, size)] : [];

  const sides = [ours, ...rivals.map(({ run }) => run)];
  const reports = await inTurns(
    bench.runs * repeats,
    sides.map((side) => () => side(size)),
  );
  const checks = new Set(reports.flat().flatMap(({ check }) => check ?? []));
  if (checks.size > 1) throw new Error(`the sides did different work: ${[...checks].join(' against ')}`);
  const [ourTime, ...theirTimes] = reports.map(medianTime);
  return rivals.map(({ label, target }, i) => ({
    job,
    ours: showTime(ourTime),
    against: `${label}: ${showTime(theirTimes[i])}`,
    ...verdict(theirTimes[i] / ourTime, target),
  }));
}

function verdict(speed: number, target: Rival['target']): Pick<Row, 'result' | 'target' | 'met'> {
  if (target && 'within' in target) {
    const { within } = target;
    return {
      result: `${(1 / speed).toFixed(2)}× the time`,
      target: `at most ${within}×`,
      met: 1 / speed <= within,
    };
  }
  return {
    result: `${speed.toFixed(speed < 10 ? 2 : 1)}× the speed`,
    target: target ? `at least ${target.faster}×` : '',
    met: target && speed >= target.faster,
  };
}

async function scalingRow(bench: Bench, job: string, ours: Side, size: number): Promise<Row> {
  const [small, large] = (await inTurns(bench.runs, [() => ours(size), () => ours(10 * size)])).map(
    medianTime,
  );
  return {
    job,
    ours: showTime(small),
    against: `ten times the work: ${showTime(large)}`,
    result: `${(large / small).toFixed(1)}× the time`,
    target: `at most ${LINEAR_GROWTH}×`,
    met: large / small <= LINEAR_GROWTH,
  };
}

function medianTime(reports: Report[]): number {
  return median(reports.map(({ seconds }) => seconds));
}

async function inTurns(runs: number, sides: Array<() => Promise<Report>>): Promise<Report[][]> {
  const reports = sides.map((): Report[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [i, side] of sides.entries()) reports[i].push(await side());
  }
  return reports;
}
