// The streams of ints, longs and doubles.
import { checkedLong, checkInt } from '../../java/checks.js';
import type { NumberKind } from '../../java/equality.js';
import { requireString } from '../../java/null-checks.js';
import { JavaMath } from '../../java/numbers/math.js';
import type { Random } from '../../java/random.js';
import { notNull } from '../../java/runtime-checks.js';
import { BaseStream, type StreamClass } from './base-stream.js';
import { OptionalDouble, OptionalInt, OptionalLong } from './optional.js';
import { Pipeline } from './pipeline.js';
import { counted, type Draws, drawn, generated, iterated, ofItems, type Steps } from './sources.js';
import {
  DoubleSummaryStatistics,
  IntSummaryStatistics,
  LongSummaryStatistics,
  type SummaryStatistics,
} from './statistics.js';
import { Stream } from './stream.js';

/** What {@link IntStream}, {@link LongStream} and {@link DoubleStream} share. `Maybe` is their class of Optional. */
export abstract class NumberStream<T extends number | bigint, Maybe> extends BaseStream<T> {
  /** The numbers, and then the numbers of another stream. */
  static concat<T extends number | bigint, S extends BaseStream<T>>(this: StreamClass<T, S>, a: S, b: S): S {
    // biome-ignore lint/complexity/noThisInStatic: it is the subclass that is asked
    return BaseStream.concatenated(this, a, b);
  }

  /** The count, sum, least, mean and greatest, all at once. */
  abstract summaryStatistics(): SummaryStatistics<T, number | bigint>;

  /** What a function makes of each number. */
  map(change: (value: T) => T): this {
    return this.mapped(this.constructor as StreamClass<T, this>, 'map', change);
  }

  /** The object that a function makes of each number. */
  mapToObj<R>(change: (value: T) => R): Stream<R> {
    return this.mapped(Stream<R>, 'mapToObj', change);
  }

  /** The int that a function makes of each number. */
  mapToInt(change: (value: T) => number): IntStream {
    return this.mapped(IntStream, 'mapToInt', change);
  }

  /** The long that a function makes of each number. */
  mapToLong(change: (value: T) => bigint): LongStream {
    return this.mapped(LongStream, 'mapToLong', change);
  }

  /** The double that a function makes of each number. */
  mapToDouble(change: (value: T) => number): DoubleStream {
    return this.mapped(DoubleStream, 'mapToDouble', change);
  }

  /** The numbers of the stream that a function makes of each number, one stream after another. */
  flatMap(expand: (value: T) => BaseStream<T> | null): this {
    return this.flattened(this.constructor as StreamClass<T, this>, 'flatMap', expand);
  }

  /** The same numbers in a {@link Stream}, which can be collected. */
  boxed(): Stream<T> {
    return this.recast(Stream<T>, 'boxed', { kind: this instanceof DoubleStream ? 'double' : null });
  }

  /** The numbers combined two at a time, from the left. It is empty if there are none. */
  reduce(combine: (a: T, b: T) => T): Maybe;
  /** The same, from a starting value. */
  reduce(start: T, combine: (a: T, b: T) => T): T;
  reduce(...given: [(a: T, b: T) => T] | [T, (a: T, b: T) => T]): T | Maybe {
    const pipeline = this.take('reduce', given.at(-1));
    return given.length === 1
      ? this.optional(this.reduced(pipeline, ...given))
      : this.folded(pipeline, ...given);
  }

  /** Makes a container, and adds each number to it. Only a parallel stream would need `merge`. */
  collect<R>(make: () => R, add: (result: R, value: T) => void, merge: (a: R, b: R) => void): R {
    return this.filled(make, add, merge);
  }

  /** The least number. It is empty if there are none. */
  min(): Maybe {
    return this.reduce(
      (a, b) => (typeof a === 'number' ? Math.min(a, b as number) : JavaMath.min(a, b)) as T,
    );
  }

  /** The greatest number. It is empty if there are none. */
  max(): Maybe {
    return this.reduce(
      (a, b) => (typeof a === 'number' ? Math.max(a, b as number) : JavaMath.max(a, b)) as T,
    );
  }

  /** The mean. It is empty if there are no numbers. */
  average(): OptionalDouble {
    const figures = this.summaryStatistics();
    return figures.getCount() > 0n ? OptionalDouble.of(figures.getAverage()) : OptionalDouble.empty();
  }

