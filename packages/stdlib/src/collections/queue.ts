import { Container, checkDefined, refuseEmpty } from '../java/util/container.js';
import type { RemovingIterator } from '../java/util/iterators.js';
import { warnOfExtraArguments } from '../runtime/extra-arguments.js';
import { checkStartsEmpty } from './arguments.js';
import { iterateFrom, joinWithSpaces, type ListNode } from './linked-list.js';

/**
 * A line of items: the first one in is the first one out. Each call takes constant time, and a loop starts at the front.
 *
 * ```ts
 * const queue = new Queue<string>();
 * queue.enqueue('a');
 * queue.enqueue('b');
 * StdOut.println(queue.dequeue()); // a
 * ```
 */
export class Queue<T> extends Container<T> {
  #front: ListNode<T> | null = null;
  #back: ListNode<T> | null = null;
  #size = 0;

  /** Starts empty. */
  constructor(...none: []) {
    super();
    checkStartsEmpty('Queue', 'enqueue', none);
  }

  /** Adds an item at the back. */
  enqueue(item: T): void {
    if (arguments.length > 1) warnOfExtraArguments(1, 'Queue.enqueue');
    checkDefined(this, 'enqueue', 'item', item);
    const link = { item, next: null };
    if (this.#back) this.#back.next = link;
    else this.#front = link;
    this.#back = link;
    this.#size++;
  }

  /**
   * Removes and returns the front item.
   * @throws NoSuchElementException if the queue is empty
   */
  dequeue(): T {
    if (arguments.length > 0) warnOfExtraArguments(0, 'Queue.dequeue');
    const { item, next } = this.#front ?? refuseEmpty(this, 'dequeue', 'Queue underflow');
    this.#front = next;
    if (!next) this.#back = null;
    this.#size--;
    return item;
  }

  /**
   * The front item, which stays.
   * @throws NoSuchElementException if the queue is empty
   */
  peek(): T {
    if (arguments.length > 0) warnOfExtraArguments(0, 'Queue.peek');
    return (this.#front ?? refuseEmpty(this, 'peek', 'Queue underflow')).item;
  }

  /** How many items there are. */
  size(): number {
    return this.#size;
  }

  /** Steps through the items from front to back. */
  iterator(): RemovingIterator<T> {
    return iterateFrom(this.#front);
  }

  /** The items from front to back, each followed by a space. */
  override toString(): string {
    return joinWithSpaces(this);
  }
}
