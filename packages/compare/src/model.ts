// What goes into a comparison, and what comes out.
import type { RunOptions } from '@course/stdlib/testing';
import type { EditionName, Pixels } from '@course/stdlib/tools';
import type { Entry, Place, Trace } from './trace/format.js';

/** A value for each language. */
export interface Both<T> {
  java: T;
  ts: T;
}

export const SIDES = ['java', 'ts'] as const;
export type Side = (typeof SIDES)[number];
export const LANGUAGE: Both<string> = { java: 'Java', ts: 'TypeScript' };

/** Makes a value for each language. */
export function both<T>(make: (side: Side) => T): Both<T> {
  return { java: make('java'), ts: make('ts') };
}

/** Why a verdict is not "same". The first four go with "different", and the rest with "unknown". */
export type Reason =
  | 'differs'
  | 'only-java-failed'
  | 'only-port-failed'
  | 'unlike-failures'
  | 'java-does-not-compile'
  | 'java-cannot-run'
  | 'port-cannot-run'
  | 'did-not-end'
  | 'outside-files'
  | 'java-varies'
  | 'unseen';

/** A problem that the user can mend, which ends the tool with status 2. */
export class CannotCompare extends Error {
  constructor(
    message: string,
    /** Set if the problem is one program's, and not the set-up's. */
    readonly code?: Reason,
  ) {
    super(message);
  }
}

/** What both programs are given. */
export interface Scenario extends Pick<RunOptions, 'args' | 'input' | 'events' | 'frames' | 'edition'> {
  name?: string;
  /** 1 unless given. */
  seed?: number | bigint;
  /** Ends both programs when their own clock would pass this many seconds. */
  seconds?: number;
  /** Stops a program after this many seconds of real time: 30 unless given. */
  timeout?: number;
}

/** An original, its port, and the scenarios to try them in. Paths are absolute. */
export interface Pair {
  files: Both<string>;
  /** The folders whose files the programs may read, before their own. Paths start from the first. */
  folders: string[];
  /** The original's other sources, its library and its encoding, where they are not the usual ones. */
  build?: { uses?: string[] | undefined; stdlib?: string[] | undefined; encoding?: string | undefined };
  scenarios: Scenario[];
}

/** How a program came to an end. */
export interface Ending {
  /** `unable` means that it could not be started, `limit` that it reached its frames or seconds, and `stopped` that it was a runaway. */
  how: 'returned' | 'exit' | 'error' | 'unable' | 'limit' | 'stopped';
  place?: Place | undefined;
  /** What was thrown: its class and those above it, and its own words. */
  error?: {
    classes: string[];
    text: string;
    /** What `getMessage` gives. */
    message?: string | null;
    /** In Java, whose code threw it: `program`, `library`, or `jdk` for a method that the program called. */
    thrower?: string | undefined;
  };
  limit?: 'frames' | 'seconds';
}

/** What one window showed at one moment. */
export interface Frame extends Pick<Entry, 'place' | 'moment'> {
  /** `StdDraw`, `Draw 2` or `Picture`. */
  window: string;
  /** `show 3`, `pause 7` or `end`. */
  when: string;
  width: number;
  height: number;
  /** The mean colours of a canvas's parts. */
  grid: Buffer;
  /** Of a Picture's pixels. */
  checksum: number;
  pixels: Pixels | undefined;
}

/** All that one program did. */
export interface Run {
  stdout: Buffer;
  stderr: string;
  status: number | null;
  stoppedBy: 'time' | 'output' | 'memory' | 'disk' | undefined;
  /** A sentence on the first thing that it was not allowed to do, such as to write outside its copy. */
  refused?: string | undefined;
  /** What code that was added to it has found: see the options `observe` and `rewrite`. */
  observed?: string | undefined;
  ending: Ending;
  frames: Frame[];
  wav: Buffer | undefined;
  /** The files that it wrote, by name, with null for those that it deleted. A folder's name ends in `/`. */
  files: Map<string, Buffer | null>;
  /** A PNG of what was saved in each lossy image file, by the same names. */
  losslessCopies: Map<string, Buffer>;
  /** The JPEG files that Java read, and what it made of each. */
  jpegs: Array<{ bytes: Buffer; pixels: Pixels }>;
  /** Whether its working folder lacked some of the user's files, for want of room. */
  lackedFiles: boolean;
  trace: Trace;
}

/** What a comparison keeps of a run, for the report. Of the frames, that is only the last of each window. */
export type KeptRun = Omit<Run, 'trace' | 'jpegs'>;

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
  /** The two frames, if they differ before the end and were kept. */
  pictures?: Both<Pixels> | undefined;
}

/** Something that was skipped or cut short, in words that can follow a colon. */
export interface Limit {
  text: string;
  /** Whether a difference could lie unseen behind it, so that there can be no "same". */
  hidesDifferences: boolean;
}

/** The finding on one aspect. */
export interface Check {
  aspect: Aspect;
  summary: string;
  difference?: Difference | undefined;
  /** True if there was nothing to compare, or no way to. */
  idle?: boolean;
  limits?: Limit[];
}

export type Verdict = 'same' | 'different' | 'unknown';

/** What the original really ran on. */
export interface LibraryUse {
  /** The names of the course's jars and folders that classes were loaded from. */
  course: string[];
  /** The classes and methods that the stand-in supplied. */
  standIn: string[];
  edition: EditionName;
  /** The jar or the copy that the edition was found from, if it was not named. */
  editionFoundIn?: string | undefined;
}

/** The outcome of one scenario. */
export interface Comparison {
  scenario: Scenario;
  verdict: Verdict;
  reason?: Reason | undefined;
  checks: Check[];
  /** The difference that came first. */
  first?: Difference | undefined;
  /** Why there is no verdict, in words. */
  obstacle?: string | undefined;
  limits: Limit[];
  notes: string[];
  library?: LibraryUse;
  /** True if the port overflows Node's usual stack, but not the deep one of `stdlib-run`. */
  needsDeepStack?: boolean;
  runs?: Both<KeptRun> | undefined;
}

/** The outcome of all of a pair's scenarios. */
export interface PairResult {
  pair: Pair;
  comparisons: Comparison[];
  /** The scenarios that are for another edition than the course's library is. */
  skipped: Scenario[];
}

/** The outcome of a scenario that could not be run. */
export function withoutVerdict(scenario: Scenario, { code, message }: CannotCompare): Comparison {
  return { scenario, verdict: 'unknown', reason: code, checks: [], limits: [], notes: [], obstacle: message };
}

/** One difference outweighs everything, and one unknown outweighs any agreement. */
export function overallVerdict(comparisons: Comparison[]): Verdict {
  const order = ['different', 'unknown'] as const;
  return order.find((verdict) => comparisons.some((each) => each.verdict === verdict)) ?? 'same';
}
