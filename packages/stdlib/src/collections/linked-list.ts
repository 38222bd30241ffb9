// The chain under Stack, Queue and Bag. A loop follows the links as it finds them, so a change meanwhile never throws.

import { textAs } from '../java/to-text.js';
import { type Container, KIND } from '../java/util/container.js';
import { type RemovingIterator, readOnlyIterator } from '../java/util/iterators.js';

/** An item, and the rest of the chain. */
export interface ListNode<T> {
  readonly item: T;
  next: ListNode<T> | null;
}

/** Steps along a chain. */
export function iterateFrom<T>(first: ListNode<T> | null): RemovingIterator<T> {
  let link = first;
  return readOnlyIterator(
    () => link !== null,
    () => {
      const { item, next } = link as ListNode<T>;
      link = next;
      return item;
    },
  );
}

/** The items, each followed by a space. */
export function joinWithSpaces(items: Container<unknown>): string {
  return Array.from(items, (item) => `${textAs('toString', item, items[KIND])} `).join('');
}
