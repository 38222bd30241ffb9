// The live views that a map gives of its values and its entries.
import type { Table } from '../storage/table.js';
import { Collection } from './collection.js';
import type { RemovingIterator } from './iterators.js';
import { MapEntry } from './map-entry.js';
import { JavaSet } from './set.js';

/** A map's values. */
export class Values<K, V> extends Collection<V> {
  readonly #table: Table<K, V>;

  constructor(table: Table<K, V>) {
    super(table.values);
    this.#table = table;
  }

  size(): number {
    return this.#table.size();
  }

  iterator(): RemovingIterator<V> {
    return this.#table.iterator((slot) => slot.value);
  }
}

/** A map's entries. */
export class EntrySet<K, V> extends JavaSet<MapEntry<K, V>> {
  readonly #table: Table<K, V>;

  constructor(table: Table<K, V>) {
    super();
    this.#table = table;
  }

  size(): number {
    return this.#table.size();
  }

  override contains(entry: unknown): boolean {
    const slot = entry instanceof MapEntry && this.#table.find(entry.getKey());
    return Boolean(slot && MapEntry.inTable(this.#table, slot).equals(entry));
  }

  iterator(): RemovingIterator<MapEntry<K, V>> {
    return this.#table.iterator((slot) => MapEntry.inTable(this.#table, slot));
  }
}
