// The default methods of Java's Iterable and Iterator, which a class of the program may or may not override.
import { UnsupportedOperationException } from '../java/exceptions.js';
import { notNull } from '../java/runtime-checks.js';
import type { JavaIterator } from '../java/util/iterators.js';

/** Java's `items.forEach(action)`: the object's own `forEach` if it has one, and otherwise a loop. */
export function forEach<T>(items: Iterable<T> | null, action: (item: T) => void): void {
  const all: Iterable<T> & { forEach?(action: (item: T) => void): void } = notNull(items);
  if (all.forEach && !Array.isArray(all)) {
    all.forEach(action);
    return;
  }
  notNull(action);
  for (const item of all) action(item);
}

/**
 * Java's `iterator.remove()`.
 * @throws UnsupportedOperationException if the iterator has no `remove`
 */
export function removeFrom(iterator: JavaIterator<unknown> | null): void {
  const steps = notNull(iterator);
  if (!steps.remove) throw new UnsupportedOperationException('remove');
  steps.remove();
}

/** Java's `iterator.forEachRemaining(action)`: calls a function with each item that is left. */
export function forEachRemaining<T>(iterator: JavaIterator<T> | null, action: (item: T) => void): void {
  const steps = notNull(iterator);
  notNull(action);
  while (steps.hasNext()) action(steps.next());
}
