// What goes into a comparison, and what comes out.
import type { RunOptions } from '@course/stdlib/testing';
import type { Place, Trace } from './trace/format.js';

/** One of a thing for each language. */
export interface Both<T> {
  java: T;
  ts: T;
}

export const SIDES = ['java', 'ts'] as const;
export type Side = (typeof SIDES)[number];
export const LANGUAGE: Both<string> = { java: 'Java', ts: 'TypeScript' };

/** Makes one of a thing for each language. */
export function both<T>(make: (side: Side) => T): Both<T> {
  return { java: make('java'), ts: make('ts') };
}

/** A problem that the user can mend, which ends the tool with status 2. */
export class CannotCompare extends Error {}

/** What both programs are given. */
export interface Scenario extends Pick<RunOptions, 'args' | 'input' | 'events' | 'frames' | 'edition'> {
  name: string;
  seed: number | bigint;
  /** In seconds. */
  timeout: number;
}

/** An original, its port, and the scenarios to try them in. Paths are absolute. */
export interface Pair {
  files: Both<string>;
  /** The folder whose files the programs may read, beside their own. */
  folder: string;
  scenarios: Scenario[];
}

/** All that one program did. */
export interface Run {
  stdout: Buffer;
  stderr: string;
  status: number | null;
  stoppedBy: 'time' | 'output' | 'memory' | undefined;
  png: Buffer | undefined;
  wav: Buffer | undefined;
  /** The files that it wrote, by name. */
  files: Map<string, Buffer>;
  trace: Trace;
}

export type Aspect = 'output' | 'calls' | 'exit status' | 'picture' | 'sound' | 'files';

/** What one side did where the two part ways. */
export interface Evidence {
  place?: Place | undefined;
  text: string;
  /** The part of the text that differs. */
  span?: [start: number, end: number];
}

/** A likely cause, with the lines that it blames. */
export interface Hint {
  text: string;
  places?: Place[];
  /** True if it is a fact that explains the difference, and not a guess. */
  isCertain?: boolean;
}

/** The first difference in one aspect. */
export interface Difference extends Both<Evidence> {
  title: string;
  hints: Hint[];
  /** How many entries each trace had made before it. */
  moment?: Both<number>;
  /** True if one side had merely not got this far. */
  unfinished?: boolean;
}

/** The finding on one aspect. */
export interface Check {
  aspect: Aspect;
  summary: string;
  difference?: Difference | undefined;
  /** True if there was nothing to compare, or no way to. */
  idle?: boolean;
}

export type Verdict = 'same' | 'different' | 'unknown';

/** The outcome of one scenario. */
export interface Comparison {
  scenario: Scenario;
  verdict: Verdict;
  checks: Check[];
  /** The difference that came first. */
  first?: Difference | undefined;
  /** Why there is no verdict. */
  obstacle?: string | undefined;
  notes: string[];
  runs?: Both<Omit<Run, 'trace'>>;
}

/** The outcome of all of a pair's scenarios. */
export interface PairResult {
  pair: Pair;
  comparisons: Comparison[];
}

/** One difference outweighs everything, and one unknown outweighs any agreement. */
export function overallVerdict(comparisons: Comparison[]): Verdict {
  const order = ['different', 'unknown'] as const;
  return order.find((verdict) => comparisons.some((each) => each.verdict === verdict)) ?? 'same';
}
