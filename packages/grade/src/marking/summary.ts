// What is kept of each submission once its page is written. It is small, so that a large class takes little memory.
import { remarksOn } from '../feedback/wording.js';
import { type Result, reasonOf, type Verdict, verdictOf } from './result.js';

export interface Student {
  name: string;
  /** As the platform gives it. */
  id: string;
  isLate: boolean;
}

export interface Summary {
  tests: { score?: number; verdict: Verdict; reason?: string; wasNotRun?: boolean }[];
  /** All that the teacher may want to look into. */
  remarks: string[];
}

export interface Entry extends Student, Summary {
  /** The name of the student's page. */
  page: string;
}

export function summaryOf(result: Result): Summary {
  const unmarked = result.tests
    .filter(({ score }) => score === undefined)
    .flatMap((test) => reasonOf(test) ?? []);
  return {
    tests: result.tests.map((test) => ({
      score: test.score,
      verdict: verdictOf(test),
      wasNotRun: test.wasNotRun,
      reason: reasonOf(test),
    })),
    remarks: [
      ...new Set([
        ...result.obstacles.map(({ message }) => message),
        ...unmarked,
        ...result.refusals.slice(0, 3),
        ...remarksOn(result),
      ]),
    ],
  };
}
