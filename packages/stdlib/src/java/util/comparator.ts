import { reject } from '../checks.js';
import { compare, compareDoubles, type Ordered } from '../equality.js';
import { rejectObject, requireFunction } from '../null-checks.js';

/** An order: a function such as `(a, b) => a.age - b.age`, or an object with a `compare` method. */
export type ComparatorLike<T> = ((a: T, b: T) => number) | Comparator<T>;

/** A comparator that is also a function, so an array's own `sort` takes it, and that can be extended. */
export interface Ordering<T> extends Comparator<T> {
  (a: T, b: T): number;
  /** The opposite order. */
  reversed(): Ordering<T>;
  /** This order, with ties broken by a key, which is a function of one parameter. */
  thenComparing<K>(key: (item: T) => K, order?: ComparatorLike<K>): Ordering<T>;
  /** This order, with ties broken by another. */
  thenComparing(next: ComparatorLike<T>): Ordering<T>;
  /** This order, with ties broken by an int. */
  thenComparingInt(key: (item: T) => number): Ordering<T>;
  /** This order, with ties broken by a long. */
  thenComparingLong(key: (item: T) => number | bigint): Ordering<T>;
  /** This order, with ties broken by a double. */
  thenComparingDouble(key: (item: T) => number): Ordering<T>;
}

/**
 * An order other than the natural one, as `java.util.Comparator`. Implement it, or build one here.
 *
 * ```ts
 * const words = ['pear', 'fig', 'plum'];
 * words.sort(Comparator.comparing((word: string) => word.length).reversed());
 * ```
 */
export abstract class Comparator<T> {
  /** Negative, zero or positive as `a` comes before, with or after `b`. */
  abstract compare(a: T, b: T): number;

  /** A function or a comparator, with the methods of an {@link Ordering}. */
  static of<T>(order: ComparatorLike<T>): Ordering<T> {
    const base = toFunction('Comparator.of', order);
    const then = (next: (a: T, b: T) => number) => Comparator.of<T>((a, b) => base(a, b) || next(a, b));
    const thenByKey = (key: (item: T) => Ordered) => then(Comparator.comparing(key));
    return Object.assign((a: T, b: T) => base(a, b), {
      compare: base,
      reversed: () => Comparator.of<T>((a, b) => base(b, a)),
      thenComparing: (next: ComparatorLike<T>, keyOrder?: ComparatorLike<unknown>) =>
        typeof next === 'function' && next.length < 2
          ? then(Comparator.comparing(next as (item: T) => unknown, keyOrder))
          : then(toFunction('thenComparing', next)),
      thenComparingInt: thenByKey,
      thenComparingLong: thenByKey,
      thenComparingDouble: (key: (item: T) => number) => then(Comparator.comparingDouble(key)),
    }) as Ordering<T>;
  }

  /** The order of {@link compare}. */
  static naturalOrder<T>(): Ordering<T> {
    return Comparator.of<T>(compare);
  }

  /** The opposite of the natural order. */
  static reverseOrder<T>(): Ordering<T> {
    return Comparator.naturalOrder<T>().reversed();
  }

  /** Orders items by a key of each, in the keys' natural order unless another is given. */
  static comparing<T, K = unknown>(key: (item: T) => K, order: ComparatorLike<K> = compare): Ordering<T> {
    requireFunction('Comparator.comparing', 'key', key);
    const compareKeys = toFunction('Comparator.comparing', order);
    return Comparator.of<T>((a, b) => compareKeys(key(a), key(b)));
  }

  /** Orders items by an int of each. */
  static comparingInt<T>(key: (item: T) => number): Ordering<T> {
    return Comparator.comparing(key);
  }

  /** Orders items by a long of each. */
  static comparingLong<T>(key: (item: T) => number | bigint): Ordering<T> {
    return Comparator.comparing(key);
  }

  /** Orders items by a double of each. */
  static comparingDouble<T>(key: (item: T) => number): Ordering<T> {
    return Comparator.comparing(key, compareDoubles);
  }

  /** An order that puts null before everything else. With no order, the rest are equal. */
  static nullsFirst<T>(order: ComparatorLike<T> | null): Ordering<T | null> {
    return withNulls(order === null ? () => 0 : toFunction('Comparator.nullsFirst', order), -1);
  }

  /** An order that puts null after everything else. */
  static nullsLast<T>(order: ComparatorLike<T> | null): Ordering<T | null> {
    return withNulls(order === null ? () => 0 : toFunction('Comparator.nullsLast', order), 1);
  }
}

function withNulls<T>(order: (a: T, b: T) => number, side: number): Ordering<T | null> {
  return Comparator.of<T | null>((a, b) => {
    if (a !== null && b !== null) return order(a, b);
    return a === b ? 0 : a === null ? side : -side;
  });
}

/** Whether an argument is meant as a comparator. */
export function isComparator<T>(value: unknown): value is ComparatorLike<T> {
  return typeof value === 'function' || typeof (value as Comparator<T> | null)?.compare === 'function';
}

/** A comparator as a function that refuses a result such as `true`, which would silently spoil the order. */
export function toFunction<T>(method: string, order: ComparatorLike<T>): (a: T, b: T) => number {
  if (!isComparator(order))
    rejectObject(method, 'comparator', order, 'be a function such as (a, b) => a - b');
  return (a, b) => {
    const result: unknown = typeof order === 'function' ? order(a, b) : order.compare(a, b);
    if (typeof result === 'number') return result;
    return reject(
      method,
      "the comparator's result",
      result,
      'be a negative number, zero or a positive number',
    );
  };
}