  /** The first number. It is empty if there are none. */
  findFirst(): Maybe {
    return this.optional(this.first(this.take('findFirst')));
  }

  /** The same as `findFirst`. */
  findAny(): Maybe {
    return this.findFirst();
  }

  /** @internal */
  protected abstract optional(value: T | undefined): Maybe;

  /** @internal */
  protected summarized<S extends { accept(value: T): void }>(figures: S): S {
    this.forEach(figures.accept.bind(figures));
    return figures;
  }
}

/**
 * A stream of ints, as `java.util.stream.IntStream`.
 *
 * ```ts
 * StdOut.println(IntStream.rangeClosed(1, 10).map((n) => n * n).sum()); // 385
 * ```
 */
export class IntStream extends NumberStream<number, OptionalInt> {
  /** The ints of an array, or those from index `from` up to but not including `to`. */
  static from(values: Iterable<number>, ...range: [] | [from: number, to: number]): IntStream {
    return new IntStream(ofItems('IntStream.from', values, range));
  }

  /** These ints. For those of an array, use `from`. */
  static of(...values: number[]): IntStream {
    return IntStream.from(values);
  }

  /** No ints. */
  static empty(): IntStream {
    return IntStream.of();
  }

  /** `first`, `next(first)` and so on, for ever. End it with `limit`. */
  static iterate(first: number, next: (value: number) => number): IntStream;
  /** The same, while each number passes `hasNext`. */
  static iterate(
    first: number,
    hasNext: (value: number) => boolean,
    next: (value: number) => number,
  ): IntStream;
  static iterate(first: number, ...steps: Steps<number>): IntStream {
    return new IntStream(iterated('IntStream.iterate', first, steps));
  }

  /** What a function makes, again and again. End it with `limit`. */
  static generate(make: () => number): IntStream {
    return new IntStream(generated('IntStream.generate', make));
  }

  /** Java's `random.ints(…)`: random ints, with a count, a range, both or neither. */
  static random(random: Random, ...draws: Draws<number>): IntStream {
    notNull(random);
    return new IntStream(drawn('IntStream.random', draws, (...range) => random.nextInt(...range)));
  }

  /** The ints from `from` up to but not including `to`. */
  static range(from: number, to: number): IntStream {
    return intRange('IntStream.range', from, to, 0);
  }

  /** The ints from `from` up to and including `to`. */
  static rangeClosed(from: number, to: number): IntStream {
    return intRange('IntStream.rangeClosed', from, to, 1);
  }

  /** Java's `text.chars()`: the code of each char. An emoji has two. */
  static chars(text: string): IntStream {
    requireString('IntStream.chars', 'text', text);
    return new IntStream(counted(text.length, (i) => text.charCodeAt(i)));
  }

  /** Java's `text.codePoints()`: the code of each character. An emoji has one. */
  static codePoints(text: string): IntStream {
    requireString('IntStream.codePoints', 'text', text);
    return new IntStream(Pipeline.from(Array.from(text, (c) => c.codePointAt(0) as number)));
  }

  /** The sum, which wraps round as an int does. */
  sum(): number {
    return this.reduce(0, (a, b) => (a + b) | 0);
  }

  /** The same numbers as longs. */
  asLongStream(): LongStream {
    return this.mapped(LongStream, 'asLongStream', BigInt, true);
  }

  /** The same numbers as doubles. */
  asDoubleStream(): DoubleStream {
    return this.mapped(DoubleStream, 'asDoubleStream', Number, true);
  }

  summaryStatistics(): IntSummaryStatistics {
    return this.summarized(new IntSummaryStatistics());
  }

  /** @internal */
  protected optional(value: number | undefined): OptionalInt {
    return new OptionalInt(value);
  }
}

function intRange(method: string, from: number, to: number, extra: number): IntStream {
  checkInt(method, 'from', from);
  checkInt(method, 'to', to);
  return new IntStream(counted(Math.max(to - from + extra, 0), (i) => from + i, true));
}

/** A stream of longs, as `java.util.stream.LongStream`. */
export class LongStream extends NumberStream<bigint, OptionalLong> {
  /** The longs of an array, or those from index `from` up to but not including `to`. */
  static from(values: Iterable<bigint>, ...range: [] | [from: number, to: number]): LongStream {
    return new LongStream(ofItems('LongStream.from', values, range));
  }

  /** These longs. For those of an array, use `from`. */
  static of(...values: bigint[]): LongStream {
    return LongStream.from(values);
  }

