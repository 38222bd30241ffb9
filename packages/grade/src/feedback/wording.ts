// What the page and the plain text both say.
import { count } from '@course/compare/text';
import type { Trial } from '../judge/finding.js';
import { maxOf, type Result, scoreOf, type TestResult, type Verdict, verdictOf } from '../marking/result.js';

const MOST_UNUSED = 50;

export const VERDICTS: Record<Verdict, string> = {
  passed: 'Passed',
  failed: 'Failed',
  unmarked: 'Not marked',
};

export function commandOf({ program, args }: Trial): string {
  const words = [program, ...args].map((word) => (/^[\w./,:=+-]+$/.test(word) ? word : JSON.stringify(word)));
  return `npx stdlib-run ${words.join(' ')}`;
}

/** `7 of 10`, or `– of 10` until all are marked. */
export const pointsOf = (tests: Pick<TestResult, 'score' | 'points'>[]): string =>
  `${scoreOf(tests) ?? '–'} of ${maxOf(tests)}`;

export function passedOf(tests: TestResult[]): string {
  const passed = tests.filter((test) => verdictOf(test) === 'passed');
  return `${passed.length} of ${count(tests.length, 'test')} passed`;
}

/** How the files were taken, and which played no part. */
export function remarksOn({ notes, unused }: Pick<Result, 'notes' | 'unused'>): string[] {
  const rest = unused.length - MOST_UNUSED;
  const names = [...unused.slice(0, MOST_UNUSED), ...(rest > 0 ? [`and ${rest} more`] : [])];
  return [...notes, ...(unused.length > 0 ? [`Not used: ${names.join(', ')}.`] : [])];
}
