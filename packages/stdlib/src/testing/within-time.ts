import { runInNewContext } from 'node:vm';
import { AssertionError } from '../java/exceptions.js';

/**
 * Runs some code, and fails the test if that takes too long. Unlike a test runner's own limit, it stops an endless loop.
 *
 * ```ts
 * import { withinTime } from '@course/stdlib/testing';
 *
 * withinTime(1000, () => console.log('quick enough'));
 * ```
 */
export function withinTime<T>(milliseconds: number, code: () => T): T {
  try {
    return runInNewContext(
      'code()',
      { code },
      { timeout: Math.max(Math.ceil(milliseconds), 1), displayErrors: false },
    );
  } catch (error) {
    if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new AssertionError(`The test took more than ${milliseconds} ms.`);
  }
}
