// Collections that show an array or another collection.
import type { WritableArray } from '../runtime-checks.js';
import { refuseChange } from '../storage/read-only.js';
import { fixedSize } from '../storage/sequences.js';
import { Collection } from './collection.js';
import { kindOf } from './container.js';
import type { RemovingIterator } from './iterators.js';
import { List, THROWS_AS_ARRAY } from './list.js';
import { JavaSet } from './set.js';

/** A list of fixed size that reads and writes an array. */
export class ArrayBackedList<T> extends List<T> {
  constructor(array: WritableArray<T>) {
    super(fixedSize(array), { kind: kindOf(array) });
  }

  override get [THROWS_AS_ARRAY](): boolean {
    return true;
  }
}

/** Allows no change to a collection. */
export class UnmodifiableCollection<T> extends Collection<T> {
  readonly #items: Collection<T>;

  constructor(items: Collection<T>) {
    super({ kind: kindOf(items) });
    this.#items = items;
  }

  size(): number {
    return this.#items.size();
  }

  iterator(): RemovingIterator<T> {
    return withoutRemove(this.#items.iterator());
  }
}

/** Allows no change to a collection that has no repeats. */
export class UnmodifiableSet<T> extends JavaSet<T> {
  readonly #items: Collection<T>;

  constructor(items: Collection<T>) {
    super({ kind: kindOf(items) });
    this.#items = items;
  }

  override contains(item: unknown): boolean {
    return this.#items.contains(item);
  }

  size(): number {
    return this.#items.size();
  }

  iterator(): RemovingIterator<T> {
    return withoutRemove(this.#items.iterator());
  }
}

function withoutRemove<T>(iterator: RemovingIterator<T>): RemovingIterator<T> {
  return { hasNext: () => iterator.hasNext(), next: () => iterator.next(), remove: () => refuseChange() };
}
