import { describe, reject } from '../java/checks.js';
import { NoSuchElementException } from '../java/exceptions.js';
import type { SortedTable } from '../java/storage/sorted-table.js';
import { Container, checkDefined, methodOf, refuseEmpty } from '../java/util/container.js';
import type { RemovingIterator } from '../java/util/iterators.js';

/**
 * What {@link ST} and {@link SET} share: keys in natural order, each call in logarithmic time. A key is a number, a
 * bigint, a string or an object with `compareTo`. A null key throws `IllegalArgumentException`.
 */
export abstract class SortedKeys<K> extends Container<K> {
  readonly #table: SortedTable<K, unknown>;

  /** @internal */
  constructor(table: SortedTable<K, unknown>) {
    super(table.keys);
    this.#table = table;
  }

  /** How many keys there are. */
  size(): number {
    return this.#table.size();
  }

  /** Whether a key is there. */
  contains(key: K): boolean {
    return this.#table.find(checkedKey(this, 'contains', key)) !== null;
  }

  /** Removes a key, if it is there. */
  delete(key: K): void {
    this.#table.take(this.#table.find(checkedKey(this, 'delete', key)));
  }

  /** The same as `delete`. */
  remove(key: K): void {
    this.delete(checkedKey(this, 'remove', key));
  }

  /**
   * The least key.
   * @throws NoSuchElementException if there are no keys
   */
  min(): K {
    return (this.#table.first() ?? refuseEmpty(this, 'min')).key;
  }

  /**
   * The greatest key.
   * @throws NoSuchElementException if there are no keys
   */
  max(): K {
    return (this.#table.last() ?? refuseEmpty(this, 'max')).key;
  }

  /**
   * The least key that is at least this one.
   * @throws NoSuchElementException if there is none
   */
  ceiling(key: K): K {
    return this.#nearest('ceiling', key, 'after');
  }

  /**
   * The greatest key that is at most this one.
   * @throws NoSuchElementException if there is none
   */
  floor(key: K): K {
    return this.#nearest('floor', key, 'before');
  }

  /** Steps through the keys in ascending order. Adding or deleting one meanwhile throws `ConcurrentModificationException`. */
  iterator(): RemovingIterator<K> {
    return this.#table.iterator((slot) => slot.key);
  }

  #nearest(name: string, key: K, direction: 'after' | 'before'): K {
    const slot = this.#table.nearest(checkedKey(this, name, key), direction, true);
    if (slot) return slot.key;
    throw new NoSuchElementException(
      `${methodOf(this, name)}: no key is at or ${direction} ${describe(key)}.`,
    );
  }
}

/** Refuses null and undefined. */
export function checkedKey<K>(owner: object, name: string, key: K): K {
  checkDefined(owner, name, 'key', key);
  return (
    key ?? reject(methodOf(owner, name), 'key', key, 'be a number, a string or an object with compareTo')
  );
}
