// What marking needs of a platform. node/running/ has Node's, and a browser would supply its own.
import type { CompiledFile, Mistake } from '@course/run/core';
import type { Suite } from '../assignment/checks.js';
import type { Test } from '../assignment/parse.js';
import type { Files } from '../files.js';
import type { Recording } from '../judge/recording.js';
import type { SuiteRecording } from '../judge/suite.js';
import type { Program } from './work.js';

/** A program after the checks of stdlib-run. Its files have the names that its sources had. */
export interface Compiled {
  mistakes: Mistake[];
  /** Empty if there are mistakes. Otherwise the first is the one to start. */
  files: CompiledFile[];
}

/** What a run is given, and its limits. */
export interface Job extends Pick<Test, 'seed' | 'timeout' | 'memory'> {
  edition: string;
  /** What the working folder holds. */
  data: Files;
  /** Is told the name of each of those files that the program reads. */
  onRead?(name: string): void;
}

export interface ProgramJob extends Job, Pick<Test, 'args' | 'events' | 'frames' | 'seconds'> {
  files: CompiledFile[];
  input: Uint8Array;
  /** In bytes. */
  maxOutput: number;
  recordsFrames: boolean;
}

export interface SuiteJob extends Job {
  suite: Suite;
  /** Gives a program that the vitest file imports or runs, by its name. */
  programNamed(name: string): Promise<CompiledFile[] | undefined>;
  /** Is told the name of each file that the vitest file itself reads. */
  onSuiteRead?(name: string): void;
}

/** What a student's program does wrong is in the result. Whatever these throw is a fault of the grader's own. */
export interface Runner {
  compile(programs: Program[]): Promise<Compiled[]>;
  /** The recording is good only until `use` returns. */
  run<T>(job: ProgramJob, use: (recording: Recording) => T): Promise<T>;
  runSuite(job: SuiteJob): Promise<SuiteRecording>;
}
