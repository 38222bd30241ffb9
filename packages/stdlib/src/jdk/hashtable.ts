import { floatToString } from '../java/decimal.js';
import { hashAs, matches } from '../java/equality.js';
import { IllegalArgumentException } from '../java/exceptions.js';
import { notNull } from '../java/runtime-checks.js';
import { type Slot, Table } from '../java/storage/table.js';
import { refuseChanged, refuseNext } from '../java/util/iterators.js';
import { inheritKinds, JavaMap, type Pairs } from '../java/util/map.js';
import { TABLE } from '../java/util/set.js';
import type { Enumeration } from './enumeration.js';

const USUAL_BUCKETS = 11;

interface Link<K, V> extends Slot<K, V> {
  hash: number;
  next: Link<K, V> | null;
}

/** Programs print this order: from the last bucket to the first, and in each the newest key first. */
class Buckets<K, V> extends Table<K, V> {
  /** An empty bucket has no entry, so that a vast capacity costs nothing. */
  #heads: Array<Link<K, V> | null> = [];
  #size = 0;
  #changes = 0;

  constructor(
    private count: number,
    private readonly loadFactor: number,
  ) {
    super();
  }

  size(): number {
    return this.#size;
  }

  changes(): number {
    return this.#changes;
  }

  find(key: unknown): Link<K, V> | null {
    const hash = this.#hash(key);
    let link = this.#heads[hash % this.count] ?? null;
    while (link && !(link.hash === hash && matches(link.key, key, this.keys.kind))) link = link.next;
    return link;
  }

  findOrAdd(key: K): Link<K, V> {
    const found = this.find(key);
    if (found) return found;
    if (this.#size >= Math.trunc(Math.fround(this.count * this.loadFactor))) this.#refill(2 * this.count + 1);
    this.#size++;
    this.#changes++;
    return this.#prepend({ key, value: undefined as V, hash: this.#hash(key), next: null });
  }

  delete(link: Link<K, V>): void {
    const bucket = link.hash % this.count;
    if (this.#heads[bucket] === link) this.#heads[bucket] = link.next;
    for (let at = this.#heads[bucket]; at; at = at.next) if (at.next === link) at.next = link.next;
    this.#size--;
    this.#changes++;
  }

  clear(): void {
    [this.#heads, this.#size] = [[], 0];
    this.#changes++;
  }

  first(): Link<K, V> | null {
    return this.#firstBelow(this.#heads.length);
  }

  after(link: Link<K, V>): Link<K, V> | null {
    return link.next ?? this.#firstBelow(link.hash % this.count);
  }

  override write(slot: Slot<K, V>, value: V): void {
    slot.value = notNull(value);
  }

  override rearrange(): void {
    this.#refill(this.count);
  }

  /** Visits each slot from the first bucket to the last, which is the order of `forEach` and `replaceAll`. */
  visit(action: (slot: Slot<K, V>) => void): void {
    const expected = this.#changes;
    for (const head of this.#heads) {
      for (let link = head; link; link = link.next) {
        action(link);
        if (this.#changes !== expected) refuseChanged();
      }
    }
  }

  #hash(key: unknown): number {
    return hashAs(notNull(key), this.keys.kind) & 0x7fffffff;
  }

  #firstBelow(end: number): Link<K, V> | null {
    for (let bucket = end - 1; bucket >= 0; bucket--) if (this.#heads[bucket]) return this.#heads[bucket];
    return null;
  }

  #prepend(link: Link<K, V>): Link<K, V> {
    const bucket = link.hash % this.count;
    link.next = this.#heads[bucket] ?? null;
    this.#heads[bucket] = link;
    return link;
  }

  #refill(count: number): void {
    const links: Array<Link<K, V>> = [];
    for (let link = this.first(); link; link = this.after(link)) links.push(link);
    [this.#heads, this.count] = [[], count];
    for (const link of links) this.#prepend(Object.assign(link, { hash: this.#hash(link.key) }));
  }
}

/** Java's older map, in the same order as `java.util.Hashtable`. A null key or value throws `NullPointerException`. */
export class Hashtable<K, V> extends JavaMap<K, V> {
  /** Its name in Java. */
  static readonly javaName = 'java.util.Hashtable';

  /** Starts empty, or with a copy of another map. A number is Java's capacity, which affects the order. */
  constructor(start: Pairs<K, V> | number = USUAL_BUCKETS, loadFactor = 0.75) {
    const pairs = typeof start === 'number' ? [] : [...start];
    const capacity = typeof start === 'number' ? start : Math.max(2 * pairs.length, USUAL_BUCKETS);
    if (capacity < 0) throw new IllegalArgumentException(`Illegal Capacity: ${capacity}`);
    if (!(loadFactor > 0)) throw new IllegalArgumentException(`Illegal Load: ${floatToString(loadFactor)}`);
    super(new Buckets(Math.max(capacity, 1), loadFactor));
    if (typeof start === 'number') return;
    inheritKinds(this, start);
    this.putAll(pairs);
  }

  override put(key: K, value: V): V | null {
    return super.put(key, notNull(value));
  }

  override putIfAbsent(key: K, value: V): V | null {
    return super.putIfAbsent(key, notNull(value));
  }

  override putAll(pairs: Pairs<K, V>): void {
    for (const [key, value] of pairs) this.put(key, value);
  }

  override remove(key: unknown): V | null;
  override remove(key: unknown, value: unknown): boolean;
  override remove(key: unknown, ...expected: unknown[]): V | null | boolean {
    return expected.length === 0 ? super.remove(key) : super.remove(key, notNull(expected[0]));
  }

  override replace(key: K, value: V): V | null;
  override replace(key: K, old: V, value: V): boolean;
  override replace(key: K, ...values: V[]): V | null | boolean {
    const [first, second] = values.map((value) => notNull(value));
    return values.length === 1 ? super.replace(key, first) : super.replace(key, first, second);
  }

  override forEach(action: (key: K, value: V) => void): void {
    notNull(action);
    (this[TABLE] as Buckets<K, V>).visit(({ key, value }) => action(key, value));
  }

  override replaceAll(change: (key: K, value: V) => V): void {
    notNull(change);
    (this[TABLE] as Buckets<K, V>).visit((slot) => this[TABLE].write(slot, change(slot.key, slot.value)));
  }

  override containsValue(value: unknown): boolean {
    return super.containsValue(notNull(value));
  }

  /** Whether any key has this value. */
  contains(value: unknown): boolean {
    return this.containsValue(value);
  }

  /** Steps through the keys. */
  keys(): Enumeration<K> {
    return this.#enumerate(({ key }) => key);
  }

  /** Steps through the values. */
  elements(): Enumeration<V> {
    return this.#enumerate(({ value }) => value);
  }

  #enumerate<T>(part: (slot: Slot<K, V>) => T): Enumeration<T> {
    let upcoming = this[TABLE].first();
    return {
      hasMoreElements: () => upcoming !== null,
      nextElement: () => {
        const slot = upcoming ?? refuseNext();
        upcoming = this[TABLE].after(slot);
        return part(slot);
      },
    };
  }
}
