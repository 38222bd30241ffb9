import { sendWhileBusy } from '@course/stdlib/worker';

/** What is done now and then in each of the program's loops. */
export const loopHooks = new Set([sendWhileBusy]);

/** A worker cannot measure its memory. But the guard in each loop is a chance to do other things. */
export const heap = {
  used() {
    for (const hook of loopHooks) hook();
    return 0;
  },
  collectGarbage() {},
};
