import type { NumberKind } from '../../java/equality.js';
import { requireFunction } from '../../java/null-checks.js';
import { Container } from '../../java/util/container.js';
import { JavaMap } from '../../java/util/map.js';
import { Optional } from './optional.js';

/** A way to gather items of type `T` into a result `R`, by way of a container `A`. {@link Collectors} has the usual ones. */
export class Collector<T, A, R> {
  /** @internal */
  constructor(
    /** Makes an empty container. */
    readonly start: () => A,
    /** Adds an item to a container. */
    readonly add: { method(container: A, item: T): void }['method'],
    /** Makes the result from a container. */
    readonly finish: { method(container: A): R }['method'],
  ) {}

  /** A collector of your own. Only a parallel stream would need `merge`. */
  static of<T, A, R = A>(
    start: () => A,
    add: (container: A, item: T) => void,
    merge: (a: A, b: A) => A,
    finish: (container: A) => R = (container) => container as unknown as R,
  ): Collector<T, A, R> {
    for (const each of [start, add, merge, finish]) requireFunction('Collector.of', 'each argument', each);
    return new Collector(start, add, finish);
  }

  /** The same collector, whose collection, map or Optional is told what kind its numbers are. */
  holding(first: NumberKind | null, second: NumberKind | null = null): Collector<T, A, R> {
    const told = <V>(value: V): V =>
      value instanceof Container || value instanceof JavaMap || value instanceof Optional
        ? (value.holding(first, second) as V)
        : value;
    return new Collector(
      () => told(this.start()),
      this.add,
      (container: A) => told(this.finish(container)),
    );
  }
}
