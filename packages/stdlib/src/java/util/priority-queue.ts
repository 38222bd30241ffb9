import { compareAs } from '../equality.js';
import { Heap } from '../storage/heap.js';
import { checkCapacity, REMOVE_WHERE } from './collection.js';
import { Comparator, type ComparatorLike, isComparator, type Ordering, toFunction } from './comparator.js';
import { KIND, kindOf } from './container.js';
import {
  checkIterable,
  type RemovingIterator,
  refuseChanged,
  refuseNext,
  refuseWithoutNext,
} from './iterators.js';
import { AbstractQueue, checkQueueItem } from './queues.js';
import { TreeSet } from './tree-set.js';

/**
 * A queue whose head is its least item, as `java.util.PriorityQueue`. Adding and polling take logarithmic time.
 * As in Java, a loop over it and its text are in no useful order. It cannot hold null.
 *
 * ```ts
 * const tasks = new PriorityQueue<number>([5, 1, 3]);
 * StdOut.println(tasks.poll()); // 1
 * ```
 */
export class PriorityQueue<T> extends AbstractQueue<T> {
  readonly #comparator: ComparatorLike<T> | null;
  #heap: Heap<T>;
  #changes = 0;

  /** Starts empty, in natural order or a comparator's. */
  constructor(comparator?: ComparatorLike<T> | null);
  /** Starts with a copy of some items. A number is Java's capacity, which is not needed. */
  constructor(start: Iterable<T> | number, comparator?: ComparatorLike<T> | null);
  constructor(first?: ComparatorLike<T> | Iterable<T> | number | null, second?: ComparatorLike<T> | null) {
    super();
    const [start, given] = isComparator<T>(first) ? [null, first] : [first ?? null, second];
    const inherited = start instanceof PriorityQueue || start instanceof TreeSet ? start.comparator() : null;
    this.#comparator = given ?? inherited;
    this.#heap = new Heap<T>(
      this.#comparator
        ? toFunction('PriorityQueue', this.#comparator)
        : (a, b) => compareAs(a, b, this[KIND]),
    );
    if (typeof start === 'number') checkCapacity('new PriorityQueue', start, 1, null);
    else if (start !== null) {
      checkIterable('new PriorityQueue', start);
      for (const item of start) {
        checkQueueItem(this, item);
        this.#heap.items.push(item);
      }
      this.holding(kindOf(start));
      this.#heap.build();
    }
  }

  /** How many items there are. */
  size(): number {
    return this.#heap.items.length;
  }

  /** Adds an item, and returns true. */
  offer(item: T): boolean {
    checkQueueItem(this, item);
    this.#heap.add(item);
    this.#changes++;
    return true;
  }

  /** The least item, or null if there is none. */
  peek(): T | null {
    return this.size() === 0 ? null : this.#heap.items[0];
  }

  /** Removes and returns the least item, or null if there is none. */
  poll(): T | null {
    if (this.size() === 0) return null;
    this.#changes++;
    return this.#heap.take();
  }

  /** @internal */
  override [REMOVE_WHERE](test: (item: T) => boolean): boolean {
    const kept = this.toArray().filter((item) => !test(item));
    if (kept.length === this.size()) return false;
    this.#heap = new Heap(this.#heap.order, kept).build();
    this.#changes++;
    return true;
  }

  /** The queue's comparator, or null for the natural order. */
  comparator(): Ordering<T> | null {
    return this.#comparator && Comparator.of(this.#comparator);
  }

  /** Steps through the items in the order in which they are stored. */
  iterator(): RemovingIterator<T> {
    const { items } = this.#heap;
    // A removal can lift the last item to a place that the loop has passed. Such items come at the end.
    const lifted: T[] = [];
    let [position, current, expected, isInTurn] = [0, -1, this.#changes, true];
    return {
      hasNext: () => position < this.size() || lifted.length > 0,
      next: () => {
        if (this.#changes !== expected) refuseChanged();
        isInTurn = position < items.length;
        current = isInTurn ? position++ : items.indexOf(lifted.shift() ?? refuseNext());
        return items[current];
      },
      remove: () => {
        if (this.#changes !== expected) refuseChanged();
        if (current < 0) refuseWithoutNext('remove');
        const restsAt = this.#heap.removeAt(current);
        if (isInTurn && restsAt < current) lifted.push(items[restsAt]);
        else if (isInTurn) position--;
        [current, expected] = [-1, ++this.#changes];
      },
    };
  }
}
