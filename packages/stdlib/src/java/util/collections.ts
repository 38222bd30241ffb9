import { checkInt } from '../checks.js';
import { compare, matches } from '../equality.js';
import { IndexOutOfBoundsException } from '../exceptions.js';
import { inJavasWords, withJavaMessage } from '../java-message.js';
import { rejectObject } from '../null-checks.js';
import { Random } from '../random.js';
import { newArray, notNull } from '../runtime-checks.js';
import { LinkedHashTable } from '../storage/linked-hash-table.js';
import { readOnly } from '../storage/read-only.js';
import { fixedSize, readOnlySequence } from '../storage/sequences.js';
import type { SortedTable } from '../storage/sorted-table.js';
import { ReadOnlyTable } from '../storage/table.js';
import { type Collection, membership } from './collection.js';
import { Comparator, type ComparatorLike, type Ordering } from './comparator.js';
import { KIND, kindOf, refuseEmpty } from './container.js';
import { checkIterable } from './iterators.js';
import { frozenList, List, SEQUENCE } from './list.js';
import { JavaMap } from './map.js';
import { JavaSet, TABLE } from './set.js';
import { bisect, orderOf } from './sorting.js';
import { TreeMap } from './tree-map.js';
import { TreeSet } from './tree-set.js';
import { ArrayBackedList, UnmodifiableCollection, UnmodifiableSet } from './views.js';

/**
 * Works on lists and other collections, as `java.util.Collections` does. Wherever a list is wanted, an array will do.
 *
 * ```ts
 * const cards = new ArrayList([3, 1, 2]);
 * Collections.sort(cards);
 * StdOut.println(Collections.max(cards)); // 3
 * ```
 */
export class Collections {
  private constructor() {}

  /** Sorts a list, in natural order unless a comparator is given. Equal items keep their order. */
  static sort<T>(list: List<T> | T[], comparator?: ComparatorLike<T> | null): void {
    listOf('sort', list).sort(comparator);
  }

  /** Puts a list in random order. With a seeded `Random`, it is the same order as in Java. */
  static shuffle<T>(list: List<T> | T[], random: Random = new Random()): void {
    if (!(random instanceof Random)) rejectObject('Collections.shuffle', 'random', random, 'be a Random');
    rearrange('shuffle', list, (items) => {
      for (let i = items.length - 1; i > 0; i--) {
        const j = random.nextInt(i + 1);
        [items[i], items[j]] = [items[j], items[i]];
      }
      return items;
    });
  }

  /** Turns a list back to front. */
  static reverse<T>(list: List<T> | T[]): void {
    rearrange('reverse', list, (items) => items.reverse());
  }

  /** Moves each item `distance` places along, and those that fall off the end to the front. */
  static rotate<T>(list: List<T> | T[], distance: number): void {
    checkInt('Collections.rotate', 'distance', distance);
    if (distance % listOf('rotate', list).size() === 0) return;
    rearrange('rotate', list, (items) => items.splice(-distance % items.length).concat(items));
  }

  /** Exchanges the items at two indexes. */
  static swap<T>(list: List<T> | T[], i: number, j: number): void {
    const items = listOf('swap', list);
    items.set(i, items.set(j, items.get(i)));
  }

  /** Replaces every item with one value. */
  static fill<T>(list: List<T> | T[], value: T): void {
    listOf('fill', list).replaceAll(() => value);
  }

  /** Copies a list over the start of another, which must be at least as long. */
  static copy<T>(destination: List<T> | T[], source: List<T> | T[]): void {
    const [to, from] = [listOf('copy', destination), listOf('copy', source)];
    if (from.size() > to.size())
      throw withJavaMessage(
        new IndexOutOfBoundsException(
          `Collections.copy: ${from.size()} items do not fit in a list of ${to.size()}.`,
        ),
        'Source does not fit in dest',
      );
    for (let i = 0; i < from.size(); i++) to.set(i, from.get(i));
  }

  /** The index of a key in a sorted list. If it is absent, `-(the index where it belongs) - 1`. */
  static binarySearch<T>(list: List<T> | T[], key: T, comparator?: ComparatorLike<T> | null): number {
    const items = listOf('binarySearch', list);
    const order = orderOf('Collections.binarySearch', comparator, items[KIND]);
    return bisect(0, items.size(), (index) => order(items.get(index), key));
  }

  /** Where the items of one list first stand in a row in another, or -1. */
  static indexOfSubList(list: List<unknown> | unknown[], part: List<unknown> | unknown[]): number {
    return startsOf('indexOfSubList', list, part).at(0) ?? -1;
  }

  /** Where the items of one list last stand in a row in another, or -1. */
  static lastIndexOfSubList(list: List<unknown> | unknown[], part: List<unknown> | unknown[]): number {
    return startsOf('lastIndexOfSubList', list, part).at(-1) ?? -1;
  }

  /** The least item. An empty collection throws `NoSuchElementException`. */
  static min<T>(items: Iterable<T>, comparator?: ComparatorLike<T> | null): T {
    return extreme('min', items, comparator, -1);
  }

