import { IllegalStateException, NullPointerException } from '../../java/exceptions.js';
import { rejectObject, requireFunction } from '../../java/null-checks.js';
import { notNull } from '../../java/runtime-checks.js';
import type { StringBuilder } from '../../java/text/string-builder.js';
import { StringJoiner } from '../../java/text/string-joiner.js';
import { Strings } from '../../java/text/strings.js';
import { ArrayList } from '../../java/util/array-list.js';
import type { Collection } from '../../java/util/collection.js';
import { Collections } from '../../java/util/collections.js';
import { type ComparatorLike, toFunction } from '../../java/util/comparator.js';
import { kindOf } from '../../java/util/container.js';
import { HashMap, HashSet, LinkedHashMap } from '../../java/util/hashed.js';
import { List } from '../../java/util/list.js';
import { JavaMap } from '../../java/util/map.js';
import { JavaSet } from '../../java/util/set.js';
import { Collector } from './collector.js';
import { Optional } from './optional.js';
import { DoubleSummaryStatistics, IntSummaryStatistics, LongSummaryStatistics } from './statistics.js';
import type { Stream } from './stream.js';

/** A collector whose container is its own business. */
type Gathers<T, R> = Collector<T, unknown, R>;
type Combine<T> = (a: T, b: T) => T;

/**
 * The usual ways to gather a stream's items, as `java.util.stream.Collectors`.
 *
 * ```ts
 * const byLength = Stream.of('fig', 'plum', 'pear').collect(Collectors.groupingBy((word) => word.length));
 * StdOut.println(byLength); // {3=[fig], 4=[plum, pear]}
 * ```
 */
export class Collectors {
  private constructor() {}

  /** Into the collection that a function makes. */
  static toCollection<T, C extends Collection<T>>(make: () => C & Collection<T>): Gathers<T, C> {
    return into<T, C>(make, (items, item) => items.add(item));
  }

  /** Into an `ArrayList`. */
  static toList<T>(): Gathers<T, List<T>> {
    return Collectors.toCollection(() => new ArrayList<T>());
  }

  /** Into a `HashSet`. */
  static toSet<T>(): Gathers<T, JavaSet<T>> {
    return Collectors.toCollection(() => new HashSet<T>());
  }

  /** Into a list that cannot be changed. No item may be null. */
  static toUnmodifiableList<T>(): Gathers<T, List<T>> {
    return Collectors.collectingAndThen(Collectors.toList<T>(), List.copyOf);
  }

  /** Into a set that cannot be changed. No item may be null. */
  static toUnmodifiableSet<T>(): Gathers<T, JavaSet<T>> {
    return Collectors.collectingAndThen(Collectors.toSet<T>(), JavaSet.copyOf);
  }

  /**
   * Into a `HashMap`, with a key and a value made from each item. `merge` combines the values of a repeated key.
   * Without it, such a key throws `IllegalStateException`.
   */
  static toMap<T, K, V>(
    key: (item: T) => K,
    value: (item: T) => V,
    merge?: Combine<V>,
  ): Gathers<T, JavaMap<K, V>>;
  /** The same, into the map that a function makes. */
  static toMap<T, K, V, M extends JavaMap<K, V>>(
    key: (item: T) => K,
    value: (item: T) => V,
    merge: Combine<V>,
    make: () => M,
  ): Gathers<T, M>;
  static toMap<T, K, V>(
    key: (item: T) => K,
    value: (item: T) => V,
    merge?: Combine<V>,
    make = () => new HashMap<K, V>(),
  ): Gathers<T, JavaMap<K, V>> {
    return into(make, (map, item: T) => {
      const [k, v] = [key(item), notNull(value(item))];
      if (merge !== undefined) map.merge(k, v, merge);
      else if (map.putIfAbsent(k, v) !== null) refuseRepeat(map, k, v);
    });
  }

  /** As `toMap`, into a map that cannot be changed. */
  static toUnmodifiableMap<T, K, V>(
    key: (item: T) => K,
    value: (item: T) => V,
    merge?: Combine<V>,
  ): Gathers<T, JavaMap<K, V>> {
    for (const each of [key, value, merge === undefined ? key : merge])
      requireFunction('Collectors.toUnmodifiableMap', 'each argument', each);
    return Collectors.collectingAndThen(Collectors.toMap(key, value, merge), JavaMap.copyOf);
  }

  /** Into one string, with a separator between the items, and with a prefix and a suffix. */
  static joining<T extends string | StringBuilder | null>(
    separator = '',
    prefix = '',
    suffix = '',
  ): Gathers<T, string> {
    const start = () => new StringJoiner(separator, prefix, suffix);
    return new Collector(start, (text: StringJoiner, item: T) => text.add(String(item)), String);
  }

