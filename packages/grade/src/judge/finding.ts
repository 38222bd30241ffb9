// What is wrong with a run, in a form that a page or a terminal can show.
import type { Mistake } from '@course/run/core';

/** A few lines of a text. */
export interface Excerpt {
  /** The number of the first, from 1. */
  start: number;
  lines: string[];
  /** Where the difference is: an index in `lines`, and a stretch of that line. */
  mark?: { line: number; from: number; to: number };
  /** Whether the text goes on after them. */
  hasMore: boolean;
}

export interface Finding {
  /** A sentence or two that can stand alone. */
  message: string;
  mistakes?: Mistake[];
  texts?: { expected?: Excerpt; actual: Excerpt };
  /** PNG files. */
  pictures?: { caption: string; png: Uint8Array }[];
  /** Samples from around the first difference, which is at the index `mark`. */
  waves?: { expected: number[]; actual: number[]; mark: number };
}

/** What a program was given, so that a student can run it in the same way. */
export interface Trial {
  program: string;
  args: string[];
  input?: Excerpt;
  seed?: number;
  /** Keys and clicks, in words. */
  events: string[];
}
