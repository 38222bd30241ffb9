import type { Finding, Trial } from '../judge/finding.js';
import type { CaseResult } from '../judge/suite.js';

export interface TestResult {
  name: string;
  points: number;
  hidden: boolean;
  hint?: string;
  /** Missing if the test could not be marked, which is not the same as 0. */
  score?: number;
  trial?: Trial;
  findings: Finding[];
  /** For a vitest file. */
  cases?: CaseResult[];
  /** Set if the program never ran, for a reason that is among the submission's `obstacles`. */
  wasNotRun?: boolean;
}

/** How one submission did. */
export interface Result {
  tests: TestResult[];
  /** What kept programs from running: files that are missing, and mistakes in the student's own files. */
  obstacles: Finding[];
  /** How the files were taken. */
  notes: string[];
  unused: string[];
  /** What the programs tried to do, and were not allowed to. This is for the teacher. */
  refusals: string[];
  /** Whether the grader itself failed, so that marking again may help. */
  hasFault: boolean;
}

/** Sums of tenths must not come out as 0.30000000000000004. */
export const rounded = (points: number): number => Number(points.toFixed(4));

export const maxOf = (tests: { points: number }[]): number =>
  rounded(tests.reduce((sum, { points }) => sum + points, 0));

/** Nothing, if any test is not marked. */
export function scoreOf(tests: { score?: number }[]): number | undefined {
  if (tests.some(({ score }) => score === undefined)) return undefined;
  return rounded(tests.reduce((sum, { score = 0 }) => sum + score, 0));
}

export type Verdict = 'passed' | 'failed' | 'unmarked';

export function verdictOf({ score, findings, cases = [] }: TestResult): Verdict {
  if (score === undefined) return 'unmarked';
  return findings.length > 0 || cases.some((each) => each.findings.length > 0) ? 'failed' : 'passed';
}

/** One sentence on why a test did not pass. */
export function reasonOf({ findings, cases = [] }: TestResult): string | undefined {
  const failed = cases.find((each) => each.findings.length > 0);
  const [first] = failed?.findings ?? findings;
  const reason = first?.mistakes?.[0]?.message ?? first?.message;
  return reason && `${failed ? `${failed.name}: ` : ''}${reason}`.slice(0, 300);
}
