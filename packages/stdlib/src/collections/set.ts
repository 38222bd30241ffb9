import { reject } from '../java/checks.js';
import { NullPointerException, UnsupportedOperationException } from '../java/exceptions.js';
import { CONTENTS } from '../java/inspect.js';
import { SortedTable } from '../java/storage/sorted-table.js';
import { textAs } from '../java/to-text.js';
import { KIND, kindOf } from '../java/util/container.js';
import { checkIterable } from '../java/util/iterators.js';
import { edition } from '../runtime/current-edition.js';
import { warnOfExtraArguments } from '../runtime/extra-arguments.js';
import { joinWithSpaces } from './linked-list.js';
import { checkedKey, SortedKeys } from './sorted-keys.js';

/**
 * A set of keys in natural order, with no repeats. Each call on one key takes logarithmic time.
 *
 * ```ts
 * const words = new SET<string>();
 * for (const word of ['to', 'be', 'to']) words.add(word);
 * StdOut.println(words); // { be, to }
 * ```
 */
export class SET<K> extends SortedKeys<K> {
  readonly #table: SortedTable<K, unknown>;

  /** Starts empty, or with a copy of another set or of an array. */
  constructor(keys: Iterable<K> = []) {
    const table = new SortedTable<K, unknown>('SET');
    super(table);
    this.#table = table;
    if (keys === null) throw new NullPointerException('new SET: the set to copy is null.');
    checkIterable('new SET', keys);
    this.holding(kindOf(keys));
    for (const key of keys) this.add(key);
  }

  /** Adds a key, unless an equal one is there. */
  add(key: K): void {
    if (arguments.length > 1) warnOfExtraArguments(1, 'SET.add');
    this.#table.findOrAdd(checkedKey(this, 'add', key));
  }

  /**
   * A new set of the keys that are in either set.
   * @throws IllegalArgumentException if `that` is not a SET
   */
  union(that: SET<K>): SET<K> {
    checkSet('SET.union', that);
    const union = new SET(this);
    for (const key of that) union.add(key);
    return union;
  }

  /**
   * A new set of the keys that are in both sets. It is not a boolean: test it with `isEmpty()`.
   * @throws IllegalArgumentException if `that` is not a SET
   */
  intersects(that: SET<K>): SET<K> {
    checkSet('SET.intersects', that);
    const [smaller, larger] = this.size() < that.size() ? [this, that] : [that, this];
    const both = new SET<K>().holding(this[KIND]);
    for (const key of smaller) if (larger.contains(key)) both.add(key);
    return both;
  }

  /** Whether the other is a SET of the same keys. */
  equals(other: unknown): boolean {
    if (!(other instanceof SET) || other.size() !== this.size()) return false;
    return (
      this.isEmpty() ||
      (typeof other.min() === typeof this.min() && [...other].every((key) => this.contains(key)))
    );
  }

  /**
   * Not supported, as in Java: a set can change, so it makes a poor key.
   * @throws UnsupportedOperationException always
   */
  hashCode(): number {
    throw new UnsupportedOperationException(
      'SET.hashCode: a SET can change, so it cannot be the key of a hash table.',
    );
  }

  /** The keys in ascending order: `{ a, b }`. */
  override toString(): string {
    if (edition().printsSetsPlainly) return joinWithSpaces(this);
    return `{ ${Array.from(this, (key) => textAs('SET.toString', key, this[KIND])).join(', ')} }`;
  }

  /** @internal */
  override [CONTENTS](): unknown {
    return new Set(this);
  }
}

function checkSet(method: string, that: unknown): void {
  if (!(that instanceof SET)) reject(method, 'that', that, 'be a SET');
}
