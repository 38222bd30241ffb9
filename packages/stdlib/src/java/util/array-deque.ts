import { REMOVE_WHERE, startingItems } from './collection.js';
import { methodOf, refuseEmpty } from './container.js';
import {
  checkIterable,
  type RemovingIterator,
  refuseChanged,
  refuseNext,
  refuseWithoutNext,
} from './iterators.js';
import { AbstractQueue, checkQueueItem, type Deque } from './queues.js';

/**
 * A queue with two ends, as `java.util.ArrayDeque`. Working at either end takes constant time. It cannot hold null.
 *
 * ```ts
 * const recent = new ArrayDeque<number>([2, 3]);
 * recent.addFirst(1);
 * StdOut.println(recent.pollLast()); // 3
 * ```
 */
export class ArrayDeque<T> extends AbstractQueue<T> implements Deque<T> {
  // The items are at the positions from #head up to #tail, wrapped round a ring whose length is a power of two.
  #ring: Array<T | null> = [null, null, null, null];
  #head = 0;
  #tail = 0;

  /** Starts empty, or with a copy of some items. A number is Java's capacity, which is not needed. */
  constructor(start?: Iterable<T> | number) {
    super();
    // Java takes any capacity here, even a negative one.
    if (typeof start !== 'number') for (const item of startingItems(this, start)) this.addLast(item);
  }

  /** How many items there are. */
  size(): number {
    return this.#tail - this.#head;
  }

  override add(item: T): boolean {
    this.addLast(item);
    return true;
  }

  override addAll(items: Iterable<T>): boolean {
    checkIterable(methodOf(this, 'addAll'), items);
    const before = this.size();
    for (const item of [...items]) this.addLast(item);
    return this.size() > before;
  }

  addFirst(item: T): void {
    this.#makeRoom(item);
    this.#put(--this.#head, item);
  }

  addLast(item: T): void {
    this.#makeRoom(item);
    this.#put(this.#tail++, item);
  }

  offerFirst(item: T): boolean {
    this.addFirst(item);
    return true;
  }

  offerLast(item: T): boolean {
    this.addLast(item);
    return true;
  }

  offer(item: T): boolean {
    return this.offerLast(item);
  }

  push(item: T): void {
    this.addFirst(item);
  }

  peekFirst(): T | null {
    return this.#at(this.#head);
  }

  peekLast(): T | null {
    return this.#at(this.#tail - 1);
  }

  peek(): T | null {
    return this.peekFirst();
  }

  getFirst(): T {
    return this.#at(this.#head) ?? refuseEmpty(this, 'getFirst');
  }

  getLast(): T {
    return this.#at(this.#tail - 1) ?? refuseEmpty(this, 'getLast');
  }

  pollFirst(): T | null {
    return this.#takeFirst();
  }

  pollLast(): T | null {
    return this.#takeLast();
  }

  poll(): T | null {
    return this.pollFirst();
  }

  removeFirst(): T {
    return this.pollFirst() ?? refuseEmpty(this, 'removeFirst');
  }

  removeLast(): T {
    return this.pollLast() ?? refuseEmpty(this, 'removeLast');
  }

  pop(): T {
    return this.removeFirst();
  }

  override element(): T {
    return this.getFirst();
  }

  override remove(): T;
  override remove(item: unknown): boolean;
  override remove(...item: unknown[]): T | boolean {
    return item.length > 0 ? this.removeElement(item[0]) : this.removeFirst();
  }

  /** @internal */
  override [REMOVE_WHERE](test: (item: T) => boolean): boolean {
    const kept = this.toArray().filter((item) => !test(item));
    if (kept.length === this.size()) return false;
    while (this.#takeLast() !== null);
    for (const item of kept) this.#put(this.#tail++, item);
    return true;
  }

  /** Steps through the items from front to back. */
  iterator(): RemovingIterator<T> {
    return this.#steps(this.#head, 1);
  }

  descendingIterator(): RemovingIterator<T> {
    return this.#steps(this.#tail - 1, -1);
  }

  #takeFirst(): T | null {
    const item = this.#at(this.#head);
    if (item !== null) this.#put(this.#head++, null);
    return item;
  }

  #takeLast(): T | null {
    const item = this.#at(this.#tail - 1);
    if (item !== null) this.#put(--this.#tail, null);
    return item;
  }

  #at(position: number): T | null {
    return position >= this.#head && position < this.#tail
      ? this.#ring[position & (this.#ring.length - 1)]
      : null;
  }

  #put(position: number, item: T | null): void {
    this.#ring[position & (this.#ring.length - 1)] = item;
  }

  #makeRoom(item: T): void {
    checkQueueItem(this, item);
    if (this.size() < this.#ring.length) return;
    const old = this.#ring;
    this.#ring = new Array(2 * old.length).fill(null);
    for (let i = this.#head; i < this.#tail; i++) this.#put(i, old[i & (old.length - 1)]);
  }

  /** As in Java, a loop does not see items added meanwhile, and throws if one that it expects has gone. */
  #steps(start: number, step: 1 | -1): RemovingIterator<T> {
    let [position, left, canRemove] = [start - step, this.size(), false];
    return {
      hasNext: () => left > 0,
      next: () => {
        if (left === 0) refuseNext();
        [position, left, canRemove] = [position + step, left - 1, true];
        return this.#at(position) ?? refuseChanged();
      },
      remove: () => {
        if (!canRemove) refuseWithoutNext('remove');
        canRemove = false;
        // The items already seen close the gap, so those still to come keep their positions.
        for (let i = position; this.#at(i - step) !== null; i -= step) this.#put(i, this.#at(i - step));
        if (step > 0) this.#takeFirst();
        else this.#takeLast();
      },
    };
  }
}