  /** The greatest item. An empty collection throws `NoSuchElementException`. */
  static max<T>(items: Iterable<T>, comparator?: ComparatorLike<T> | null): T {
    return extreme('max', items, comparator, 1);
  }

  /** How many items equal this one. */
  static frequency(items: Iterable<unknown>, item: unknown): number {
    checkIterable('Collections.frequency', items);
    return [...items].filter((each) => matches(item, each, kindOf(items))).length;
  }

  /** Whether two collections have no item in common. */
  static disjoint(a: Iterable<unknown>, b: Iterable<unknown>): boolean {
    const [searched, listed] = a instanceof JavaSet ? [a, b] : [b, a];
    checkIterable('Collections.disjoint', listed);
    return ![...listed].some(membership('Collections.disjoint', searched));
  }

  /** Adds some items, and says whether the collection changed. */
  static addAll<T>(collection: Collection<T>, ...items: T[]): boolean {
    let changed = false;
    for (const item of items) changed = collection.add(item) || changed;
    return changed;
  }

  /** The opposite of the natural order, or of a comparator's. */
  static reverseOrder<T>(comparator?: ComparatorLike<T> | null): Ordering<T> {
    return Comparator.of<T>(comparator ?? compare).reversed();
  }

  /** A list of one value, `count` times over, that cannot be changed. */
  static nCopies<T>(count: number, value: T): List<T> {
    inJavasWords(`List length = ${count}`, () => checkInt('Collections.nCopies', 'count', count, 0));
    return frozenList(newArray(value, count));
  }

  /** An empty list that cannot be changed. */
  static emptyList<T>(): List<T> {
    return new List(fixedSize<T>([]));
  }

  /** An empty set that cannot be changed. */
  static emptySet<T>(): JavaSet<T> {
    return new UnmodifiableSet(Collections.emptyList<T>());
  }

  /** An empty map that cannot be changed. */
  static emptyMap<K, V>(): JavaMap<K, V> {
    return new JavaMap(new ReadOnlyTable(new LinkedHashTable<K, V>()));
  }

  /** A list of one item that cannot be changed. */
  static singletonList<T>(item: T): List<T> {
    return new List(readOnlySequence(fixedSize([item])));
  }

  /** A set of one item that cannot be changed. */
  static singleton<T>(item: T): JavaSet<T> {
    return new UnmodifiableSet(frozenList([item]));
  }

  /** A live view of a collection that allows no change. */
  static unmodifiableCollection<T>(collection: Collection<T>): Collection<T> {
    return readOnly(new UnmodifiableCollection(notNull(collection)));
  }

  /** A live view of a list that allows no change. */
  static unmodifiableList<T>(list: List<T> | T[]): List<T> {
    const items = listOf('unmodifiableList', list);
    return readOnly(new List(readOnlySequence(items[SEQUENCE]), { kind: items[KIND] }));
  }

  /** A live view of a set that allows no change. */
  static unmodifiableSet<T>(set: JavaSet<T>): JavaSet<T> {
    return readOnly(new UnmodifiableSet(notNull(set)));
  }

  /** A live view of a map that allows no change. */
  static unmodifiableMap<K, V>(map: JavaMap<K, V>): JavaMap<K, V> {
    return readOnly(new JavaMap(new ReadOnlyTable(map[TABLE])));
  }

  /** A live view of a sorted set that allows no change. */
  static unmodifiableSortedSet<T>(set: TreeSet<T>): TreeSet<T> {
    return readOnly(new TreeSet((set[TABLE] as SortedTable<T, unknown>).readOnly(), true));
  }

  /** A live view of a sorted map that allows no change. */
  static unmodifiableSortedMap<K, V>(map: TreeMap<K, V>): TreeMap<K, V> {
    return readOnly(new TreeMap((map[TABLE] as SortedTable<K, V>).readOnly()));
  }
}

function listOf<T>(name: string, list: List<T> | T[]): List<T> {
  if (list instanceof List) return list;
  return Array.isArray(list)
    ? new ArrayBackedList(list)
    : rejectObject(`Collections.${name}`, 'list', list, 'be a List or an array');
}

function startsOf(name: string, list: List<unknown> | unknown[], part: List<unknown> | unknown[]): number[] {
  const [all, sought] = [list, part].map((each) => listOf(name, each).toArray());
  const starts = Array.from({ length: all.length - sought.length + 1 }, (_, i) => i);
  return starts.filter((start) => sought.every((item, i) => matches(item, all[start + i], kindOf(list))));
}

function rearrange<T>(name: string, list: List<T> | T[], change: (items: T[]) => T[]): void {
  Collections.copy(list, change(listOf(name, list).toArray()));
}

function extreme<T>(
  name: string,
  items: Iterable<T>,
  comparator: ComparatorLike<T> | null | undefined,
  sign: number,
): T {
  checkIterable(`Collections.${name}`, items);
  const order = orderOf(`Collections.${name}`, comparator, kindOf(items));
  const all = [...items];
  if (all.length === 0) refuseEmpty(items, name);
  return all.reduce((best, item) => (sign * order(item, best) > 0 ? item : best));
}
