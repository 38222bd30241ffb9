import { LinkedSequence } from '../storage/sequences.js';
import { startingItems } from './collection.js';
import type { RemovingIterator } from './iterators.js';
import { AT_END, INSERT, List, TAKE_END } from './list.js';
import type { Deque } from './queues.js';

/**
 * A list of links, as `java.util.LinkedList`, which is also a queue. Working at either end takes constant time.
 *
 * ```ts
 * const line = new LinkedList(['Ada', 'Alan']);
 * StdOut.println(line.poll()); // Ada
 * ```
 */
export class LinkedList<T> extends List<T> implements Deque<T> {
  /** Starts empty, or with a copy of some items. */
  constructor(items?: Iterable<T>) {
    super(new LinkedSequence());
    if (items !== undefined) this.addAll(startingItems(this, items));
  }

  /** Removes and returns the first item. An empty list throws `NoSuchElementException`. */
  override remove(): T;
  /** Removes the item at an index, and returns it. To remove a number by its value, use `removeElement`. */
  override remove(index: number): T;
  /** Removes the first equal item, and says whether there was one. */
  override remove(item: unknown): boolean;
  override remove(...target: unknown[]): T | boolean {
    return target.length === 0 ? this.removeFirst() : super.remove(target[0]);
  }

  /** Inserts some items at an index, and says whether there were any. */
  override addAll(index: number, items: Iterable<T>): boolean;
  /** Adds some items at the end, and says whether there were any. */
  override addAll(items: Iterable<T>): boolean;
  override addAll(...given: [Iterable<T>] | [number, Iterable<T>]): boolean {
    return given.length === 2 ? super.addAll(...given) : this.addAll(this.size(), given[0]);
  }

  override addFirst(item: T): void {
    this[INSERT](0, item);
  }

  override addLast(item: T): void {
    this[INSERT](this.size(), item);
  }

  offer(item: T): boolean {
    return this.add(item);
  }

  offerFirst(item: T): boolean {
    this.addFirst(item);
    return true;
  }

  offerLast(item: T): boolean {
    this.addLast(item);
    return true;
  }

  push(item: T): void {
    this.addFirst(item);
  }

  element(): T {
    return this.getFirst();
  }

  peek(): T | null {
    return this.#endOrNull(AT_END, 0);
  }

  peekFirst(): T | null {
    return this.#endOrNull(AT_END, 0);
  }

  peekLast(): T | null {
    return this.#endOrNull(AT_END, this.size() - 1);
  }

  poll(): T | null {
    return this.#endOrNull(TAKE_END, 0);
  }

  pollFirst(): T | null {
    return this.#endOrNull(TAKE_END, 0);
  }

  pollLast(): T | null {
    return this.#endOrNull(TAKE_END, this.size() - 1);
  }

  pop(): T {
    return this.removeFirst();
  }

  descendingIterator(): RemovingIterator<T> {
    const steps = this.listIterator(this.size());
    return { hasNext: () => steps.hasPrevious(), next: () => steps.previous(), remove: () => steps.remove() };
  }

  /** A new list of the same items. */
  clone(): LinkedList<T> {
    return new LinkedList(this);
  }

  #endOrNull(use: typeof AT_END | typeof TAKE_END, index: number): T | null {
    return this.size() === 0 ? null : this[use]('poll', index);
  }
}
