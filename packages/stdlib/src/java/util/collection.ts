import { checkFunction, checkInt } from '../checks.js';
import { matches } from '../equality.js';
import { refuseChange } from '../storage/read-only.js';
import { textAs } from '../to-text.js';
import { Container, KIND, kindOf, methodOf } from './container.js';
import { checkIterable } from './iterators.js';

/**
 * What Java's lists, sets and queues share, as `java.util.Collection`. Items are matched by their `equals` method, if
 * they have one. Wherever another collection is wanted, an array will do.
 */
export abstract class Collection<T> extends Container<T> {
  /** Adds an item, and says whether the collection changed. */
  add(_item: T): boolean {
    return refuseChange('Nothing can be added to this view');
  }

  /** Adds each of some items, and says whether the collection changed. */
  addAll(items: Iterable<T>): boolean {
    checkIterable(methodOf(this, 'addAll'), items);
    let changed = false;
    for (const item of [...items]) changed = this.add(item) || changed;
    return changed;
  }

  /** Whether an equal item is there. */
  contains(item: unknown): boolean {
    for (const each of this) if (matches(item, each, this[KIND])) return true;
    return false;
  }

  /** Whether every one of some items is there. */
  containsAll(items: Iterable<unknown>): boolean {
    checkIterable(methodOf(this, 'containsAll'), items);
    return [...items].every((item) => this.contains(item));
  }

  /** Removes the first equal item, and says whether there was one. */
  remove(item: unknown): boolean {
    return this.removeElement(item);
  }

  /** Removes the first equal item, and says whether there was one. Even in a list, a number is not an index here. */
  removeElement(item: unknown): boolean {
    for (const iterator = this.iterator(); iterator.hasNext(); ) {
      if (!matches(item, iterator.next(), this[KIND])) continue;
      iterator.remove();
      return true;
    }
    return false;
  }

  /** Removes the items that pass a test, and says whether there were any. */
  removeIf(test: (item: T) => boolean): boolean {
    checkFunction(methodOf(this, 'removeIf'), 'test', test);
    const before = this.size();
    for (const iterator = this.iterator(); iterator.hasNext(); ) if (test(iterator.next())) iterator.remove();
    return this.size() < before;
  }

  /** Removes the items that are also in another collection, and says whether there were any. */
  removeAll(items: Iterable<unknown>): boolean {
    return this.removeIf(membership(methodOf(this, 'removeAll'), items));
  }

  /** Keeps only the items that are also in another collection, and says whether any were removed. */
  retainAll(items: Iterable<unknown>): boolean {
    const isMember = membership(methodOf(this, 'retainAll'), items);
    return this.removeIf((item) => !isMember(item));
  }

  /** Removes every item. */
  clear(): void {
    this.removeIf(() => true);
  }

  /** The items in a new array, or in the one given if they fit. */
  toArray(array?: T[]): T[] {
    const items = [...this];
    if (!Array.isArray(array) || array.length < items.length) return items;
    if (array.length > items.length) items.push(null as T);
    return Object.assign(array, items);
  }

  /** The items as Java prints them: `[a, b]`. */
  override toString(): string {
    const text = (item: unknown) =>
      item === this ? '(this Collection)' : textAs('toString', item, this[KIND]);
    return `[${Array.from(this, text).join(', ')}]`;
  }
}

/** A test for being one of some items. */
export function membership(method: string, items: Iterable<unknown>): (item: unknown) => boolean {
  if (items instanceof Collection) return (item) => items.contains(item);
  checkIterable(method, items);
  const all = [...items];
  return (item) => all.some((each) => matches(item, each, null));
}

/** Gives a new collection what its constructor was given: items to copy, or a capacity, which is only checked. */
export function startWith<T>(collection: Collection<T>, start: Iterable<T> | number | undefined): void {
  if (start === undefined) return;
  const method = `new ${collection.constructor.name}`;
  if (typeof start === 'number') checkInt(method, 'capacity', start, 0);
  else {
    checkIterable(method, start);
    collection.holding(kindOf(start)).addAll(start);
  }
}
