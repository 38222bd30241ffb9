import { compare, equals, hashAs, type NumberKind } from '../equality.js';
import type { Slot, Table } from '../storage/table.js';
import { textAs } from '../to-text.js';
import { Comparator, type ComparatorLike, type Ordering } from './comparator.js';

/** A key with its value, as `java.util.Map.Entry`. */
export class MapEntry<K, V> {
  private readonly key: K;
  private value: V;
  #table: Table<K, V> | undefined;
  #slot: Slot<K, V> | undefined;

  /** A pair that belongs to no map. */
  constructor(key: K, value: V) {
    this.key = key;
    this.value = value;
  }

  /** @internal The entry of a slot, which reads and writes the map. */
  static inTable<K, V>(table: Table<K, V>, slot: Slot<K, V>): MapEntry<K, V> {
    const entry = new MapEntry(slot.key, slot.value);
    entry.#table = table;
    entry.#slot = slot;
    return entry;
  }

  /** Orders entries by their keys. */
  static comparingByKey<K, V>(order: ComparatorLike<K> = compare): Ordering<MapEntry<K, V>> {
    return Comparator.comparing((entry: MapEntry<K, V>) => entry.getKey(), order);
  }

  /** Orders entries by their values. */
  static comparingByValue<K, V>(order: ComparatorLike<V> = compare): Ordering<MapEntry<K, V>> {
    return Comparator.comparing((entry: MapEntry<K, V>) => entry.getValue(), order);
  }

  /** The key. */
  getKey(): K {
    return this.key;
  }

  /** The value. */
  getValue(): V {
    return this.#slot ? this.#slot.value : this.value;
  }

  /** Changes the value, in the map too, and returns the old one. */
  setValue(value: V): V {
    const old = this.getValue();
    if (this.#slot) this.#table?.write(this.#slot, value);
    this.value = value;
    return old;
  }

  /** Whether the other is an entry with an equal key and value. */
  equals(other: unknown): boolean {
    return (
      other instanceof MapEntry && equals(this.key, other.key) && equals(this.getValue(), other.getValue())
    );
  }

  /** A number that equal entries share. */
  hashCode(): number {
    return hashAs(this.key, this.#kind('keys')) ^ hashAs(this.getValue(), this.#kind('values'));
  }

  /** The entry as Java prints it: `key=value`. */
  toString(): string {
    return `${textAs('toString', this.key, this.#kind('keys'))}=${textAs('toString', this.getValue(), this.#kind('values'))}`;
  }

  #kind(part: 'keys' | 'values'): NumberKind | null {
    return this.#table?.[part].kind ?? null;
  }
}
