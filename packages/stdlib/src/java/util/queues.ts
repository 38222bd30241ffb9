import { NullPointerException } from '../exceptions.js';
import { Collection } from './collection.js';
import { checkDefined, methodOf, refuseEmpty } from './container.js';
import type { RemovingIterator } from './iterators.js';

/** `java.util.Queue`: items that leave from the head. The course's own queue is {@link Queue}. */
export interface JavaQueue<T> extends Collection<T> {
  /** Adds an item, and returns true. */
  offer(item: T): boolean;
  /** Removes and returns the head, or null if there is none. */
  poll(): T | null;
  /** The head, or null if there is none. */
  peek(): T | null;
  /** The head. An empty queue throws `NoSuchElementException`. */
  element(): T;
  /** Removes and returns the head. An empty queue throws `NoSuchElementException`. */
  remove(): T;
  /** Removes the first equal item, and says whether there was one. */
  remove(item: unknown): boolean;
}

/** `java.util.Deque`: a queue with two ends, which is also a stack with its top at the front. */
export interface Deque<T> extends JavaQueue<T> {
  /** Adds an item at the front. */
  addFirst(item: T): void;
  /** Adds an item at the back. */
  addLast(item: T): void;
  /** Adds an item at the front, and returns true. */
  offerFirst(item: T): boolean;
  /** Adds an item at the back, and returns true. */
  offerLast(item: T): boolean;
  /** The front item. An empty deque throws `NoSuchElementException`. */
  getFirst(): T;
  /** The back item. An empty deque throws `NoSuchElementException`. */
  getLast(): T;
  /** The front item, or null. */
  peekFirst(): T | null;
  /** The back item, or null. */
  peekLast(): T | null;
  /** Removes and returns the front item. An empty deque throws `NoSuchElementException`. */
  removeFirst(): T;
  /** Removes and returns the back item. An empty deque throws `NoSuchElementException`. */
  removeLast(): T;
  /** Removes and returns the front item, or null. */
  pollFirst(): T | null;
  /** Removes and returns the back item, or null. */
  pollLast(): T | null;
  /** The same as `addFirst`. */
  push(item: T): void;
  /** The same as `removeFirst`. */
  pop(): T;
  /** Steps through the items from back to front. */
  descendingIterator(): RemovingIterator<T>;
}

/** A queue that cannot hold null, since null is its answer for "empty". */
export abstract class AbstractQueue<T> extends Collection<T> implements JavaQueue<T> {
  abstract offer(item: T): boolean;
  abstract poll(): T | null;
  abstract peek(): T | null;

  override add(item: T): boolean {
    return this.offer(item);
  }

  element(): T {
    return this.peek() ?? refuseEmpty(this, 'element');
  }

  override remove(): T;
  override remove(item: unknown): boolean;
  override remove(...item: unknown[]): T | boolean {
    return item.length > 0 ? this.removeElement(item[0]) : (this.poll() ?? refuseEmpty(this, 'remove'));
  }
}

/** Refuses null and undefined. */
export function checkQueueItem(queue: object, item: unknown): void {
  checkDefined(queue, 'add', 'item', item);
  if (item === null) throw new NullPointerException(`${methodOf(queue, 'add')}: item must not be null.`);
}
