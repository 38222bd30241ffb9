import { defaultText } from '../java/to-text.js';
import { Container, checkDefined } from '../java/util/container.js';
import type { RemovingIterator } from '../java/util/iterators.js';
import { warnOfExtraArguments } from '../runtime/extra-arguments.js';
import { checkStartsEmpty } from './arguments.js';
import { iterateFrom, type ListNode } from './linked-list.js';

/**
 * Collects items to loop over later. Adding takes constant time, and a loop starts with the newest.
 *
 * ```ts
 * const bag = new Bag<number>();
 * bag.add(1);
 * bag.add(2);
 * for (const n of bag) StdOut.println(n); // 2, then 1
 * ```
 */
export class Bag<T> extends Container<T> {
  #newest: ListNode<T> | null = null;
  #size = 0;

  /** Starts empty. */
  constructor(...none: []) {
    super();
    checkStartsEmpty('Bag', 'add', none);
  }

  /** Adds an item, even if an equal one is there. */
  add(item: T): void {
    if (arguments.length > 1) warnOfExtraArguments(1, 'Bag.add');
    checkDefined(this, 'add', 'item', item);
    this.#newest = { item, next: this.#newest };
    this.#size++;
  }

  /** How many items there are. */
  size(): number {
    return this.#size;
  }

  /** Steps through the items, the newest first. */
  iterator(): RemovingIterator<T> {
    return iterateFrom(this.#newest);
  }

  /** As in Java, only the class and a number. `console.log(bag)` shows the items. */
  override toString(): string {
    return defaultText(this);
  }
}
