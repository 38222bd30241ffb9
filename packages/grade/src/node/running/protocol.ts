// What passes between the grader and the process of a program.
import type { Mistake } from '@course/run';
import type { Scratch } from '@course/stdlib/tools';
import type { Ending } from '../../judge/recording.js';

export const SETTINGS_VARIABLE = 'STDLIB_GRADE_SANDBOX';
/** Among the run's results. */
export const REPORT_FILE = 'report.json';

export interface SandboxSettings {
  /** The run's scratch folder. */
  folder: string;
  /** Ends the program at this time on its own clock. */
  seconds?: number;
  /** The user and group to become. */
  user?: User;
  isSuite: boolean;
}

/** What the sandbox leaves in `globalThis[SANDBOX]`, for the runner of a vitest file. */
export interface Sandbox {
  scratch: Scratch;
  explain(thrown: unknown): Mistake;
}
export const SANDBOX = Symbol.for('@course/grade: sandbox');

export interface User {
  uid: number;
  gid: number;
}

/** It is first written just before the program starts. */
export interface Report extends Pick<Ending, 'error'> {
  /** The files of its copy that it has read. */
  read: string[];
  /** Missing if it was killed from outside. */
  processorSeconds?: number;
}
