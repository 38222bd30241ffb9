import type { JavaSide } from './java.js';

/** What a job is given. */
export interface Bench {
  /** A temporary folder for inputs and outputs. */
  folder: string;
  /** How many times each side is timed. */
  runs: number;
  /** Multiplies the standard size of every job. */
  size: number;
  /** Whether to time ten times the size instead of comparing with another side. */
  scaling: boolean;
  /** Whether sound plays at its real pace, on the real device. */
  realTime: boolean;
  java: JavaSide;
}

/** One line of the table. */
export interface Row {
  job: string;
  ours: string;
  against: string;
  result: string;
  target: string;
  /** Undefined where there is no target. */
  met: boolean | undefined;
}

/** Measures something, and returns its lines of the table. */
export type Job = (bench: Bench) => Promise<Row[]>;

/** A standard size, adjusted by the option --size. */
export function sized(bench: Bench, standard: number): number {
  return Math.max(1, Math.round(standard * bench.size));
}
