import { describe, reject, rejectArgumentCount } from '../checks.js';
import { matches, type NumberKind } from '../equality.js';
import { IllegalArgumentException } from '../exceptions.js';
import { CONTENTS, displayContents, exposeContents } from '../inspect.js';
import { withJavaMessage } from '../java-message.js';
import { requireFunction } from '../null-checks.js';
import { notNull } from '../runtime-checks.js';
import { LinkedHashTable } from '../storage/linked-hash-table.js';
import { readOnly } from '../storage/read-only.js';
import { ReadOnlyTable, type Slot, Table } from '../storage/table.js';
import type { Collection } from './collection.js';
import { checkDefined, checkedKind, methodOf } from './container.js';
import { checkIterable, iterate, refuseChanged } from './iterators.js';
import { MapEntry } from './map-entry.js';
import { EntrySet, Keys, Values } from './map-views.js';
import { type JavaSet, TABLE } from './set.js';

/** The key of the method that runs after a key has been added. */
export const AFTER_ADDING: unique symbol = Symbol('afterAdding');

/** What a map can be copied from: another map, TypeScript's `Map`, or an array of `[key, value]` pairs. */
export type Pairs<K, V> = Iterable<readonly [K, V]>;

/**
 * Values by key, as `java.util.Map`. Make one with {@link HashMap}, {@link LinkedHashMap} or {@link TreeMap}.
 * An absent key gives null. `for (const [key, value] of map)` goes through the pairs.
 */
export class JavaMap<K, V> implements Iterable<[K, V]> {
  readonly #table: Table<K, V>;

  static {
    displayContents(JavaMap);
  }

  /** @internal */
  constructor(table: Table<K, V>) {
    if (!(table instanceof Table))
      reject('new JavaMap', 'the class', 'JavaMap', 'be HashMap, LinkedHashMap or TreeMap');
    this.#table = table;
    exposeContents(this);
  }

  /** A map that cannot be changed, from keys and values in turn. It keeps their order, where Java's changes from run to run. */
  static of<K, V>(key?: K, value?: V, ...more: Array<NoInfer<K | V>>): JavaMap<K, V>;
  static of(...parts: unknown[]): JavaMap<unknown, unknown> {
    if (parts.length % 2 === 1) rejectArgumentCount('JavaMap.of', parts.length, 'a value after each key');
    return JavaMap.copyOf(
      Array.from({ length: parts.length / 2 }, (_, i) => [parts[2 * i], parts[2 * i + 1]] as const),
    );
  }

  /** A map of these entries that cannot be changed. */
  static ofEntries<K, V>(...entries: Array<MapEntry<K, V>>): JavaMap<K, V> {
    return JavaMap.copyOf(entries.map((entry) => [entry.getKey(), entry.getValue()] as const));
  }

