import { describe } from '../checks.js';
import { hashAs, type NumberKind } from '../equality.js';
import { IllegalArgumentException } from '../exceptions.js';
import { CONTENTS } from '../inspect.js';
import { withJavaMessage } from '../java-message.js';
import { notNull } from '../runtime-checks.js';
import { LinkedHashTable } from '../storage/linked-hash-table.js';
import { readOnly, refuseChange } from '../storage/read-only.js';
import { ReadOnlyTable, type Table } from '../storage/table.js';
import { Collection } from './collection.js';
import { checkDefined, KIND, kindOf } from './container.js';
import { checkIterable, type RemovingIterator } from './iterators.js';

/** The key of a set's or a map's storage. */
export const TABLE: unique symbol = Symbol('table');

/** Items with no two equal, as `java.util.Set`. Make one with {@link HashSet}, {@link LinkedHashSet} or {@link TreeSet}. */
export abstract class JavaSet<T> extends Collection<T> {
  /** A set of these items that cannot be changed. It keeps their order, where Java's changes from run to run. */
  static of<T>(...items: T[]): JavaSet<T> {
    const set = JavaSet.copyOf(items);
    if (set.size() === items.length) return set;
    // The set keeps the order, so the first repeat is where the two part.
    const kept = [...set];
    const repeated = items.find((item, index) => !Object.is(item, kept[index]));
    const error = new IllegalArgumentException(`JavaSet.of: ${describe(repeated)} is given twice.`);
    throw withJavaMessage(error, `duplicate element: ${repeated}`);
  }

  /** A copy, without repeats, that cannot be changed. No item may be null. */
  static copyOf<T>(items: Iterable<T>): JavaSet<T> {
    checkIterable('JavaSet.copyOf', items);
    const table = new LinkedHashTable<T, unknown>();
    table.keys.kind = kindOf(items);
    for (const item of items) table.findOrAdd(notNull(item));
    return readOnly(new KeySet(new ReadOnlyTable(table)), true);
  }

  override removeAll(items: Iterable<unknown>): boolean {
    const before = this.size();
    if (!(items instanceof Collection && items.size() < before)) return super.removeAll(items);
    for (const item of items) this.remove(item);
    return this.size() < before;
  }

  /** Whether the other is a set of equal items, in any order. */
  equals(other: unknown): boolean {
    return other instanceof JavaSet && other.size() === this.size() && this.containsAll(other);
  }

  /** A number that equal sets share. */
  hashCode(): number {
    return this.toArray().reduce((sum: number, item) => (sum + hashAs(item, this[KIND])) | 0, 0);
  }

  /** @internal */
  override [CONTENTS](): unknown {
    return new Set(this);
  }
}

/** The keys of a table: a set of its own, or a view of a map, to which nothing can be added. */
export class KeySet<T> extends JavaSet<T> {
  readonly #table: Table<T, unknown>;
  readonly #isView: boolean;

  /** @internal */
  constructor(table: Table<T, unknown>, isView = false) {
    super(table.keys);
    this.#table = table;
    this.#isView = isView;
  }

  /** How many items there are. */
  size(): number {
    return this.#table.size();
  }

  /** Adds an item unless an equal one is there, and says whether it did. */
  override add(item: T): boolean {
    if (this.#isView) refuseChange("Nothing can be added to a map's keys");
    checkDefined(this, 'add', 'item', item);
    const before = this.#table.changes();
    this.#table.findOrAdd(item);
    return this.#table.changes() !== before;
  }

  override contains(item: unknown): boolean {
    checkDefined(this, 'contains', 'item', item);
    return this.#table.find(item) !== null;
  }

  override removeElement(item: unknown): boolean {
    checkDefined(this, 'remove', 'item', item);
    const slot = this.#table.find(item);
    if (slot) this.#table.delete(slot);
    return slot !== null;
  }

  override clear(): void {
    this.#table.clear();
  }

  override holding(kind: NumberKind | null): this {
    const before = this[KIND];
    super.holding(kind);
    if (kind !== before) this.#table.rearrange();
    return this;
  }

  /** Java's way to step through the items. */
  iterator(): RemovingIterator<T> {
    return this.#table.iterator((slot) => slot.key);
  }

  /** @internal */
  get [TABLE](): Table<T, unknown> {
    return this.#table;
  }
}
