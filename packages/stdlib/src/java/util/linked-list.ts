import { LinkedSequence } from '../storage/sequences.js';
import { startWith } from './collection.js';
import type { RemovingIterator } from './iterators.js';
import { List } from './list.js';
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
    startWith(this, items);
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

  offer(item: T): boolean {
    return this.add(item);
  }

  offerFirst(item: T): boolean {
    this.add(0, item);
    return true;
  }

  offerLast(item: T): boolean {
    return this.add(item);
  }

  push(item: T): void {
    this.add(0, item);
  }

  element(): T {
    return this.getFirst();
  }

  peek(): T | null {
    return this.isEmpty() ? null : this.get(0);
  }

  peekFirst(): T | null {
    return this.peek();
  }

  peekLast(): T | null {
    return this.isEmpty() ? null : this.getLast();
  }

  poll(): T | null {
    return this.isEmpty() ? null : this.removeFirst();
  }

  pollFirst(): T | null {
    return this.poll();
  }

  pollLast(): T | null {
    return this.isEmpty() ? null : this.removeLast();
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
}
