import { checkInt, reject } from '../checks.js';
import { hashAs, hashInOrder, matches, type NumberKind } from '../equality.js';
import { ArrayIndexOutOfBoundsException, IndexOutOfBoundsException } from '../exceptions.js';
import { inJavasWords, withJavaMessage } from '../java-message.js';
import { requireFunction } from '../null-checks.js';
import { notNull, outOfBounds } from '../runtime-checks.js';
import type { SharedKind } from '../storage/kinds.js';
import { readOnly } from '../storage/read-only.js';
import {
  backwards,
  fixedSize,
  LinkedSequence,
  readOnlySequence,
  type Sequence,
  Slice,
} from '../storage/sequences.js';
import { Collection, REMOVE_WHERE } from './collection.js';
import type { ComparatorLike } from './comparator.js';
import { checkDefined, KIND, kindOf, methodOf, refuseEmpty } from './container.js';
import { checkIterable, type RemovingIterator, refuseChanged } from './iterators.js';
import { ListIterator } from './list-iterator.js';
import { sorted } from './sorting.js';

/** The key of a list's storage. */
export const SEQUENCE: unique symbol = Symbol('sequence');
/** The keys of the methods that work at a list's ends. */
export const AT_END: unique symbol = Symbol('atEnd');
export const TAKE_END: unique symbol = Symbol('takeEnd');
export const INSERT: unique symbol = Symbol('insert');
/** The key of whether a bad index gives `ArrayIndexOutOfBoundsException`, as it does in a few of Java's lists. */
export const THROWS_AS_ARRAY: unique symbol = Symbol('throwsAsArray');

/**
 * Items in order, with indexes from 0, as `java.util.List`. Make one with {@link ArrayList} or {@link LinkedList}.
 * An index outside the list throws `IndexOutOfBoundsException`.
 */
export class List<T> extends Collection<T> {
  readonly #items: Sequence<T>;

  /** @internal */
  constructor(items: Sequence<T>, cell?: SharedKind) {
    super(cell);
    if (typeof items?.changes !== 'function')
      reject('new List', 'the class', 'List', 'be ArrayList or LinkedList');
    this.#items = items;
  }

  /** A list of these items that cannot be changed. None may be null. */
  static of<T>(...items: T[]): List<T> {
    return List.copyOf(items);
  }

  /** A copy that cannot be changed. No item may be null. */
  static copyOf<T>(items: Iterable<T>): List<T> {
    checkIterable('List.copyOf', items);
    return frozenList(
      Array.from(items, (item) => notNull(item)),
      kindOf(items),
      true,
    );
  }

  /** How many items there are. */
  size(): number {
    return this.#items.size();
  }

  /** The item at an index. */
  get(index: number): T {
    this.#checkIndex('get', index, 0);
    return this.#items.get(index);
  }

  /** Replaces the item at an index, and returns the old one. */
  set(index: number, item: T): T {
    this.#checkIndex('set', index, 0);
    checkDefined(this, 'set', 'item', item);
    const old = this.#items.get(index);
    this.#items.set(index, item);
    return old;
  }

  /** Inserts an item at an index, and moves the later ones along. */
  override add(index: number, item: T): void;
  // Last, because TypeScript infers the T of a Collection<T> from a method's last overload.
  /** Adds an item at the end. */
  override add(item: T): boolean;
  override add(...given: unknown[]): boolean {
    const item = given[given.length > 1 ? 1 : 0];
    const index = given.length > 1 ? (given[0] as number) : this.#items.size();
    this.#checkIndex('add', index, 1);
    this[INSERT](index, item as T);
    return true;
  }

