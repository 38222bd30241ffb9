import { matches } from '../equality.js';
import { SortedTable } from '../storage/sorted-table.js';
import { ReadOnlyTable, type Slot } from '../storage/table.js';
import { type ComparatorLike, isComparator, type Ordering } from './comparator.js';
import { refuseEmpty } from './container.js';
import { checkedPairs, inheritKinds, JavaMap, type Pairs } from './map.js';
import { MapEntry } from './map-entry.js';
import { SortedKeys } from './map-views.js';
import type { JavaSet } from './set.js';
import { boundsOf, type KeyRange, keyOf, TreeSet } from './tree-set.js';

/** Java's `SortedMap` and `NavigableMap`. */
export type SortedMap<K, V> = TreeMap<K, V>;

/**
 * A map in the order of its keys, as `java.util.TreeMap`. Each call takes logarithmic time.
 *
 * ```ts
 * const grades = new TreeMap([[90, 'A'], [80, 'B'], [0, 'C']]);
 * StdOut.println(grades.floorEntry(85)); // 80=B
 * ```
 */
export class TreeMap<K, V> extends JavaMap<K, V> {
  readonly #table: SortedTable<K, V>;

  /** Starts empty, in natural order or a comparator's, or with a copy of another map. */
  constructor(start?: ComparatorLike<K> | Pairs<K, V> | null);
  /** @internal A view of a table. */
  constructor(table: SortedTable<K, V>);
  constructor(start: ComparatorLike<K> | Pairs<K, V> | SortedTable<K, V> | null = null) {
    const order = start instanceof TreeMap ? start.comparator() : isComparator<K>(start) ? start : null;
    const table = start instanceof SortedTable ? start : new SortedTable<K, V>('TreeMap', order);
    super(table);
    this.#table = table;
    if (start === order || start === table) return;
    inheritKinds(this, start as Pairs<K, V>);
    this.putAll(start as Pairs<K, V>);
  }

  // Java's TreeMap does these three through its other methods, which a subclass may override.
  override putAll(pairs: Pairs<K, V>): void {
    const isCopied = pairs instanceof TreeMap && pairs.#table.comparator === this.#table.comparator;
    if (isCopied && this.size() === 0) super.putAll(pairs);
    else for (const [key, value] of checkedPairs(this, pairs)) this.put(key, value);
  }

  override getOrDefault<D = V>(key: unknown, fallback: D): V | D {
    return this.get(key) ?? (this.containsKey(key) ? (null as V) : fallback);
  }

  /** Removes a key, and returns its value or null. */
  override remove(key: unknown): V | null;
  /** Removes a key if it has this value, and says whether it did. */
  override remove(key: unknown, value: unknown): boolean;
  override remove(key: unknown, ...expected: unknown[]): V | null | boolean {
    if (expected.length === 0) return super.remove(key);
    const value = this.get(key);
    if (!matches(value, expected[0], this.#table.values.kind) || (value === null && !this.containsKey(key)))
      return false;
    this.remove(key);
    return true;
  }

  override keySet(): JavaSet<K> {
    return new SortedKeys(this);
  }

  /** The least key. An empty map throws `NoSuchElementException`. */
  firstKey(): K {
    return (this.#table.first() ?? refuseEmpty(this, 'firstKey')).key;
  }

  /** The entry of the least key, or null. */
  firstEntry(): MapEntry<K, V> | null {
    return this.#entry(this.#table.first());
  }

  /** Removes and returns the entry of the least key, or null. */
  pollFirstEntry(): MapEntry<K, V> | null {
    return this.#entry(this.#table.take(this.#table.first()));
  }

  /** The greatest key. An empty map throws `NoSuchElementException`. */
  lastKey(): K {
    return (this.#table.last() ?? refuseEmpty(this, 'lastKey')).key;
  }

  /** The entry of the greatest key, or null. */
  lastEntry(): MapEntry<K, V> | null {
    return this.#entry(this.#table.last());
  }

  /** Removes and returns the entry of the greatest key, or null. */
  pollLastEntry(): MapEntry<K, V> | null {
    return this.#entry(this.#table.take(this.#table.last()));
  }

  /** The greatest key that is at most this one, or null. */
  floorKey(key: K): K | null {
    return keyOf(this.#table.nearest(key, 'before', true));
  }

  /** The entry of the greatest key that is at most this one, or null. */
  floorEntry(key: K): MapEntry<K, V> | null {
    return this.#entry(this.#table.nearest(key, 'before', true));
  }

  /** The least key that is at least this one, or null. */
  ceilingKey(key: K): K | null {
    return keyOf(this.#table.nearest(key, 'after', true));
  }

  /** The entry of the least key that is at least this one, or null. */
  ceilingEntry(key: K): MapEntry<K, V> | null {
    return this.#entry(this.#table.nearest(key, 'after', true));
  }

  /** The greatest key below this one, or null. */
  lowerKey(key: K): K | null {
    return keyOf(this.#table.nearest(key, 'before', false));
  }

  /** The entry of the greatest key below this one, or null. */
  lowerEntry(key: K): MapEntry<K, V> | null {
    return this.#entry(this.#table.nearest(key, 'before', false));
  }

  /** The least key above this one, or null. */
  higherKey(key: K): K | null {
    return keyOf(this.#table.nearest(key, 'after', false));
  }

  /** The entry of the least key above this one, or null. */
  higherEntry(key: K): MapEntry<K, V> | null {
    return this.#entry(this.#table.nearest(key, 'after', false));
  }

  /** A live view of the keys below `to`. */
  headMap(to: K, isInclusive = false): TreeMap<K, V> {
    return new TreeMap(this.#table.range(undefined, { key: to, isInclusive }));
  }

  /** A live view of the keys from `from` on. */
  tailMap(from: K, isInclusive = true): TreeMap<K, V> {
    return new TreeMap(this.#table.range({ key: from, isInclusive }));
  }

  /** A live view of the keys from `from` up to but not including `to`. */
  subMap(...range: KeyRange<K>): TreeMap<K, V> {
    return new TreeMap(this.#table.range(...boundsOf(range)));
  }

  /** A live view in the opposite order. */
  descendingMap(): TreeMap<K, V> {
    return new TreeMap(this.#table.reversed());
  }

  /** A live view of the keys, with the methods of a sorted set. */
  navigableKeySet(): TreeSet<K> {
    return new TreeSet(this.#table, true);
  }

  /** A live view of the keys, from the greatest down. */
  descendingKeySet(): TreeSet<K> {
    return this.navigableKeySet().descendingSet();
  }

  /** The map's comparator, or null for the natural order. */
  comparator(): Ordering<K> | null {
    return this.navigableKeySet().comparator();
  }

  override isEmpty(): boolean {
    return this.#table.first() === null;
  }

  /** As in Java, such an entry is a snapshot that cannot be set. */
  #entry(slot: Slot<K, V> | null): MapEntry<K, V> | null {
    return slot && MapEntry.inTable(new ReadOnlyTable(this.#table), { key: slot.key, value: slot.value });
  }
}
