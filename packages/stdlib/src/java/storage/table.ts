// Where maps and sets keep their keys.
import { type RemovingIterator, refuseChanged, refuseNext, refuseWithoutNext } from '../util/iterators.js';
import type { SharedKind } from './kinds.js';
import { refuseChange } from './read-only.js';

/** A key with its value, which is undefined only while the key is being added. */
export interface Slot<K, V> {
  readonly key: K;
  value: V;
}

/** Slots by key, in some order. */
export abstract class Table<K, V> {
  keys: SharedKind = { kind: null };
  values: SharedKind = { kind: null };

  abstract size(): number;
  /** Counts additions and removals, so that an iterator can notice them. */
  abstract changes(): number;
  abstract find(key: unknown): Slot<K, V> | null;
  /** The key's slot, which is added if there is none. */
  abstract findOrAdd(key: K): Slot<K, V>;
  abstract delete(slot: Slot<K, V>, byIterator?: boolean): void;
  abstract clear(): void;
  abstract first(): Slot<K, V> | null;
  abstract after(slot: Slot<K, V>): Slot<K, V> | null;

  /** `find`, for `compute` and `merge`, which grow a hash table at another moment than `put` does. */
  findToCompute(key: K): Slot<K, V> | null {
    return this.find(key);
  }

  /** Adds the key that `findToCompute` did not find. */
  addComputed(key: K): Slot<K, V> {
    return this.findOrAdd(key);
  }

  /** Sets a slot's value. */
  write(slot: Slot<K, V>, value: V): void {
    slot.value = value;
  }

  /** Prepares for a whole map to be added. */
  reserve(_count: number): void {}

  /** Notes that a key has been read or set, for a table in order of use. */
  touch(_slot: Slot<K, V>): void {}

  /** Puts the keys back in order after their kind has changed. */
  rearrange(): void {}

  /** Steps through one part of each slot. */
  iterator<T>(part: (slot: Slot<K, V>) => T): RemovingIterator<T> {
    let upcoming = this.first();
    let current: Slot<K, V> | null = null;
    let expected = this.changes();
    return {
      hasNext: () => upcoming !== null,
      next: () => {
        if (this.changes() !== expected) refuseChanged();
        current = upcoming ?? refuseNext();
        upcoming = this.after(current);
        return part(current);
      },
      remove: () => {
        const slot = current ?? refuseWithoutNext('remove');
        if (this.changes() !== expected) refuseChanged();
        this.delete(slot, true);
        current = null;
        expected = this.changes();
      },
    };
  }
}

/** A view that allows no change. */
export class ReadOnlyTable<K, V> extends Table<K, V> {
  readonly #table: Table<K, V>;

  constructor(table: Table<K, V>) {
    super();
    this.#table = table;
    this.keys = table.keys;
    this.values = table.values;
  }

  size(): number {
    return this.#table.size();
  }

  changes(): number {
    return this.#table.changes();
  }

  find(key: unknown): Slot<K, V> | null {
    return this.#table.find(key);
  }

  first(): Slot<K, V> | null {
    return this.#table.first();
  }

  after(slot: Slot<K, V>): Slot<K, V> | null {
    return this.#table.after(slot);
  }

  override rearrange(): void {
    this.#table.rearrange();
  }

  findOrAdd(): never {
    return refuseChange();
  }

  delete(): never {
    return refuseChange();
  }

  clear(): void {
    if (this.size() > 0) refuseChange();
  }

  override write(): never {
    return refuseChange();
  }
}
