// How a run ended: at a limit, with an error, or with a status.
import type { Test } from '../assignment/parse.js';
import { opening } from './excerpt.js';
import type { Finding } from './finding.js';
import type { Ending } from './recording.js';

type Limits = Pick<Test, 'timeout' | 'memory'>;

export const MAX_DISK_MIB = 64;

const STOPPED: Record<NonNullable<Ending['stoppedBy']>, (limits: Limits) => string> = {
  time: ({ timeout }) =>
    `The program was still running after ${timeout} s. Look for a loop that never ends, or for work that is done over and over.`,
  output: () => 'The program printed far too much. Look for a loop that never ends.',
  memory: ({ memory }) =>
    `The program took more than ${memory} MiB of memory. Look for a huge array, or for a loop that keeps adding to one.`,
  disk: () => `The program wrote more than ${MAX_DISK_MIB} MiB to files. Look for a loop that never ends.`,
};

/** What cut a run short, if anything did. */
export function failureOf({ stoppedBy, error }: Ending, limits: Limits): Finding | undefined {
  if (stoppedBy) return { message: STOPPED[stoppedBy](limits) };
  return (
    error && { message: 'The program stopped with an error.', mistakes: error.mistake && [error.mistake] }
  );
}

export function judgeStatus(expected: Ending, actual: Ending & { stderr: string }): Finding | undefined {
  const thrown = expected.error?.name;
  if (thrown) {
    if (actual.error?.name === thrown) return undefined;
    const mistake = actual.error?.mistake;
    return {
      message: `The program should throw ${thrown}, but it threw ${actual.error?.name ?? 'nothing'}.`,
      mistakes: mistake && [mistake],
    };
  }
  if (expected.status === actual.status) return undefined;
  const [complaint] = opening(actual.stderr.trim()).lines;
  const remark = complaint ? ` On standard error, it said "${complaint}".` : '';
  return {
    message: `The program should end with status ${expected.status}, but it ended with ${actual.status}.${remark}`,
  };
}