  /** Into a `HashMap` from each key to the list of the items that have it. */
  static groupingBy<T, K>(key: (item: T) => K): Gathers<T, JavaMap<K, List<T>>>;
  /** The same, with each group gathered by another collector. */
  static groupingBy<T, K, R>(key: (item: T) => K, each: Gathers<T, R>): Gathers<T, JavaMap<K, R>>;
  /** The same, into the map that a function makes. */
  static groupingBy<T, K, R, M extends JavaMap<K, R> = JavaMap<K, R>>(
    key: (item: T) => K,
    make: () => M | JavaMap<K, R>,
    each: Gathers<T, R>,
  ): Gathers<T, M>;
  static groupingBy<T, K>(key: (item: T) => K, ...rest: unknown[]): Gathers<T, JavaMap<K, unknown>> {
    const each = checked<T, unknown>('groupingBy', rest.length > 0 ? rest.at(-1) : Collectors.toList());
    const make = rest.length > 1 ? (rest[0] as () => JavaMap<K, unknown>) : () => new HashMap<K, unknown>();
    const add = (groups: JavaMap<K, unknown>, item: T) => {
      const found = key(item);
      if (found === null) throw new NullPointerException('element cannot be mapped to a null key');
      each.add(
        groups.computeIfAbsent(found, () => each.start()),
        item,
      );
    };
    return new Collector(make, add, (groups: JavaMap<K, unknown>) => finished(groups, each));
  }

  /** Into a map from `false` and `true` to the lists of the items that fail and pass a test. */
  static partitioningBy<T>(test: (item: T) => boolean): Gathers<T, JavaMap<boolean, List<T>>>;
  /** The same, with each part gathered by another collector. */
  static partitioningBy<T, R>(
    test: (item: T) => boolean,
    each: Gathers<T, R>,
  ): Gathers<T, JavaMap<boolean, R>>;
  static partitioningBy<T>(
    test: (item: T) => boolean,
    given: unknown = Collectors.toList(),
  ): Gathers<T, JavaMap<boolean, unknown>> {
    const each = checked<T, unknown>('partitioningBy', given);
    type Parts = JavaMap<boolean, unknown>;
    return new Collector(
      () => new LinkedHashMap([false, true].map((key) => [key, each.start()])),
      (parts: Parts, item: T) => each.add(parts.get(test(item)), item),
      (parts: Parts) => Collections.unmodifiableMap(finished(parts, each)),
    );
  }

  /** Gives another collector what a function makes of each item. */
  static mapping<T, U, R>(change: (item: T) => U, next: Gathers<U, R>): Gathers<T, R> {
    const { start, add, finish } = checked<U, R>('mapping', next);
    return new Collector(start, (container, item: T) => add(container, change(item)), finish);
  }

  /** Gives another collector the items of the stream that a function makes of each item. */
  static flatMapping<T, U, R>(expand: (item: T) => Stream<U> | null, next: Gathers<U, R>): Gathers<T, R> {
    const { start, add, finish } = checked<U, R>('flatMapping', next);
    const addAll = (container: unknown, item: T) =>
      expand(item)?.forEach((inner) => void add(container, inner));
    return new Collector(start, addAll, finish);
  }

  /** Gives another collector the items that pass a test. */
  static filtering<T, R>(test: (item: T) => boolean, next: Gathers<T, R>): Gathers<T, R> {
    const { start, add, finish } = checked<T, R>('filtering', next);
    return new Collector(start, (container, item: T) => test(item) && add(container, item), finish);
  }

  /** What a function makes of another collector's result. */
  static collectingAndThen<T, A, R, S>(
    first: Collector<T, A, R>,
    change: (result: R) => S,
  ): Collector<T, A, S> {
    checked('collectingAndThen', first);
    const { start, add, finish } = first;
    requireFunction('Collectors.collectingAndThen', 'change', change);
    return new Collector(start, add, (container) => change(finish(container)));
  }

  /** Gives each item to two collectors, and combines their results. */
  static teeing<T, A, B, R>(
    first: Gathers<T, A>,
    second: Gathers<T, B>,
    combine: (a: A, b: B) => R,
  ): Gathers<T, R> {
    const both = [first, second].map((each) => checked<T, unknown>('teeing', each));
    requireFunction('Collectors.teeing', 'combine', combine);
    return new Collector(
      () => both.map((each) => each.start()),
      (containers: unknown[], item: T) => both.map((each, i) => each.add(containers[i], item)),
      ([a, b]: unknown[]) => combine(first.finish(a), second.finish(b)),
    );
  }

  /** Combines the items two at a time, from the left. The result is empty if there are none. */
  static reducing<T>(combine: Combine<T>): Gathers<T, Optional<T>>;
  /** The same, from a starting value. */
  static reducing<T>(start: T, combine: Combine<T>): Gathers<T, T>;
  /** The same, for what a function makes of each item. */
  static reducing<T, R>(start: R, change: (item: T) => R, combine: Combine<R>): Gathers<T, R>;
  static reducing<T>(...given: unknown[]): Gathers<T, unknown> {
    const combine = given.at(-1) as Combine<T>;
    if (given.length === 2) return folding(given[0] as T, combine);
    if (given.length === 3)
      return Collectors.mapping(given[1] as (item: T) => T, folding(given[0] as T, combine));
    const reduced = folding<T, T | undefined>(undefined, (a, b) => (a === undefined ? b : combine(a, b)));
    return Collectors.collectingAndThen(reduced, (result) => Optional.ofNullable(result));
  }

