import { checkInt } from '../checks.js';
import { matches } from '../equality.js';
import { inJavasWords } from '../java-message.js';
import { requireFunction, requireValue } from '../null-checks.js';
import { refuseChange } from '../storage/read-only.js';
import { textAs } from '../to-text.js';
import { Container, KIND, kindOf, methodOf } from './container.js';
import { checkIterable } from './iterators.js';

// A subclass may override a public method, so each calls the others only where Java's does. The rest goes by these keys.
/** The key of the method that removes the items that pass a test. */
export const REMOVE_WHERE: unique symbol = Symbol('removeWhere');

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
    requireFunction(methodOf(this, 'removeIf'), 'test', test);
    return this[REMOVE_WHERE](test);
  }

  /** Removes the items that are also in another collection, and says whether there were any. */
  removeAll(items: Iterable<unknown>): boolean {
    return this[REMOVE_WHERE](membership(methodOf(this, 'removeAll'), items));
  }

  /** Keeps only the items that are also in another collection, and says whether any were removed. */
  retainAll(items: Iterable<unknown>): boolean {
    const isMember = membership(methodOf(this, 'retainAll'), items);
    return this[REMOVE_WHERE]((item) => !isMember(item));
  }

  /** Removes every item. */
  clear(): void {
    this[REMOVE_WHERE](() => true);
  }

  /** The items in a new array, or in the one given if they fit. */
  toArray(array?: T[]): T[] {
    requireValue(methodOf(this, 'toArray'), 'array', array);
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

  /** @internal */
  [REMOVE_WHERE](test: (item: T) => boolean): boolean {
    const before = this.size();
    for (const iterator = this.iterator(); iterator.hasNext(); ) if (test(iterator.next())) iterator.remove();
    return this.size() < before;
  }
}

/** A test for being one of some items. */
export function membership(method: string, items: Iterable<unknown>): (item: unknown) => boolean {
  if (items instanceof Collection) return (item) => items.contains(item);
  checkIterable(method, items);
  const all = [...items];
  return (item) => all.some((each) => matches(item, each, null));
}

/** The items that a new collection's constructor was given to copy. A number is a capacity, which is only checked. */
export function startingItems<T>(collection: Collection<T>, start: Iterable<T> | number | undefined): T[] {
  if (start === undefined) return [];
  const method = `new ${collection.constructor.name}`;
  if (typeof start === 'number') {
    checkCapacity(method, start, 0, `Illegal Capacity: ${start}`);
    return [];
  }
  checkIterable(method, start);
  collection.holding(kindOf(start));
  return [...start];
}

/** Refuses a capacity that Java would. */
export function checkCapacity(
  method: string,
  capacity: number,
  least: number,
  javaText: string | null,
): void {
  inJavasWords(javaText, () => checkInt(method, 'capacity', capacity, least));
}
