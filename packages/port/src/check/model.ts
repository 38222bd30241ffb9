// What goes into the check of a program, and what comes out.
import type { Comparison, Scenario } from '@course/compare';
import type { Translation } from '../translate.js';

/** A scenario to try, with all that it needs. */
export interface Trial {
  origin: 'given' | 'sample' | 'made up';
  scenario: Scenario;
  /** The folders whose files the programs may read. Paths start from the first. */
  folders: string[];
  /** The file that the scenario's input was read from. */
  inputFile?: string;
  /** Made-up files that the arguments name. */
  files?: Map<string, Buffer>;
}

/** A trial that was compared. */
export interface CheckedRun {
  trial: Trial;
  javaSucceeded: boolean;
  /** `unfinished`: the port agreed as far as it got in its time. `undecided`: a difference could be hidden. */
  outcome: 'same' | 'different' | 'unfinished' | 'undecided';
  /** Why it is not the same, or what was cut short. */
  remark: string;
  /** Without its runs, which can be large. */
  comparison: Comparison;
  lines: Coverage;
}

/** A trial that proves nothing, or that was not run. */
export interface LeftOut {
  name: string;
  cause: 'fails' | 'endless' | 'network' | 'outside' | 'cannot run' | 'unusable';
  why: string;
}

/** For each translated file, by its name, whether each of its lines of code was reached. */
export type Coverage = Map<string, Map<number, boolean>>;

export type Verdict = 'same' | 'different' | 'not checked' | 'refused';

/** The finding on one program, or on a class that was refused. */
export interface Finding {
  translation: Translation;
  verdict: Verdict;
  /** What follows the verdict, in a few words or a sentence. */
  summary: string;
  runs: CheckedRun[];
  leftOut: LeftOut[];
}

/** The findings on a course. */
export interface CourseCheck {
  /** The translations that were checked, which are exact wherever a run needed that. */
  translations: Translation[];
  findings: Finding[];
  /** Sentences on the course's copies of the library, the JDK and the edition. */
  basis: string[];
}
