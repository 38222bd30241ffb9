// The live views that a map gives of itself. Like Java's, they ask the map's own methods, which may be overridden.
import { Collection } from './collection.js';
import type { RemovingIterator } from './iterators.js';
import type { JavaMap } from './map.js';
import { MapEntry } from './map-entry.js';
import { JavaSet, KeySet, TABLE } from './set.js';

/** A map's keys. */
export class Keys<K, V> extends KeySet<K> {
  readonly #map: JavaMap<K, V>;

  constructor(map: JavaMap<K, V>) {
    super(map[TABLE], true);
    this.#map = map;
  }

  override contains(key: unknown): boolean {
    return this.#map.containsKey(key);
  }

  override clear(): void {
    this.#map.clear();
  }
}

/** A TreeMap's keys. */
export class SortedKeys<K, V> extends Keys<K, V> {
  readonly #map: JavaMap<K, V>;

  constructor(map: JavaMap<K, V>) {
    super(map);
    this.#map = map;
  }

  override removeElement(key: unknown): boolean {
    const before = this.size();
    this.#map.remove(key);
    return this.size() !== before;
  }
}

/** A map's values. */
export class Values<K, V> extends Collection<V> {
  readonly #map: JavaMap<K, V>;

  constructor(map: JavaMap<K, V>) {
    super(map[TABLE].values);
    this.#map = map;
  }

  size(): number {
    return this.#map[TABLE].size();
  }

  override contains(value: unknown): boolean {
    return this.#map.containsValue(value);
  }

  override clear(): void {
    this.#map.clear();
  }

  iterator(): RemovingIterator<V> {
    return this.#map[TABLE].iterator((slot) => slot.value);
  }
}

/** A map's entries. */
export class EntrySet<K, V> extends JavaSet<MapEntry<K, V>> {
  readonly #map: JavaMap<K, V>;

  constructor(map: JavaMap<K, V>) {
    super();
    this.#map = map;
  }

  size(): number {
    return this.#map[TABLE].size();
  }

  override contains(entry: unknown): boolean {
    const slot = entry instanceof MapEntry && this.#map[TABLE].find(entry.getKey());
    return Boolean(slot && MapEntry.inTable(this.#map[TABLE], slot).equals(entry));
  }

  override clear(): void {
    this.#map.clear();
  }

  iterator(): RemovingIterator<MapEntry<K, V>> {
    const table = this.#map[TABLE];
    return table.iterator((slot) => MapEntry.inTable(table, slot));
  }
}
