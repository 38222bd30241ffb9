import { compareAs, type NumberKind } from '../equality.js';
import { type ComparatorLike, toFunction } from './comparator.js';

/** A comparator as a function, or the natural order if there is none. */
export function orderOf<T>(
  method: string,
  comparator: ComparatorLike<T> | null | undefined,
  kind: NumberKind | null = null,
): (a: T, b: T) => number {
  return comparator === null || comparator === undefined
    ? (a, b) => compareAs(a, b, kind)
    : toFunction(method, comparator);
}

/** Sorts an array that the caller owns. Equal items keep their order. */
export function sorted<T>(method: string, items: T[], comparator?: ComparatorLike<T> | null): ArrayLike<T> {
  if ((comparator ?? null) !== null || !items.every((item) => typeof item === 'number'))
    return items.sort(orderOf(method, comparator));
  // A typed array sorts several times faster, and puts -0.0 and NaN where Java does.
  const areInts = items.every((item) => Object.is((item as number) | 0, item));
  return (areInts
    ? new Int32Array(items as number[])
    : new Float64Array(items as number[])
  ).sort() as ArrayLike<unknown> as ArrayLike<T>;
}

/** The index at which `orderAt` gives 0, or `-(insertion point) - 1`. */
export function bisect(from: number, to: number, orderAt: (index: number) => number): number {
  let [low, high] = [from, to - 1];
  while (low <= high) {
    const middle = (low + high) >>> 1;
    const order = orderAt(middle);
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle - 1;
  }
  return -low - 1;
}
