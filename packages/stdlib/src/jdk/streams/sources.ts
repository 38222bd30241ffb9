// Where streams of any type start.
import { checkedLong, reject } from '../../java/checks.js';
import { ArrayIndexOutOfBoundsException } from '../../java/exceptions.js';
import { inJavasWords } from '../../java/java-message.js';
import { requireArray, requireFunction } from '../../java/null-checks.js';
import { Arrays } from '../../java/util/arrays.js';
import { Collection } from '../../java/util/collection.js';
import { kindOf } from '../../java/util/container.js';
import { checkIterable, iterate } from '../../java/util/iterators.js';
import { TreeSet } from '../../java/util/tree-set.js';
import { Pipeline } from './pipeline.js';

/** The arguments of `iterate` after the first item. */
export type Steps<T> = [next: (item: T) => T] | [hasNext: (item: T) => boolean, next: (item: T) => T];

export function ofItems<T>(method: string, items: Iterable<T>, range: number[] = []): Pipeline<T> {
  checkIterable(method, items);
  if (range.length > 0) return ofRange(method, items, range);
  const size =
    items instanceof Collection ? () => items.size() : Array.isArray(items) ? () => items.length : undefined;
  const isSorted = items instanceof TreeSet && items.comparator() === null;
  return Pipeline.from(items, { size, isSorted, kind: kindOf(items) });
}

function ofRange<T>(method: string, items: Iterable<T>, [from, to]: number[]): Pipeline<T> {
  requireArray(method, 'items', items);
  if (from > to) throw new ArrayIndexOutOfBoundsException(`origin(${from}) > fence(${to})`);
  if (from < 0 || to > items.length)
    throw new ArrayIndexOutOfBoundsException(`Array index out of range: ${from < 0 ? from : to}`);
  return ofItems(method, Arrays.listOf(items as ArrayLike<T>).subList(from, to));
}

/** What a function makes of 0, 1, 2 and so on. */
export function counted<T>(count: number, make: (index: number) => T, isSorted = false): Pipeline<T> {
  const source = {
    *[Symbol.iterator]() {
      for (let i = 0; i < count; i++) yield make(i);
    },
    pushAll(accept: (item: T) => void) {
      for (let i = 0; i < count; i++) accept(make(i));
    },
  };
  return Pipeline.from(source, { size: Number.isFinite(count) ? () => count : undefined, isSorted });
}

export function generated<T>(method: string, make: () => T): Pipeline<T> {
  requireFunction(method, 'make', make);
  return counted(Number.POSITIVE_INFINITY, () => make());
}

export function iterated<T>(method: string, first: T, steps: Steps<T>): Pipeline<T> {
  const [hasNext, next] = steps.length === 1 ? [() => true, steps[0]] : steps;
  requireFunction(method, 'hasNext', hasNext);
  requireFunction(method, 'next', next);
  return Pipeline.from({
    *[Symbol.iterator]() {
      for (let item = first; hasNext(item); item = next(item)) yield item;
    },
  });
}

export function joined<T>(a: Pipeline<T>, b: Pipeline<T>): Pipeline<T> {
  const source = {
    *[Symbol.iterator]() {
      for (const part of [a, b]) yield* iterate(part.iterator());
    },
    pushAll(accept: (item: T) => void) {
      for (const part of [a, b]) part.run({ accept });
    },
  };
  const [first, second] = [a.traits.size, b.traits.size];
  return Pipeline.from(source, { size: first && second && (() => first() + second()), kind: a.traits.kind });
}

/** The arguments of `Random.ints` and its kin. */
export type Draws<T> =
  [] | [count: number | bigint] | [origin: T, bound: T] | [count: number | bigint, origin: T, bound: T];

export function drawn<T extends number | bigint, R>(
  method: string,
  draws: Draws<T>,
  draw: (...range: [] | [T, T]) => R,
): Pipeline<R> {
  const hasCount = draws.length % 2 === 1;
  const count = hasCount
    ? checkedCount(method, draws[0], 'size must be non-negative')
    : Number.POSITIVE_INFINITY;
  const range = draws.slice(hasCount ? 1 : 0) as [] | [T, T];
  if (range.length === 2 && !(range[0] < range[1] && range.every((end) => Number.isFinite(Number(end)))))
    inJavasWords('bound must be greater than origin', () =>
      reject(method, 'bound', range[1], `be finite, and greater than ${range[0]}`),
    );
  return counted(count, () => draw(...range));
}

/** A number of items, which must not be negative. */
export function checkedCount(method: string, count: unknown, javaText = String(count)): number {
  if (checkedLong(method, 'count', count) < 0n)
    inJavasWords(javaText, () => reject(method, 'count', count, 'not be negative'));
  return Number(count);
}
