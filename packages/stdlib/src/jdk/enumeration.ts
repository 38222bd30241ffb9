import { notNull } from '../java/runtime-checks.js';
import { refuseNext } from '../java/util/iterators.js';
import type { List } from '../java/util/list.js';

/** Java's older kind of iterator. Unlike the newer, it does not notice changes to its collection. */
export interface Enumeration<T> {
  /** Whether an item is left. */
  hasMoreElements(): boolean;
  /** The next item. It throws `NoSuchElementException` if there is none. */
  nextElement(): T;
}

/** Java's `vector.elements()`. */
export function elementsOf<T>(list: List<T>): Enumeration<T> {
  notNull(list);
  let next = 0;
  return {
    hasMoreElements: () => next < list.size(),
    nextElement: () => (next < list.size() ? list.get(next++) : refuseNext()),
  };
}
