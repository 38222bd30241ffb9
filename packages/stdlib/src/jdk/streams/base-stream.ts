import type { NumberKind } from '../../java/equality.js';
import { IllegalStateException } from '../../java/exceptions.js';
import { withJavaMessage } from '../../java/java-message.js';
import { requireFunction, requireValue } from '../../java/null-checks.js';
import { type ComparatorLike, toFunction } from '../../java/util/comparator.js';
import { methodOf } from '../../java/util/container.js';
import { HashSet } from '../../java/util/hashed.js';
import { iterate, type RemovingIterator } from '../../java/util/iterators.js';
import { orderOf } from '../../java/util/sorting.js';
import type { Pipeline, Sink, Traits } from './pipeline.js';
import { checkedCount, joined } from './sources.js';

/** A class of stream. */
export type StreamClass<T, S> = new (pipeline: Pipeline<T>, closers?: Array<() => void>) => S;

/**
 * What {@link Stream}, {@link IntStream}, {@link LongStream} and {@link DoubleStream} share. A method that returns a
 * stream does no work yet: that waits for one such as `forEach` or `sum`. A stream can be used only once, and after
 * that it throws `IllegalStateException`.
 */
export abstract class BaseStream<T> implements Iterable<T> {
  #pipeline: Pipeline<T> | undefined;
  /** All the stages of a stream share them. */
  readonly #closers: Array<() => void>;

  /** @internal */
  constructor(pipeline: Pipeline<T>, closers: Array<() => void> = []) {
    this.#pipeline = pipeline;
    this.#closers = closers;
  }

