import { IllegalArgumentException } from '../java/exceptions.js';

/** Refuses `new Stack([1, 2])`, which would otherwise drop the items silently. */
export function checkStartsEmpty(type: string, adder: string, given: unknown[]): void {
  if (given.length > 0)
    throw new IllegalArgumentException(
      `new ${type} takes no arguments. Start it empty, and call ${adder} for each item.`,
    );
}