  /** No longs. */
  static empty(): LongStream {
    return LongStream.of();
  }

  /** `first`, `next(first)` and so on, for ever. End it with `limit`. */
  static iterate(first: bigint, next: (value: bigint) => bigint): LongStream;
  /** The same, while each number passes `hasNext`. */
  static iterate(
    first: bigint,
    hasNext: (value: bigint) => boolean,
    next: (value: bigint) => bigint,
  ): LongStream;
  static iterate(first: bigint, ...steps: Steps<bigint>): LongStream {
    return new LongStream(iterated('LongStream.iterate', first, steps));
  }

  /** What a function makes, again and again. End it with `limit`. */
  static generate(make: () => bigint): LongStream {
    return new LongStream(generated('LongStream.generate', make));
  }

  /** Java's `random.longs(…)`: random longs, with a count, a range, both or neither. */
  static random(random: Random, ...draws: Draws<number | bigint>): LongStream {
    notNull(random);
    return new LongStream(drawn('LongStream.random', draws, (...range) => random.nextLong(...range)));
  }

  /** The longs from `from` up to but not including `to`. */
  static range(from: number | bigint, to: number | bigint): LongStream {
    return longRange('LongStream.range', from, to, 0n);
  }

  /** The longs from `from` up to and including `to`. */
  static rangeClosed(from: number | bigint, to: number | bigint): LongStream {
    return longRange('LongStream.rangeClosed', from, to, 1n);
  }

  /** The sum, which wraps round as a long does. */
  sum(): bigint {
    return this.reduce(0n, (a, b) => BigInt.asIntN(64, a + b));
  }

  /** The same numbers as doubles. */
  asDoubleStream(): DoubleStream {
    return this.mapped(DoubleStream, 'asDoubleStream', Number, true);
  }

  summaryStatistics(): LongSummaryStatistics {
    return this.summarized(new LongSummaryStatistics());
  }

  /** @internal */
  protected optional(value: bigint | undefined): OptionalLong {
    return new OptionalLong(value);
  }
}

function longRange(method: string, from: unknown, to: unknown, extra: bigint): LongStream {
  const first = checkedLong(method, 'from', from);
  const count = Number(checkedLong(method, 'to', to) - first + extra);
  return new LongStream(counted(Math.max(count, 0), (i) => first + BigInt(i), true));
}

/** A stream of doubles, as `java.util.stream.DoubleStream`. */
export class DoubleStream extends NumberStream<number, OptionalDouble> {
  /** The doubles of an array, or those from index `from` up to but not including `to`. */
  static from(values: Iterable<number>, ...range: [] | [from: number, to: number]): DoubleStream {
    return new DoubleStream(ofItems('DoubleStream.from', values, range));
  }

  /** These doubles. For those of an array, use `from`. */
  static of(...values: number[]): DoubleStream {
    return DoubleStream.from(values);
  }

  /** No doubles. */
  static empty(): DoubleStream {
    return DoubleStream.of();
  }

  /** `first`, `next(first)` and so on, for ever. End it with `limit`. */
  static iterate(first: number, next: (value: number) => number): DoubleStream;
  /** The same, while each number passes `hasNext`. */
  static iterate(
    first: number,
    hasNext: (value: number) => boolean,
    next: (value: number) => number,
  ): DoubleStream;
  static iterate(first: number, ...steps: Steps<number>): DoubleStream {
    return new DoubleStream(iterated('DoubleStream.iterate', first, steps));
  }

  /** What a function makes, again and again. End it with `limit`. */
  static generate(make: () => number): DoubleStream {
    return new DoubleStream(generated('DoubleStream.generate', make));
  }

  /** Java's `random.doubles(…)`: random doubles, with a count, a range, both or neither. */
  static random(random: Random, ...draws: Draws<number>): DoubleStream {
    notNull(random);
    return new DoubleStream(drawn('DoubleStream.random', draws, (...range) => random.nextDouble(...range)));
  }

  /** The sum. As in Java, it makes up for rounding, and so can differ from a loop's in the last digits. */
  sum(): number {
    return this.summaryStatistics().getSum();
  }

  summaryStatistics(): DoubleSummaryStatistics {
    return this.summarized(new DoubleSummaryStatistics());
  }

  /** @internal */
  protected optional(value: number | undefined): OptionalDouble {
    return new OptionalDouble(value, 'double');
  }

  /** @internal */
  protected override kindIn(): NumberKind {
    return 'double';
  }
}