  /** The items that pass a test. */
  filter(test: (item: T) => boolean): this {
    return this.#stage(this.take('filter', test), { size: undefined }, (next) => ({
      accept: (item) => test(item) && next.accept(item),
    }));
  }

  /** The same items. Each is shown to a function as it goes by. */
  peek(action: (item: T) => void): this {
    return this.#stage(this.take('peek', action), {}, (next) => ({
      accept(item) {
        action(item);
        next.accept(item);
      },
    }));
  }

  /** The items without repeats. The first of each is kept. */
  distinct(): this {
    const pipeline = this.take('distinct');
    return this.#stage(pipeline, { size: undefined }, (next) => {
      const seen = new HashSet<T>().holding(this.kindIn(pipeline));
      return { accept: (item) => seen.add(item) && next.accept(item) };
    });
  }

  /** The items in natural order, or in a comparator's. Equal items keep their order. */
  sorted(comparator?: ComparatorLike<T>): this {
    const method = methodOf(this, 'sorted');
    const given = comparator === undefined ? undefined : toFunction(method, comparator);
    const pipeline = this.take('sorted');
    if (pipeline.traits.isSorted && !given) return this.#stage(pipeline, {}, (next) => next);
    const order = given ?? orderOf(method, null, this.kindIn(pipeline));
    return this.#stage(pipeline, { isSorted: !given }, (next) => {
      const items: T[] = [];
      return {
        accept: (item) => items.push(item),
        isDone: next.isDone && (() => false),
        end() {
          items.sort(order);
          for (let i = 0; i < items.length && !next.isDone?.(); i++) next.accept(items[i]);
          next.end?.();
        },
      };
    });
  }

  /**
   * The first `count` items. No more than those are made.
   * @throws IllegalArgumentException if `count` is negative
   */
  limit(count: number | bigint): this {
    const most = checkedCount(methodOf(this, 'limit'), count);
    const pipeline = this.take('limit');
    const { size } = pipeline.traits;
    return this.#stage(pipeline, { size: size && (() => Math.min(size(), most)) }, (next) => {
      let left = most;
      return {
        accept: (item) => left-- > 0 && next.accept(item),
        isDone: () => left <= 0 || Boolean(next.isDone?.()),
      };
    });
  }

  /**
   * All but the first `count` items.
   * @throws IllegalArgumentException if `count` is negative
   */
  skip(count: number | bigint): this {
    const skipped = checkedCount(methodOf(this, 'skip'), count);
    if (skipped === 0) return this;
    const pipeline = this.take('skip');
    const { size } = pipeline.traits;
    return this.#stage(pipeline, { size: size && (() => Math.max(size() - skipped, 0)) }, (next) => {
      let left = skipped;
      return { accept: (item) => left-- <= 0 && next.accept(item) };
    });
  }

  /** The items before the first that fails a test. */
  takeWhile(test: (item: T) => boolean): this {
    return this.#stage(this.take('takeWhile', test), { size: undefined }, (next) => {
      let isTaking = true;
      return {
        accept(item) {
          isTaking &&= test(item);
          if (isTaking) next.accept(item);
        },
        isDone: () => !isTaking || Boolean(next.isDone?.()),
      };
    });
  }

  /** The items from the first that fails a test. */
  dropWhile(test: (item: T) => boolean): this {
    return this.#stage(this.take('dropWhile', test), { size: undefined }, (next) => {
      let isDropping = true;
      return {
        accept(item) {
          isDropping &&= test(item);
          if (!isDropping) next.accept(item);
        },
      };
    });
  }

  /** This stream. The work is still done in order, on one thread, which is one of the outcomes that Java allows. */
  parallel(): this {
    return this;
  }

  /** This stream. */
  sequential(): this {
    return this;
  }

  /** This stream. */
  unordered(): this {
    return this;
  }

  /** Calls a function with each item in turn. */
  forEach(action: (item: T) => void): void {
    this.take('forEach', action).run({ accept: action });
  }

  /** The same as `forEach`. */
  forEachOrdered(action: (item: T) => void): void {
    this.forEach(action);
  }

  /** The items in a new array. */
  toArray(): T[] {
    const items: T[] = [];
    this.take('toArray').run({ accept: (item) => items.push(item) });
    return items;
  }

  /** How many items there are. As in Java, they are not made if the answer is known without that. */
  count(): bigint {
    const pipeline = this.take('count');
    if (pipeline.traits.size) return BigInt(pipeline.traits.size());
    let count = 0;
    pipeline.run({ accept: () => count++ });
    return BigInt(count);
  }

  /** Whether some item passes a test. It stops at the first that does. */
  anyMatch(test: (item: T) => boolean): boolean {
    return this.#finds(this.take('anyMatch', test), test);
  }

  /** Whether every item passes a test. It stops at the first that does not. */
  allMatch(test: (item: T) => boolean): boolean {
    return !this.#finds(this.take('allMatch', test), (item) => !test(item));
  }

  /** Whether no item passes a test. It stops at the first that does. */
  noneMatch(test: (item: T) => boolean): boolean {
    return !this.#finds(this.take('noneMatch', test), test);
  }

  /** Java's way to step through the items. */
  iterator(): RemovingIterator<T> {
    return this.take('iterator').iterator();
  }

  /** Lets `for…of` and `[...stream]` go through the items. */
  [Symbol.iterator](): Iterator<T> {
    return iterate(this.iterator());
  }

  /** Notes a function for `close` to call, and returns this stream. */
  onClose(action: () => void): this {
    this.#pipeline = this.take('onClose', action);
    this.#closers.push(action);
    return this;
  }

  /** Ends the stream, and closes the file that it reads, if any. */
  close(): void {
    this.#pipeline = undefined;
    for (const action of this.#closers.splice(0)) action();
  }

  /** @internal Uses the stream up, once the functions that its method was given have been checked. */
  protected take(name: string, ...functions: unknown[]): Pipeline<T> {
    for (const each of functions) requireFunction(methodOf(this, name), 'its argument', each);
    const pipeline = this.#pipeline;
    this.#pipeline = undefined;
    if (pipeline) return pipeline;
    const problem = `${methodOf(this, name)}: this stream has been used already. Make a new one for each use.`;
    throw withJavaMessage(
      new IllegalStateException(problem),
      'stream has already been operated upon or closed',
    );
  }

  /** @internal */
  protected kindIn(pipeline: Pipeline<T>): NumberKind | null {
    return pipeline.traits.kind ?? null;
  }

  /** @internal The same items, as another class of stream or with other traits. */
  protected recast<S>(type: StreamClass<T, S>, name: string, traits: Traits): S {
    const pipeline = this.take(name);
    return new type(
      pipeline.through({ ...pipeline.traits, ...traits }, (next) => next),
      this.#closers,
    );
  }

  /** @internal */
  protected mapped<R, S>(
    type: StreamClass<R, S>,
    name: string,
    change: (item: T) => R,
    keepsOrder = false,
  ): S {
    const pipeline = this.take(name, change);
    const { size, isSorted } = pipeline.traits;
    const stage = (next: Sink<R>): Sink<T> => ({ accept: (item) => next.accept(change(item)) });
    return new type(pipeline.through({ size, isSorted: keepsOrder && isSorted }, stage), this.#closers);
  }

  /** @internal */
  protected flattened<R, S>(
    type: StreamClass<R, S>,
    name: string,
    expand: (item: T) => BaseStream<R> | null,
  ): S {
    const stage = (next: Sink<R>): Sink<T> => ({
      accept(item) {
        const inner = expand(item);
        try {
          inner?.take(name).run({ accept: next.accept, isDone: next.isDone });
        } finally {
          inner?.close();
        }
      },
    });
    return new type(this.take(name, expand).through({}, stage), this.#closers);
  }

  /** @internal */
  protected static concatenated<T, S>(type: StreamClass<T, S>, a: BaseStream<T>, b: BaseStream<T>): S {
    for (const each of [a, b]) requireValue(`${type.name}.concat`, 'each stream', each);
    return new type(joined(a.take('concat'), b.take('concat')), [() => a.close(), () => b.close()]);
  }

  /** @internal */
  protected folded<R>(pipeline: Pipeline<T>, start: R, combine: (result: R, item: T) => R): R {
    let result = start;
    pipeline.run({
      accept(item) {
        result = combine(result, item);
      },
    });
    return result;
  }

  /** @internal The items combined, or undefined if there are none. */
  protected reduced(pipeline: Pipeline<T>, combine: (a: T, b: T) => T): T | undefined {
    return this.folded<T | undefined>(pipeline, undefined, (a, b) => (a === undefined ? b : combine(a, b)));
  }

  /** @internal */
  protected first(pipeline: Pipeline<T>): T | undefined {
    const found: T[] = [];
    pipeline.run({ accept: (item) => found.push(item), isDone: () => found.length > 0 });
    return found[0];
  }

  /** @internal */
  protected filled<R>(make: () => R, add: (result: R, item: T) => void, merge: unknown): R {
    const pipeline = this.take('collect', make, add, merge);
    const result = make();
    pipeline.run({ accept: (item) => add(result, item) });
    return result;
  }

  #stage(pipeline: Pipeline<T>, changed: Traits, stage: (next: Sink<T>) => Sink<T>): this {
    const type = this.constructor as StreamClass<T, this>;
    return new type(pipeline.through({ ...pipeline.traits, ...changed }, stage), this.#closers);
  }

  #finds(pipeline: Pipeline<T>, test: (item: T) => boolean): boolean {
    let isFound = false;
    pipeline.run({
      accept(item) {
        isFound ||= test(item);
      },
      isDone: () => isFound,
    });
    return isFound;
  }
}
