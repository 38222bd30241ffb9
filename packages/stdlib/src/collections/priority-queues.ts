import { checkInt, isArrayLike, reject } from '../java/checks.js';
import { compareAs } from '../java/equality.js';
import { NegativeArraySizeException } from '../java/exceptions.js';
import { Heap } from '../java/storage/heap.js';
import { defaultText } from '../java/to-text.js';
import { type ComparatorLike, isComparator, toFunction } from '../java/util/comparator.js';
import { Container, checkDefined, KIND, kindOf, refuseEmpty } from '../java/util/container.js';
import { type RemovingIterator, readOnlyIterator } from '../java/util/iterators.js';
import { warnOfExtraArguments } from '../runtime/extra-arguments.js';

const HEAP: unique symbol = Symbol('heap');

/**
 * How a priority queue starts: empty, or with a copy of an array of keys, and in natural order or a comparator's.
 * A number is Java's capacity, which is not needed.
 */
export type PQStart<K> =
  | []
  | [comparator: ComparatorLike<K> | null]
  | [keysOrCapacity: ArrayLike<K> | number, comparator?: ComparatorLike<K> | null];

/** What {@link MinPQ} and {@link MaxPQ} share. */
export abstract class PQ<K> extends Container<K> {
  readonly #heap: Heap<K>;

  /** @internal `sign` is 1 to put the least key first, and -1 for the greatest. */
  constructor(type: string, sign: 1 | -1, given: PQStart<K>) {
    super();
    const [start = 0, comparator = null] =
      given[0] === null || isComparator(given[0]) ? [0, given[0]] : given;
    const order = comparator === null ? null : toFunction(type, comparator as ComparatorLike<K>);
    this.holding(kindOf(start));
    const keys = startingKeys<K>(`new ${type}`, start);
    this.#heap = new Heap<K>(
      (a, b) => sign * (order ? order(a, b) : compareAs(a, b, this[KIND])),
      keys,
    ).build();
  }

  /**
   * Adds a key.
   * @throws ClassCastException if it cannot be compared with the others
   */
  insert(key: K): void {
    if (arguments.length > 1) warnOfExtraArguments(1, 'insert', this);
    checkDefined(this, 'insert', 'key', key);
    this.#heap.add(key);
  }

  /** How many keys there are. */
  size(): number {
    return this.#heap.items.length;
  }

  /** Steps through a copy of the keys, in the order in which they would be removed. */
  iterator(): RemovingIterator<K> {
    const copy = new Heap(this.#heap.order, this.#heap.items.slice());
    return readOnlyIterator(
      () => copy.items.length > 0,
      () => copy.take(),
    );
  }

  /** As in Java, only the class and a number. `console.log(pq)` shows the keys. */
  override toString(): string {
    return defaultText(this);
  }

  /** @internal The heap, which must not be empty. */
  [HEAP](name: string): Heap<K> {
    return this.isEmpty() ? refuseEmpty(this, name, 'Priority queue underflow') : this.#heap;
  }
}

/**
 * A priority queue that gives its least key first. Inserting and deleting take logarithmic time.
 *
 * ```ts
 * const pq = new MinPQ<number>();
 * for (const n of [5, 1, 3]) pq.insert(n);
 * StdOut.println(pq.delMin()); // 1
 * ```
 */
export class MinPQ<K> extends PQ<K> {
  /** Starts empty or with an array of keys, in natural order or a comparator's. */
  constructor(...start: PQStart<K>) {
    super('MinPQ', 1, start);
  }

  /**
   * The least key, which stays.
   * @throws NoSuchElementException if the queue is empty
   */
  min(): K {
    return this[HEAP]('min').items[0];
  }

  /**
   * Removes and returns the least key. Equal keys do not leave in the order in which they came.
   * @throws NoSuchElementException if the queue is empty
   */
  delMin(): K {
    return this[HEAP]('delMin').take();
  }
}

/**
 * A priority queue that gives its greatest key first. Inserting and deleting take logarithmic time.
 *
 * ```ts
 * const pq = new MaxPQ<string>((a, b) => a.length - b.length);
 * for (const word of ['fig', 'banana']) pq.insert(word);
 * StdOut.println(pq.delMax()); // banana
 * ```
 */
export class MaxPQ<K> extends PQ<K> {
  /** Starts empty or with an array of keys, in natural order or a comparator's. */
  constructor(...start: PQStart<K>) {
    super('MaxPQ', -1, start);
  }

  /**
   * The greatest key, which stays.
   * @throws NoSuchElementException if the queue is empty
   */
  max(): K {
    return this[HEAP]('max').items[0];
  }

  /**
   * Removes and returns the greatest key. Equal keys do not leave in the order in which they came.
   * @throws NoSuchElementException if the queue is empty
   */
  delMax(): K {
    return this[HEAP]('delMax').take();
  }
}

function startingKeys<K>(method: string, start: unknown): K[] {
  if (isArrayLike(start)) return Array.from(start as ArrayLike<K>);
  if (typeof start !== 'number')
    reject(method, 'its argument', start, 'be a comparator, an array of keys or a capacity');
  checkInt(method, 'capacity', start);
  if (start < 0)
    throw new NegativeArraySizeException(`${method}: capacity must not be negative, but it is ${start}.`);
  return [];
}
