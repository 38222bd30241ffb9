// What passes between the page and a worker that runs a test.
import type { CaseRecording, Ending, Files } from '@course/grade/core';
import type { Code } from '../../model.js';

/** As `runProgram` takes them. */
export interface RunSettings {
  seed?: number | bigint;
  edition?: string;
  events?: readonly object[];
  frames?: number;
  framePictures?: boolean;
  stopwatch?: string;
}

export interface RunOptions extends RunSettings {
  args?: readonly (string | number)[];
  input?: string | Uint8Array;
  files?: Record<string, string | Uint8Array>;
  maxOutput?: number;
}

export interface TestedCode extends Code {
  preload: 'recording' | 'suite';
  settings: RunSettings;
  /** Ends the program at this time on its own clock. */
  seconds?: number;
}

/** The paths at which the library leaves what a program showed and played. */
export interface Scratch {
  folder: string;
  frameLog: string;
  framePixels: string;
  sound: string;
}

export interface Ended extends Ending {
  stdout: Uint8Array;
  stderr: string;
  /** What it wrote in its working folder, by name. */
  files: Files;
  scratch: Scratch;
  /** What is in that folder, by path. */
  results: Files;
}

export type Answer = { problem: string } | { ended: Ended; run: CaseRecording['run'] };

/** What such a worker posts, besides the library's messages. */
export type FromTest =
  | { type: 'prepared'; scratch: Scratch }
  | { type: 'threw'; error: Ending['error'] }
  | { type: 'case'; recording: CaseRecording }
  /** A vitest file waits for its `Answer`. */
  | { type: 'runProgram'; program: string; options: RunOptions; reply: MessagePort };
