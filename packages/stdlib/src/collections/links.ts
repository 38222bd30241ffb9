// The chain under Stack, Queue and Bag. A loop follows the links as it finds them, so a change meanwhile never throws.

import { textAs } from '../java/to-text.js';
import { type Container, KIND } from '../java/util/container.js';
import { type RemovingIterator, readOnlyIterator } from '../java/util/iterators.js';

/** An item, and the rest of the chain. */
export interface Link<T> {
  readonly item: T;
  next: Link<T> | null;
}

/** Steps along a chain. */
export function follow<T>(first: Link<T> | null): RemovingIterator<T> {
  let link = first;
  return readOnlyIterator(
    () => link !== null,
    () => {
      const { item, next } = link as Link<T>;
      link = next;
      return item;
    },
  );
}

/** The items, each followed by a space. */
export function spaced(items: Container<unknown>): string {
  return Array.from(items, (item) => `${textAs('toString', item, items[KIND])} `).join('');
}