  /** Inserts some items at an index, and says whether there were any. */
  override addAll(index: number, items: Iterable<T>): boolean;
  /** Adds some items at the end, and says whether there were any. */
  override addAll(items: Iterable<T>): boolean;
  override addAll(first: number | Iterable<T>, second?: Iterable<T>): boolean {
    const [index, items] = second === undefined ? [this.size(), first] : [first as number, second];
    this.#checkIndex('addAll', index, 1);
    checkIterable(methodOf(this, 'addAll'), items);
    const added = [...items];
    for (const item of added) checkDefined(this, 'addAll', 'each item', item);
    if (added.length === 0) return false;
    // Moving the tail once, and not once for each item, keeps this linear.
    const tail = Array.from({ length: this.size() - index }, (_, i) => this.#items.get(index + i));
    if (tail.length > 0) this.#items.remove(index, this.size());
    for (const item of [...added, ...tail]) this.#items.insert(this.size(), item);
    return true;
  }

  /** Removes the item at an index, and returns it. To remove a number by its value, use `removeElement`. */
  override remove(index: number): T;
  /** Removes the first equal item, and says whether there was one. */
  override remove(item: unknown): boolean;
  override remove(target: unknown): T | boolean {
    if (typeof target !== 'number') return this.removeElement(target);
    this.#checkIndex('remove', target, 0);
    const item = this.#items.get(target);
    this.#items.remove(target, target + 1);
    return item;
  }

  /** @internal */
  override [REMOVE_WHERE](test: (item: T) => boolean): boolean {
    const kept: T[] = [];
    for (const item of this) if (!test(item)) kept.push(item);
    if (kept.length === this.size()) return false;
    this.#items.remove(kept.length, this.size());
    this.#overwrite(kept);
    return true;
  }

  override clear(): void {
    this.#items.remove(0, this.size());
  }

  /** Adds an item at the front. */
  addFirst(item: T): void {
    this.add(0, item);
  }

  /** Adds an item at the end. */
  addLast(item: T): void {
    this.add(item);
  }

  /** The first item. An empty list throws `NoSuchElementException`. */
  getFirst(): T {
    return this[AT_END]('getFirst', 0);
  }

  /** The last item. An empty list throws `NoSuchElementException`. */
  getLast(): T {
    return this[AT_END]('getLast', this.size() - 1);
  }

  /** Removes and returns the first item. An empty list throws `NoSuchElementException`. */
  removeFirst(): T {
    return this[TAKE_END]('removeFirst', 0);
  }

  /** Removes and returns the last item. An empty list throws `NoSuchElementException`. */
  removeLast(): T {
    return this[TAKE_END]('removeLast', this.size() - 1);
  }

  override contains(item: unknown): boolean {
    return this.indexOf(item) >= 0;
  }

  /** The index of the first equal item, or -1. */
  indexOf(item: unknown): number {
    for (let i = 0; i < this.size(); i++) if (matches(item, this.#items.get(i), this[KIND])) return i;
    return -1;
  }

  /** The index of the last equal item, or -1. */
  lastIndexOf(item: unknown): number {
    let index = this.size() - 1;
    while (index >= 0 && !matches(item, this.#items.get(index), this[KIND])) index--;
    return index;
  }

  /** Sorts the list, in natural order unless a comparator is given. Equal items keep their order. */
  sort(comparator?: ComparatorLike<T> | null): void {
    this.#overwrite(sorted(methodOf(this, 'sort'), this.toArray(), comparator));
    this.#items.noteSort?.();
  }

  /** Replaces each item with what a function makes of it. */
  replaceAll(change: (item: T) => T): void {
    requireFunction(methodOf(this, 'replaceAll'), 'change', change);
    for (const iterator = this.listIterator(); iterator.hasNext(); ) iterator.set(change(iterator.next()));
  }

  /** A view of the items from `from` up to but not including `to`. Changing it changes this list. */
  subList(from: number, to: number): List<T> {
    for (const index of [from, to]) checkInt(methodOf(this, 'subList'), 'each index', index);
    if (from < 0 || to > this.size())
      inJavasWords(from < 0 ? `fromIndex = ${from}` : `toIndex = ${to}`, () =>
        this.#refuseIndex('subList', from < 0 ? from : to, 1),
      );
    if (from > to)
      inJavasWords(`fromIndex(${from}) > toIndex(${to})`, () =>
        reject(methodOf(this, 'subList'), 'from', from, `be at most ${to}`),
      );
    return new List(new Slice(this.#items, from, to), { kind: this[KIND] });
  }

  /** A view of the items from the last to the first. Changing it changes this list. */
  reversed(): List<T> {
    return new List(backwards(this.#items), { kind: this[KIND] });
  }

  override forEach(action: (item: T) => void): void {
    const expected = this.#items.changes();
    super.forEach(action);
    if (this.#items.changes() !== expected && !(this.#items instanceof LinkedSequence)) refuseChanged();
  }

  /** Java's way to step through the items. */
  iterator(): RemovingIterator<T> {
    return new ListIterator(this.#items, 0);
  }

  /** An iterator that can also go back, set and insert. It starts just before an index. */
  listIterator(index = 0): ListIterator<T> {
    this.#checkIndex('listIterator', index, 1);
    return new ListIterator(this.#items, index);
  }

  /** Whether the other is a list of equal items in the same order. */
  equals(other: unknown): boolean {
    if (!(other instanceof List) || other.size() !== this.size()) return false;
    return this.toArray().every((item, index) => matches(item, other.#items.get(index), this[KIND]));
  }

  /** A number that equal lists share. */
  hashCode(): number {
    return hashInOrder(this, (item) => hashAs(item, this[KIND]));
  }

  /** @internal */
  get [SEQUENCE](): Sequence<T> {
    return this.#items;
  }

  /** @internal */
  get [THROWS_AS_ARRAY](): boolean {
    return false;
  }

  /** @internal */
  [INSERT](index: number, item: T): void {
    checkDefined(this, 'add', 'item', item);
    this.#items.insert(index, item);
  }

  /** @internal */
  [AT_END](name: string, index: number): T {
    return this.#items.size() === 0 ? refuseEmpty(this, name) : this.#items.get(index);
  }

  /** @internal */
  [TAKE_END](name: string, index: number): T {
    const item = this[AT_END](name, index);
    this.#items.remove(index, index + 1);
    return item;
  }

  #overwrite(items: ArrayLike<T>): void {
    for (let i = 0; i < items.length; i++) this.#items.set(i, items[i]);
  }

  /** `slack` is 1 where the place after the last item counts too. */
  #checkIndex(name: string, index: number, slack: 0 | 1): void {
    if (index >>> 0 !== index || index >= this.#items.size() + slack) this.#refuseIndex(name, index, slack);
  }

  #refuseIndex(name: string, index: number, slack: 0 | 1): never {
    const [method, size] = [methodOf(this, name), this.size()];
    checkInt(method, 'index', index);
    const rule = size + slack === 0 ? 'the list is empty' : `it must be from 0 to ${size + slack - 1}`;
    const type =
      this[THROWS_AS_ARRAY] && !/^(subList|listIterator)$/.test(name)
        ? ArrayIndexOutOfBoundsException
        : IndexOutOfBoundsException;
    const isBrief = slack === 1 || this.#items instanceof LinkedSequence;
    const javaText = isBrief ? `Index: ${index}, Size: ${size}` : outOfBounds(index, size);
    throw withJavaMessage(new type(`${method}: the index is ${index}, but ${rule}.`), javaText);
  }
}

/** A list that takes over an array, and allows no change. */
export function frozenList<T>(items: T[], kind: NumberKind | null = null, refusesNull = false): List<T> {
  return readOnly(new List(readOnlySequence(fixedSize(items)), { kind }), refusesNull);
}
