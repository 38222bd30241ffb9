import { Container, checkDefined, refuseEmpty } from '../java/util/container.js';
import type { RemovingIterator } from '../java/util/iterators.js';
import { warnOfExtraArguments } from '../runtime/extra-arguments.js';
import { checkStartsEmpty } from './arguments.js';
import { iterateFrom, joinWithSpaces, type ListNode } from './linked-list.js';

/**
 * A pile of items: the last one in is the first one out. Each call takes constant time, and a loop starts at the top.
 *
 * ```ts
 * const stack = new Stack<string>();
 * stack.push('a');
 * stack.push('b');
 * StdOut.println(stack.pop()); // b
 * ```
 */
export class Stack<T> extends Container<T> {
  #top: ListNode<T> | null = null;
  #size = 0;

  /** Starts empty. */
  constructor(...none: []) {
    super();
    checkStartsEmpty('Stack', 'push', none);
  }

  /** Puts an item on top. */
  push(item: T): void {
    if (arguments.length > 1) warnOfExtraArguments(1, 'Stack.push');
    checkDefined(this, 'push', 'item', item);
    this.#top = { item, next: this.#top };
    this.#size++;
  }

  /**
   * Removes and returns the top item.
   * @throws NoSuchElementException if the stack is empty
   */
  pop(): T {
    if (arguments.length > 0) warnOfExtraArguments(0, 'Stack.pop');
    const { item, next } = this.#top ?? refuseEmpty(this, 'pop', 'Stack underflow');
    this.#top = next;
    this.#size--;
    return item;
  }

  /**
   * The top item, which stays.
   * @throws NoSuchElementException if the stack is empty
   */
  peek(): T {
    if (arguments.length > 0) warnOfExtraArguments(0, 'Stack.peek');
    return (this.#top ?? refuseEmpty(this, 'peek', 'Stack underflow')).item;
  }

  /** How many items there are. */
  size(): number {
    return this.#size;
  }

  /** Steps through the items from the top down. */
  iterator(): RemovingIterator<T> {
    return iterateFrom(this.#top);
  }

  /** The items from the top down, each followed by a space. */
  override toString(): string {
    return joinWithSpaces(this);
  }
}
