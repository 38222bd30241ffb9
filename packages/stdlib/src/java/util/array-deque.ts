import { checkFunction } from '../checks.js';
import { startWith } from './collection.js';
import { methodOf, refuseEmpty } from './container.js';
import { type RemovingIterator, refuseChanged, refuseNext, refuseWithoutNext } from './iterators.js';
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
    startWith(this, start);
  }

  /** How many items there are. */
  size(): number {
    return this.#tail - this.#head;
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
    return this.peekFirst() ?? refuseEmpty(this, 'getFirst');
  }

  getLast(): T {
    return this.peekLast() ?? refuseEmpty(this, 'getLast');
  }

  pollFirst(): T | null {
    const item = this.peekFirst();
    if (item !== null) this.#put(this.#head++, null);
    return item;
  }

  pollLast(): T | null {
    const item = this.peekLast();
    if (item !== null) this.#put(--this.#tail, null);
    return item;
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
    return this.pollFirst() ?? refuseEmpty(this, 'pop');
  }

  override removeIf(test: (item: T) => boolean): boolean {
    checkFunction(methodOf(this, 'removeIf'), 'test', test);
    const kept = this.toArray().filter((item) => !test(item));
    if (kept.length === this.size()) return false;
    while (this.pollLast() !== null);
    this.addAll(kept);
    return true;
  }

  /** Steps through the items from front to back. */
  iterator(): RemovingIterator<T> {
    return this.#steps(this.#head, 1);
  }

  descendingIterator(): RemovingIterator<T> {
    return this.#steps(this.#tail - 1, -1);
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
        if (step > 0) this.pollFirst();
        else this.pollLast();
      },
    };
  }
}