  /** The least item by a comparator. The result is empty if there are none. */
  static minBy<T>(comparator: ComparatorLike<T>): Gathers<T, Optional<T>> {
    const order = toFunction('Collectors.minBy', comparator);
    return Collectors.reducing<T>((a, b) => (order(a, b) <= 0 ? a : b));
  }

  /** The greatest item by a comparator. The result is empty if there are none. */
  static maxBy<T>(comparator: ComparatorLike<T>): Gathers<T, Optional<T>> {
    const order = toFunction('Collectors.maxBy', comparator);
    return Collectors.reducing<T>((a, b) => (order(a, b) >= 0 ? a : b));
  }

  /** How many items there are. */
  static counting<T>(): Gathers<T, bigint> {
    return Collectors.collectingAndThen(
      folding<T, number>(0, (count) => count + 1),
      BigInt,
    );
  }

  /** The sum of an int of each item. */
  static summingInt<T>(value: (item: T) => number): Gathers<T, number> {
    return folding(0, (sum, item: T) => (sum + value(item)) | 0);
  }

  /** The sum of a long of each item. */
  static summingLong<T>(value: (item: T) => bigint): Gathers<T, bigint> {
    return Collectors.collectingAndThen(Collectors.summarizingLong(value), (figures) => figures.getSum());
  }

  /** The sum of a double of each item. */
  static summingDouble<T>(value: (item: T) => number): Gathers<T, number> {
    return Collectors.collectingAndThen(Collectors.summarizingDouble(value), (figures) => figures.getSum());
  }

  /** The mean of an int of each item, or 0 if there are none. */
  static averagingInt<T>(value: (item: T) => number): Gathers<T, number> {
    return Collectors.collectingAndThen(Collectors.summarizingInt(value), (figures) => figures.getAverage());
  }

  /** The mean of a long of each item, or 0 if there are none. */
  static averagingLong<T>(value: (item: T) => bigint): Gathers<T, number> {
    return Collectors.collectingAndThen(Collectors.summarizingLong(value), (figures) => figures.getAverage());
  }

  /** The mean of a double of each item, or 0 if there are none. */
  static averagingDouble<T>(value: (item: T) => number): Gathers<T, number> {
    return Collectors.collectingAndThen(Collectors.summarizingDouble(value), (figures) =>
      figures.getAverage(),
    );
  }

  /** The count, sum, least, mean and greatest of an int of each item. */
  static summarizingInt<T>(value: (item: T) => number): Gathers<T, IntSummaryStatistics> {
    return into(
      () => new IntSummaryStatistics(),
      (figures, item: T) => figures.accept(value(item)),
    );
  }

  /** The count, sum, least, mean and greatest of a long of each item. */
  static summarizingLong<T>(value: (item: T) => bigint): Gathers<T, LongSummaryStatistics> {
    return into(
      () => new LongSummaryStatistics(),
      (figures, item: T) => figures.accept(value(item)),
    );
  }

  /** The count, sum, least, mean and greatest of a double of each item. */
  static summarizingDouble<T>(value: (item: T) => number): Gathers<T, DoubleSummaryStatistics> {
    return into(
      () => new DoubleSummaryStatistics(),
      (figures, item: T) => figures.accept(value(item)),
    );
  }
}

/** A collector whose container is its result. */
function into<T, R>(start: () => R, add: (result: R, item: T) => void): Gathers<T, R> {
  return new Collector(start, add, (result: R) => result);
}

function folding<T, R>(start: R, combine: (result: R, item: T) => R): Gathers<T, R> {
  const add = (held: R[], item: T) => {
    held[0] = combine(held[0], item);
  };
  return new Collector(
    () => [start],
    add,
    ([result]: R[]) => result,
  );
}

function finished<K>(groups: JavaMap<K, unknown>, each: Gathers<never, unknown>): JavaMap<K, unknown> {
  groups.replaceAll((_, container) => each.finish(container));
  return groups;
}

function checked<T, R>(name: string, collector: unknown): Gathers<T, R> {
  if (collector instanceof Collector) return collector;
  return rejectObject(
    `Collectors.${name}`,
    'collector',
    collector,
    'be a collector, such as Collectors.toList()',
  );
}

function refuseRepeat<K, V>(map: JavaMap<K, V>, key: K, value: V): never {
  const [k, old, v] = [
    Strings.valueOf(key, kindOf(map.keySet())),
    ...[map.get(key), value].map((each) => Strings.valueOf(each, kindOf(map.values()))),
  ];
  throw new IllegalStateException(`Duplicate key ${k} (attempted merging values ${old} and ${v})`);
}
