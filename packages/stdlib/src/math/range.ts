import { areCallbackArguments } from '../java/callbacks.js';
import { checkArray, checkInt, rejectArgumentCount } from '../java/checks.js';
import { edition } from '../runtime/current-edition.js';

/** The whole of an array, or the part from index `lo` up to but not including `hi`. The 2016 edition includes `hi`. */
export type Range = [] | [lo: number, hi: number];

/** Checks an array and an optional part of it, and returns the part's ends. */
export function checkedRange(method: string, a: unknown, range: unknown[]): [number, number] {
  checkArray(method, 'a', a);
  if (range.length === 0 || areCallbackArguments(a, range)) return [0, a.length];
  if (range.length !== 2) rejectArgumentCount(method, range.length + 1, '(a) or (a, lo, hi)');
  const [lo, hi] = range;
  const included = edition().rangesIncludeHi ? 1 : 0;
  checkInt(method, 'lo', lo, 0, a.length - included);
  checkInt(method, 'hi', hi, lo, a.length - included);
  return [lo, hi + included];
}
