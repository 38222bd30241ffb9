// What goes into the check of a program, and what comes out.
import type { Both, Comparison, Scenario } from '@course/compare';
import type { Problem } from '../problems.js';
import type { Span } from './coverage/insertions.js';

/** A scenario to try, with all that it needs. */
export interface Trial {
  origin: 'given' | 'sample' | 'made up' | 'calls';
  scenario: Scenario;
  /** The folders whose files the programs may read. Paths start from the first. */
  folders: string[];
  /** The file that the scenario's input was read from. */
  inputFile?: string;
  /** Made-up files that the arguments name. */
  files?: Map<string, Buffer>;
  /** Whether it is among the saved runs already. */
  isSaved?: boolean;
}

/** `unfinished`: the port agreed as far as it got in its time. `undecided`: a difference could be hidden. */
export type Outcome = 'same' | 'different' | 'unfinished' | 'undecided';

/** A trial that was compared. */
export interface CheckedRun {
  trial: Trial;
  javaSucceeded: boolean;
  /** Whether Java was stopped, so that only the start of the run was compared. */
  isCutShort?: boolean;
  outcome: Outcome;
  /** Why it is not the same, or what was cut short. */
  remark: string;
  /** Without its runs, which can be large. */
  comparison: Comparison;
  /** By each file's path, where the statements start that it reached. */
  reached: Map<string, number[]>;
}

/** A trial that proves nothing, or that was not run. */
export interface LeftOut {
  name: string;
  cause: 'fails' | 'endless' | 'network' | 'outside' | 'cannot run' | 'unusable';
  why: string;
}

/** All that was tried on one file. */
export interface Attempts {
  runs: CheckedRun[];
  leftOut: LeftOut[];
}

export type Verdict = 'same' | 'partly checked' | 'different' | 'not checked' | 'refused';

/** A source file as it was checked. */
export interface Source {
  /** Its path from the folder of ports, with forward slashes. */
  file: string;
  text: string;
  statements: number;
  unreached: Span[];
}

/** The finding on one Java file. It is plain data, and is saved for the next report. */
export interface Finding {
  /** The Java file's name within the course, and its port's within the folder of ports. */
  names: Both<string>;
  /** The folder to run the port in, within the folder of ports, if that is not its own. */
  home?: string;
  verdict: Verdict;
  /** What follows the verdict, in a few words or a sentence. */
  summary: string;
  runs: RunSummary[];
  leftOut: LeftOut[];
  /** `code` is the line that was refused. */
  refusal?: Problem & { code: string };
  sources?: Both<Source>;
  difference?: FirstDifference;
}

export interface RunSummary {
  name: string;
  origin: Trial['origin'] | 'test';
  outcome: Outcome;
  remark: string;
  /** The start of its standard input, if that was made up or given as text. */
  input?: string;
  /** The arguments, if they are all that it takes to make the run again. */
  args?: string[];
  javaSucceeded: boolean;
}

export interface FirstDifference {
  /** As the compare tool tells it. */
  text: string;
  /** The lines at which the two sides part, and those that called them. Files are named as sources are. */
  places: { file: string; line: number }[];
}
