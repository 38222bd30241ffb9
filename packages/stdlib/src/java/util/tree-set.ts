import { compare } from '../equality.js';
import { type Bound, SortedTable } from '../storage/sorted-table.js';
import type { Slot } from '../storage/table.js';
import { Comparator, type ComparatorLike, isComparator, type Ordering } from './comparator.js';
import { kindOf, refuseEmpty } from './container.js';
import type { RemovingIterator } from './iterators.js';
import { KeySet } from './set.js';

/** Java's `SortedSet` and `NavigableSet`. */
export type SortedSet<T> = TreeSet<T>;

/**
 * A set in sorted order, as `java.util.TreeSet`. Each call takes logarithmic time. Items that compare equal are one.
 *
 * ```ts
 * const primes = new TreeSet([7, 2, 5, 3]);
 * StdOut.println(primes.floor(6)); // 5
 * ```
 */
export class TreeSet<T> extends KeySet<T> {
  readonly #table: SortedTable<T, unknown>;
  readonly #isOfMap: boolean;

  /** Starts empty, in natural order or a comparator's, or with a copy of some items. */
  constructor(start?: ComparatorLike<T> | Iterable<T> | null);
  /** @internal A view of a table. */
  constructor(table: SortedTable<T, unknown>, isOfMap: boolean);
  constructor(
    start: ComparatorLike<T> | Iterable<T> | SortedTable<T, unknown> | null = null,
    isOfMap = false,
  ) {
    const order = start instanceof TreeSet ? start.comparator() : isComparator<T>(start) ? start : null;
    const table = start instanceof SortedTable ? start : new SortedTable<T, unknown>('TreeSet', order);
    super(table, isOfMap);
    this.#table = table;
    this.#isOfMap = isOfMap;
    if (start !== order && start !== table) this.holding(kindOf(start)).addAll(start as Iterable<T>);
  }

  /** The least item. An empty set throws `NoSuchElementException`. */
  first(): T {
    return (this.#table.first() ?? refuseEmpty(this, 'first')).key;
  }

  /** The greatest item. An empty set throws `NoSuchElementException`. */
  last(): T {
    return (this.#table.last() ?? refuseEmpty(this, 'last')).key;
  }

  /** The greatest item that is at most this one, or null. */
  floor(item: T): T | null {
    return keyOf(this.#table.nearest(item, 'before', true));
  }

  /** The least item that is at least this one, or null. */
  ceiling(item: T): T | null {
    return keyOf(this.#table.nearest(item, 'after', true));
  }

  /** The greatest item below this one, or null. */
  lower(item: T): T | null {
    return keyOf(this.#table.nearest(item, 'before', false));
  }

  /** The least item above this one, or null. */
  higher(item: T): T | null {
    return keyOf(this.#table.nearest(item, 'after', false));
  }

  /** Removes and returns the least item, or null. */
  pollFirst(): T | null {
    return keyOf(this.#table.take(this.#table.first()));
  }

  /** Removes and returns the greatest item, or null. */
  pollLast(): T | null {
    return keyOf(this.#table.take(this.#table.last()));
  }

  /** A live view of the items below `to`. */
  headSet(to: T, isInclusive = false): TreeSet<T> {
    return this.#view(this.#table.range(undefined, { key: to, isInclusive }));
  }

  /** A live view of the items from `from` on. */
  tailSet(from: T, isInclusive = true): TreeSet<T> {
    return this.#view(this.#table.range({ key: from, isInclusive }));
  }

  /** A live view of the items from `from` up to but not including `to`. */
  subSet(...range: KeyRange<T>): TreeSet<T> {
    return this.#view(this.#table.range(...boundsOf(range)));
  }

  /** A live view in the opposite order. */
  descendingSet(): TreeSet<T> {
    return this.#view(this.#table.reversed());
  }

  /** Steps through the items from the greatest down. */
  descendingIterator(): RemovingIterator<T> {
    return this.descendingSet().iterator();
  }

  /** The set's comparator, or null for the natural order. */
  comparator(): Ordering<T> | null {
    const { comparator, isDescending } = this.#table;
    return isDescending
      ? Comparator.of<T>(comparator ?? compare).reversed()
      : comparator && Comparator.of(comparator);
  }

  override isEmpty(): boolean {
    return this.#table.first() === null;
  }

  #view(table: SortedTable<T, unknown>): TreeSet<T> {
    return new TreeSet(table, this.#isOfMap);
  }
}

/** The ends of a range, each with whether it counts. If that is not said, the first does and the second does not. */
export type KeyRange<K> = [from: K, to: K] | [from: K, fromInclusive: boolean, to: K, toInclusive: boolean];

/** The two ends of a range. */
export function boundsOf<K>(range: KeyRange<K>): [Bound<K>, Bound<K>] {
  const [from, fromInclusive, to, toInclusive] =
    range.length === 4 ? range : [range[0], true, range[1], false];
  return [
    { key: from, isInclusive: fromInclusive },
    { key: to, isInclusive: toInclusive },
  ];
}

/** A slot's key, or null if there is no slot. */
export function keyOf<K>(slot: Slot<K, unknown> | null): K | null {
  return slot ? slot.key : null;
}
