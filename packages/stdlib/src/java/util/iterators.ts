// Java's iterators, and the bridges between them and for…of.
import { reject } from '../checks.js';
import {
  ConcurrentModificationException,
  IllegalStateException,
  NoSuchElementException,
  UnsupportedOperationException,
} from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';
import { rejectObject } from '../null-checks.js';

/** IteratorAdapter through a collection, as `java.util.Iterator` does. A `for…of` loop is usually simpler. */
export interface JavaIterator<T> {
  /** Whether an item is left. */
  hasNext(): boolean;
  /** The next item. It throws `NoSuchElementException` if there is none. */
  next(): T;
  /** Removes the item that `next` last gave, if the collection allows it. */
  remove?(): void;
}

/** An iterator of one of the library's collections. */
export interface RemovingIterator<T> extends JavaIterator<T> {
  /** Removes the item that `next` last gave: the one safe way to remove during a loop. */
  remove(): void;
}

/**
 * Makes a Java iterator work in `for…of`.
 *
 * ```ts
 * class Countdown implements Iterable<number> {
 *   [Symbol.iterator](): Iterator<number> {
 *     let n = 3;
 *     return iterate({ hasNext: () => n > 0, next: () => n-- });
 *   }
 * }
 * ```
 */
export function iterate<T>(iterator: JavaIterator<T>): IterableIterator<T> {
  if (typeof iterator?.hasNext !== 'function')
    reject('iterate', 'iterator', iterator, 'have hasNext() and next()');
  return new IteratorAdapter(iterator);
}

class IteratorAdapter<T> implements IterableIterator<T> {
  readonly #iterator: JavaIterator<T>;

  constructor(iterator: JavaIterator<T>) {
    this.#iterator = iterator;
  }

  next(): IteratorResult<T> {
    const done = !this.#iterator.hasNext();
    return { done, value: done ? undefined : this.#iterator.next() } as IteratorResult<T>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/** Java's `items.iterator()`, for anything that `for…of` takes. */
export function iteratorOf<T>(items: Iterable<T>): RemovingIterator<T> {
  const own = (items as { iterator?(): RemovingIterator<T> } | null)?.iterator;
  if (typeof own === 'function') return own.call(items);
  checkIterable('iteratorOf', items);
  const steps = items[Symbol.iterator]();
  let ahead: IteratorResult<T> | undefined;
  function hasNext(): boolean {
    ahead ??= steps.next();
    return !ahead.done;
  }
  return readOnlyIterator(hasNext, () => {
    const value = ahead?.value;
    ahead = undefined;
    return value;
  });
}

/** An iterator that cannot remove. `take` is called only when an item is left. */
export function readOnlyIterator<T>(hasNext: () => boolean, take: () => T): RemovingIterator<T> {
  return { hasNext, next: () => (hasNext() ? take() : refuseNext()), remove: refuseRemove };
}

/** Refuses anything that `for…of` would. */
export function checkIterable(method: string, items: unknown): asserts items is Iterable<unknown> {
  if (typeof (items as Iterable<unknown> | null)?.[Symbol.iterator] !== 'function')
    rejectObject(method, 'items', items, 'be a collection or an array');
}

/** Throws for a step past the end. */
export function refuseNext(): never {
  throw withJavaMessage(
    new NoSuchElementException('Iterator.next: no item is left. Check hasNext() first.'),
    null,
  );
}

function refuseRemove(): never {
  throw new UnsupportedOperationException('Iterator.remove: this iterator cannot remove items.');
}

/** Throws for an iterator's `remove` or `set` with no current item. */
export function refuseWithoutNext(name: string): never {
  throw withJavaMessage(
    new IllegalStateException(`Iterator.${name}: there is no current item. Call next() first.`),
    null,
  );
}

/** Throws for a collection that has changed under a loop or a view. */
export function refuseChanged(): never {
  const error = new ConcurrentModificationException(
    "Items were added to a collection or removed from it during a loop over it. Loop over a copy, as in [...items], or use removeIf or the iterator's remove().",
  );
  throw withJavaMessage(error, null);
}
