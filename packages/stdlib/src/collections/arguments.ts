import { rejectArgumentCount } from '../java/checks.js';

/** Refuses `new Stack([1, 2])`, which would otherwise drop the items. */
export function checkStartsEmpty(type: string, adder: string, given: unknown[]): void {
  if (given.length > 0)
    rejectArgumentCount(`new ${type}`, given.length, `no arguments (call ${adder} for each item)`);
}
