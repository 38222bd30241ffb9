import { realTime } from '@course/stdlib/worker';
import { loopHooks } from '../../../../worker/loops.js';

/** Only for `fn()`. Nothing can interrupt a worker, so the guard in each loop looks at the time. */
export function runInNewContext(
  _code: string,
  { fn }: { fn(): unknown },
  { timeout }: { timeout: number },
): unknown {
  const deadline = realTime() + timeout;
  function stopIfLate(): void {
    if (realTime() > deadline)
      throw Object.assign(new Error('Timed out.'), { code: 'ERR_SCRIPT_EXECUTION_TIMEOUT' });
  }
  loopHooks.add(stopIfLate);
  try {
    return fn();
  } finally {
    loopHooks.delete(stopIfLate);
  }
}