  /** A copy that cannot be changed. No key or value may be null. */
  static copyOf<K, V>(pairs: Pairs<K, V>): JavaMap<K, V> {
    const copy = new JavaMap(new LinkedHashTable<K, V>());
    inheritKinds(copy, pairs);
    for (const [key, value] of pairs) {
      if (copy.put(notNull(key), notNull(value)) !== null)
        throw withJavaMessage(
          new IllegalArgumentException(`JavaMap.of: a key is given twice: ${describe(key)}.`),
          `duplicate key: ${key}`,
        );
    }
    return readOnly(new JavaMap(new ReadOnlyTable(copy.#table)), true);
  }

  /** A key with its value. Neither may be null. */
  static entry<K, V>(key: K, value: V): MapEntry<K, V> {
    return readOnly(new MapEntry(notNull(key), notNull(value)));
  }

  /** How many keys there are. */
  size(): number {
    return this.#table.size();
  }

  /** Whether there are no keys. */
  isEmpty(): boolean {
    return this.size() === 0;
  }

  /** The value of a key, or null. */
  get(key: unknown): V | null {
    return this.#get(key, null);
  }

  /** The value of a key, or `fallback` if the key is absent. */
  getOrDefault<D = V>(key: unknown, fallback: D): V | D {
    return this.#get(key, fallback);
  }

  /** Whether a key is there. */
  containsKey(key: unknown): boolean {
    return this.#find('containsKey', key) !== null;
  }

  /** Whether any key has this value. It looks at them all. */
  containsValue(value: unknown): boolean {
    for (const [, each] of this) if (matches(value, each, this.#table.values.kind)) return true;
    return false;
  }

  /** Sets the value of a key, and returns the old one or null. */
  put(key: K, value: V): V | null {
    return this.#put('put', key, value, true);
  }

  /** Sets the value of a key that has none, and returns the old one or null. */
  putIfAbsent(key: K, value: V): V | null {
    return this.#put('putIfAbsent', key, value, false);
  }

  /** Puts every pair of another map. */
  putAll(pairs: Pairs<K, V>): void {
    const all = checkedPairs(this, pairs);
    this.#table.reserve(all.length);
    for (const [key, value] of all) this.#put('putAll', key, value, true);
  }

  /** Removes a key, and returns its value or null. */
  remove(key: unknown): V | null;
  /** Removes a key if it has this value, and says whether it did. */
  remove(key: unknown, value: unknown): boolean;
  remove(key: unknown, ...expected: unknown[]): V | null | boolean {
    const slot = this.#slotHolding('remove', key, expected);
    if (slot) this.#table.delete(slot);
    return expected.length > 0 ? slot !== null : (slot?.value ?? null);
  }

  /** Sets the value of a key that is already there, and returns the old one or null. */
  replace(key: K, value: V): V | null;
  /** Sets the value of a key if it is now `old`, and says whether it did. */
  replace(key: K, old: V, value: V): boolean;
  replace(key: K, ...values: V[]): V | null | boolean {
    const slot = this.#slotHolding('replace', key, values.slice(0, -1));
    const old = slot && this.#put('replace', key, values[values.length - 1], true);
    return values.length > 1 ? slot !== null : old;
  }

  /** Replaces each value with what a function makes of its key and it. */
  replaceAll(change: (key: K, value: V) => V): void {
    requireFunction(methodOf(this, 'replaceAll'), 'change', change);
    for (const entry of this.entrySet()) entry.setValue(change(entry.getKey(), entry.getValue()));
  }

  /** The value of a key, which a function makes if there is none: `map.computeIfAbsent(key, () => new ArrayList())`. */
  computeIfAbsent(key: K, make: (key: K) => V): V {
    const slot = this.#findToCompute('computeIfAbsent', key, make);
    if (slot && slot.value !== null) {
      this.#table.touch(slot);
      return slot.value;
    }
    return this.#store(key, slot, () => make(key), false) as V;
  }

  /** Changes the value of a key that has one. A result of null removes the key. */
  computeIfPresent(key: K, change: (key: K, value: V) => V | null): V | null {
    if (typeof change !== 'function') requireFunction(methodOf(this, 'computeIfPresent'), 'change', change);
    const slot = this.#find('computeIfPresent', key);
    return slot && slot.value !== null ? this.#store(key, slot, () => change(key, slot.value)) : null;
  }

  /** Sets the value of a key from its old one, or from null. A result of null removes the key. */
  compute(key: K, change: { change(key: K, value: V | null): V | null }['change']): V | null {
    const slot = this.#findToCompute('compute', key, change);
    return this.#store(key, slot, () => change(key, slot ? slot.value : null));
  }

  /** Puts a value, or combines it with the old one: `counts.merge(word, 1, Integer.sum)`. Null removes the key. */
  merge(key: K, value: V, combine: (old: V, value: V) => V | null): V | null {
    notNull(value);
    const slot = this.#findToCompute('merge', key, combine);
    return this.#store(key, slot, () => (slot && slot.value !== null ? combine(slot.value, value) : value));
  }

  /** Removes every key. */
  clear(): void {
    this.#table.clear();
  }

  /** A live view of the keys. Removing one from it removes it from the map. */
  keySet(): JavaSet<K> {
    return new Keys(this);
  }

  /** A live view of the values. */
  values(): Collection<V> {
    return new Values(this);
  }

  /** A live view of the entries. */
  entrySet(): JavaSet<MapEntry<K, V>> {
    return new EntrySet(this);
  }

  /** Calls a function with each key and its value, in that order. */
  forEach(action: (key: K, value: V) => void): void {
    requireFunction(methodOf(this, 'forEach'), 'action', action);
    for (const [key, value] of this) action(key, value);
  }

  /** Says what kind the numbers among the keys and the values are, so that 2 prints as `2.0`. Call it before adding any. */
  holding(keys: NumberKind | null, values: NumberKind | null = null): this {
    this.#table.values.kind = checkedKind(values);
    if (keys !== this.#table.keys.kind) this.keySet().holding(keys);
    return this;
  }

  /** Whether the other is a map with equal keys and values, in any order. */
  equals(other: unknown): boolean {
    return other instanceof JavaMap && other.entrySet().equals(this.entrySet());
  }

  /** A number that equal maps share. */
  hashCode(): number {
    return this.entrySet().hashCode();
  }

  /** The map as Java prints it: `{a=1, b=2}`. */
  toString(): string {
    return `{${this.entrySet().toArray().join(', ')}}`;
  }

  /** Lets `for…of` go through the `[key, value]` pairs. */
  [Symbol.iterator](): Iterator<[K, V]> {
    return iterate(this.#table.iterator((slot): [K, V] => [slot.key, slot.value]));
  }

  /** @internal */
  get [TABLE](): Table<K, V> {
    return this.#table;
  }

  /** @internal */
  [CONTENTS](): unknown {
    return new Map(this);
  }

  /** @internal */
  [AFTER_ADDING](): void {}

  #get<D>(key: unknown, fallback: D): V | D {
    const slot = this.#find('get', key);
    if (!slot) return fallback;
    this.#table.touch(slot);
    return slot.value;
  }

  #find(name: string, key: unknown): Slot<K, V> | null {
    checkDefined(this, name, 'key', key);
    return this.#table.find(key);
  }

  #findToCompute(name: string, key: K, work: unknown): Slot<K, V> | null {
    checkDefined(this, name, 'key', key);
    if (typeof work !== 'function') requireFunction(methodOf(this, name), 'its last argument', work);
    return this.#table.findToCompute(key);
  }

  /** The key's slot, unless a value is expected and it holds another. */
  #slotHolding(name: string, key: unknown, expected: unknown[]): Slot<K, V> | null {
    const slot = this.#find(name, key);
    return slot && (expected.length === 0 || matches(expected[0], slot.value, this.#table.values.kind))
      ? slot
      : null;
  }

  #put(name: string, key: K, value: V, replaces: boolean): V | null {
    checkDefined(this, name, 'key', key);
    checkDefined(this, name, 'value', value);
    const slot = this.#table.findOrAdd(key);
    const old = slot.value;
    if (replaces || (old ?? null) === null) slot.value = value;
    if (old === undefined) this[AFTER_ADDING]();
    else this.#table.touch(slot);
    return old ?? null;
  }

  #store(key: K, slot: Slot<K, V> | null, work: () => V | null, nullRemoves = true): V | null {
    const expected = this.#table.changes();
    const value = work();
    checkDefined(this, 'compute', "the function's result", value);
    if (this.#table.changes() !== expected) refuseChanged();
    if (value === null) {
      if (slot && nullRemoves) this.#table.delete(slot);
    } else if (slot) {
      this.#table.write(slot, value);
      this.#table.touch(slot);
    } else {
      this.#table.addComputed(key).value = value;
      this[AFTER_ADDING]();
    }
    return value;
  }
}

/** Gives a new map the kinds of number of the one that it will copy. */
export function inheritKinds<K, V>(map: JavaMap<K, V>, source: Pairs<K, V>): void {
  checkIterable(`new ${map.constructor.name}`, source);
  if (source instanceof JavaMap) map.holding(source[TABLE].keys.kind, source[TABLE].values.kind);
}

/** The pairs for `putAll`. */
export function checkedPairs<K, V>(map: JavaMap<K, V>, pairs: Pairs<K, V>): Array<readonly [K, V]> {
  checkIterable(methodOf(map, 'putAll'), pairs);
  const all = [...pairs];
  for (const pair of all)
    if (!Array.isArray(pair)) reject(methodOf(map, 'putAll'), 'each item', pair, 'be a [key, value] pair');
  return all;
}
