import type { BufferedReader } from '../../io/jdk/buffered-reader.js';
import type { NumberKind } from '../../java/equality.js';
import { rejectObject } from '../../java/null-checks.js';
import { notNull } from '../../java/runtime-checks.js';
import { type ComparatorLike, toFunction } from '../../java/util/comparator.js';
import { checkedKind } from '../../java/util/container.js';
import { frozenList, type List } from '../../java/util/list.js';
import { BaseStream } from './base-stream.js';
import { Collector } from './collector.js';
import { DoubleStream, IntStream, LongStream } from './number-streams.js';
import { Optional } from './optional.js';
import { generated, iterated, ofItems, type Steps } from './sources.js';

/**
 * Items that go through a series of steps, as `java.util.stream.Stream`. Java's `list.stream()` is `Stream.from(list)`.
 *
 * ```ts
 * const lengths = Stream.from(['fig', 'plum', 'apple']).filter((word) => word !== 'fig').map((word) => word.length);
 * StdOut.println(lengths.toList()); // [4, 5]
 * ```
 */
export class Stream<T> extends BaseStream<T> {
  /** The items of a collection or an array, or those of an array from `from` up to but not including `to`. */
  static from<T>(items: Iterable<T>, ...range: [] | [from: number, to: number]): Stream<T> {
    return new Stream(ofItems('Stream.from', items, range));
  }

  /** These items. For the items of an array, use `from`. */
  static of<T>(...items: T[]): Stream<T> {
    return Stream.from(items);
  }

  /** One item, or none for null. */
  static ofNullable<T>(item: T | null): Stream<T> {
    return Stream.from(item === null ? [] : [item]);
  }

  /** No items. */
  static empty<T>(): Stream<T> {
    return Stream.of();
  }

  /** `first`, `next(first)` and so on: for ever, or while each passes `hasNext`. */
  static iterate<T>(first: T, next: (item: T) => T): Stream<T>;
  /** The same, while each item passes `hasNext`. */
  static iterate<T>(first: T, hasNext: (item: T) => boolean, next: (item: T) => T): Stream<T>;
  static iterate<T>(first: T, ...steps: Steps<T>): Stream<T> {
    return new Stream(iterated('Stream.iterate', first, steps));
  }

  /** What a function makes, again and again. End it with `limit`. */
  static generate<T>(make: () => T): Stream<T> {
    return new Stream(generated('Stream.generate', make));
  }

  /** Java's `reader.lines()`: the lines that are left, each read when it is needed. */
  static lines(reader: BufferedReader): Stream<string> {
    notNull(reader);
    return Stream.generate(() => reader.readLine()).takeWhile((line) => line !== null) as Stream<string>;
  }

  /** The items of one stream, and then those of another. */
  static concat<T>(a: Stream<T>, b: Stream<T>): Stream<T> {
    return BaseStream.concatenated(Stream<T>, a, b);
  }

  /** The same items as a kind of number, so that 2 prints as `2.0`, and -0.0 sorts before 0.0. */
  holding(kind: NumberKind | null): Stream<T> {
    return this.recast(Stream<T>, 'holding', { kind: checkedKind(kind) });
  }

  /** What a function makes of each item. */
  map<R>(change: (item: T) => R): Stream<R> {
    return this.mapped(Stream<R>, 'map', change);
  }

  /** The int that a function makes of each item. */
  mapToInt(change: (item: T) => number): IntStream {
    return this.mapped(IntStream, 'mapToInt', change);
  }

  /** The long that a function makes of each item. */
  mapToLong(change: (item: T) => bigint): LongStream {
    return this.mapped(LongStream, 'mapToLong', change);
  }

  /** The double that a function makes of each item. */
  mapToDouble(change: (item: T) => number): DoubleStream {
    return this.mapped(DoubleStream, 'mapToDouble', change);
  }

  /** The items of the stream that a function makes of each item, one stream after another. */
  flatMap<R>(expand: (item: T) => Stream<R> | null): Stream<R> {
    return this.flattened(Stream<R>, 'flatMap', expand);
  }

  /** As `flatMap`, for streams of ints. */
  flatMapToInt(expand: (item: T) => IntStream | null): IntStream {
    return this.flattened(IntStream, 'flatMapToInt', expand);
  }

  /** As `flatMap`, for streams of longs. */
  flatMapToLong(expand: (item: T) => LongStream | null): LongStream {
    return this.flattened(LongStream, 'flatMapToLong', expand);
  }

  /** As `flatMap`, for streams of doubles. */
  flatMapToDouble(expand: (item: T) => DoubleStream | null): DoubleStream {
    return this.flattened(DoubleStream, 'flatMapToDouble', expand);
  }

  /** The items in a list that cannot be changed. */
  toList(): List<T> {
    const pipeline = this.take('toList');
    return frozenList(new Stream(pipeline).toArray(), this.kindIn(pipeline));
  }

  /** What a collector makes of the items: `stream.collect(Collectors.toSet())`. */
  collect<R, A>(collector: Collector<T, A, R>): R;
  /** Makes a container, and adds each item to it. Only a parallel stream would need `merge`. */
  collect<R>(make: () => R, add: (result: R, item: T) => void, merge: (a: R, b: R) => void): R;
  collect<R>(
    first: Collector<T, unknown, R> | (() => R),
    add?: (result: R, item: T) => void,
    merge?: unknown,
  ): R {
    if (add !== undefined) return this.filled(first as () => R, add, merge);
    if (!(first instanceof Collector))
      rejectObject('Stream.collect', 'collector', first, 'be a collector, such as Collectors.toList()');
    return first.finish(this.filled(first.start, first.add, first.add));
  }

  /** The items combined two at a time, from the left. It is empty if there are none. */
  reduce(combine: (a: T, b: T) => T): Optional<T>;
  /** The same, from a starting value. */
  reduce(start: T, combine: (a: T, b: T) => T): T;
  /** The same, with a result of another type. Only a parallel stream would need `merge`. */
  reduce<R>(start: R, combine: (result: R, item: T) => R, merge: (a: R, b: R) => R): R;
  reduce(start: unknown, ...functions: Array<(a: T, b: T) => T>): unknown {
    if (functions.length > 0) return this.folded(this.take('reduce', ...functions), start as T, functions[0]);
    return this.#optional('reduce', start as (a: T, b: T) => T);
  }

  /** The least item by a comparator, or the first of several. It is empty if there are none. */
  min(comparator: ComparatorLike<T>): Optional<T> {
    const order = toFunction('Stream.min', comparator);
    return this.#optional('min', (a, b) => (order(a, b) <= 0 ? a : b));
  }

  /** The greatest item by a comparator, or the first of several. It is empty if there are none. */
  max(comparator: ComparatorLike<T>): Optional<T> {
    const order = toFunction('Stream.max', comparator);
    return this.#optional('max', (a, b) => (order(a, b) >= 0 ? a : b));
  }

  /** The first item. It is empty if there are none. */
  findFirst(): Optional<T> {
    const pipeline = this.take('findFirst');
    return new Optional(this.first(pipeline), this.kindIn(pipeline));
  }

  /** The same as `findFirst`. */
  findAny(): Optional<T> {
    return this.findFirst();
  }

  #optional(name: string, combine: (a: T, b: T) => T): Optional<T> {
    const pipeline = this.take(name, combine);
    return new Optional(this.reduced(pipeline, combine), this.kindIn(pipeline));
  }
}
