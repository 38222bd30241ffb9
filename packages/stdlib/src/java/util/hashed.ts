// The maps and sets that find keys by their hashCode and equals.

import { checkBoolean, checkNumber, reject } from '../checks.js';
import { floatToString } from '../decimal.js';
import { inJavasWords } from '../java-message.js';
import { HashTable } from '../storage/hash-table.js';
import { LinkedHashTable } from '../storage/linked-hash-table.js';
import { checkCapacity } from './collection.js';
import { kindOf } from './container.js';
import { checkIterable } from './iterators.js';
import { AFTER_ADDING, inheritKinds, JavaMap, type Pairs } from './map.js';
import { MapEntry } from './map-entry.js';
import { KeySet, TABLE } from './set.js';

/** The key of the class of table that a class of map or set uses. */
const STORAGE: unique symbol = Symbol('storage');

/**
 * A map in the same order as `java.util.HashMap`. Each call takes constant time on average. Unlike TypeScript's `Map`,
 * it takes two objects as one key if their `hashCode` and `equals` methods say so.
 *
 * ```ts
 * const counts = new HashMap<string, number>();
 * for (const word of ['to', 'be', 'to']) counts.merge(word, 1, Integer.sum);
 * StdOut.println(counts); // {be=1, to=2}
 * ```
 */
export class HashMap<K, V> extends JavaMap<K, V> {
  /** @internal */
  static readonly [STORAGE]: typeof HashTable = HashTable;

  /** Starts empty, or with a copy of another map. A number is Java's capacity, which affects the order. */
  constructor(start?: Pairs<K, V> | number, loadFactor?: number) {
    super(newTable(new.target, typeof start === 'number' ? start : undefined, loadFactor));
    if (start === undefined || typeof start === 'number') return;
    inheritKinds(this, start);
    super.putAll(start);
  }
}

/** A map in the order in which its keys were added, as `java.util.LinkedHashMap`. */
export class LinkedHashMap<K, V> extends HashMap<K, V> {
  /** @internal */
  static override readonly [STORAGE]: typeof HashTable = LinkedHashTable;

  /** Starts empty, or with a copy of another map. With `accessOrder`, using a key moves it to the end. */
  constructor(start?: Pairs<K, V> | number, loadFactor?: number, accessOrder = false) {
    super(start, loadFactor);
    checkBoolean('new LinkedHashMap', 'accessOrder', accessOrder);
    (this[TABLE] as LinkedHashTable<K, V>).isInOrderOfUse = accessOrder;
  }

  /** Is asked, after each new key, whether to remove the first one. Override it to make a cache of limited size. */
  protected removeEldestEntry(_eldest: MapEntry<K, V>): boolean {
    return false;
  }

  /** @internal */
  override [AFTER_ADDING](): void {
    const eldest = this[TABLE].first();
    if (eldest && this.removeEldestEntry(MapEntry.inTable(this[TABLE], eldest))) this.remove(eldest.key);
  }
}

/**
 * A set in the same order as `java.util.HashSet`. Each call takes constant time on average. Unlike TypeScript's `Set`,
 * it takes two objects as one item if their `hashCode` and `equals` methods say so.
 *
 * ```ts
 * const seen = new HashSet<string>(['pear', 'fig']);
 * StdOut.println(seen.add('fig')); // false
 * ```
 */
export class HashSet<T> extends KeySet<T> {
  /** @internal */
  static readonly [STORAGE]: typeof HashTable = HashTable;

  /** Starts empty, or with a copy of some items. A number is Java's capacity, which affects the order. */
  constructor(start?: Iterable<T> | number, loadFactor?: number) {
    const isCopy = start !== undefined && typeof start !== 'number';
    if (isCopy) checkIterable(`new ${new.target.name}`, start);
    const items = isCopy ? [...start] : [];
    super(newTable(new.target, isCopy ? Math.max(Math.ceil(items.length / 0.75), 16) : start, loadFactor));
    if (isCopy) this.holding(kindOf(start)).addAll(items);
  }
}

/** A set in the order in which its items were added, as `java.util.LinkedHashSet`. */
export class LinkedHashSet<T> extends HashSet<T> {
  /** @internal */
  static override readonly [STORAGE]: typeof HashTable = LinkedHashTable;
}

function newTable<K, V>(
  type: { name: string; [STORAGE]: typeof HashTable },
  capacity?: number,
  loadFactor?: number,
): HashTable<K, V> {
  if (capacity !== undefined)
    checkCapacity(`new ${type.name}`, capacity, 0, `Illegal initial capacity: ${capacity}`);
  if (loadFactor !== undefined) {
    checkNumber(`new ${type.name}`, 'loadFactor', loadFactor);
    if (!(loadFactor >= 0.1))
      inJavasWords(`Illegal load factor: ${floatToString(loadFactor)}`, () =>
        reject(`new ${type.name}`, 'loadFactor', loadFactor, 'be at least 0.1'),
      );
  }
  return new type[STORAGE](capacity, loadFactor);
}
