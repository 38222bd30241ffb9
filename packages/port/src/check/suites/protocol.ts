// What the checks and runner.entry.ts agree on.

/** The global that has vitest's names, the testing module's, and `runSuite`. */
export const RUNNER = '__vitest';
/** In the working folder, a JSON array of cases. */
export const RESULTS_FILE = '.test-results.json';

export type TestOutcome = 'passed' | 'failed' | 'skipped';

export interface Case {
  /** The title of the `describe` that it is in, if there is one. */
  group?: string | undefined;
  title: string;
  outcome: TestOutcome;
  message?: string | undefined;
}
