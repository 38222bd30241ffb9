import { checkInt, reject } from '../checks.js';
import { hashAs, hashInOrder, matches, type NumberKind } from '../equality.js';
import { ArrayIndexOutOfBoundsException } from '../exceptions.js';
import { inJavasWords, withJavaMessage } from '../java-message.js';
import { requireArray, requireFunction } from '../null-checks.js';
import { checkLength, newArray, type WritableArray } from '../runtime-checks.js';
import { kindIn, listToText } from '../to-text.js';
import type { ComparatorLike } from './comparator.js';
import type { List } from './list.js';
import { bisect, orderOf, sorted } from './sorting.js';
import { ArrayBackedList } from './views.js';

/**
 * Works on arrays and typed arrays, as `java.util.Arrays` does. A range runs from `from` up to but not including `to`.
 * One that is backwards throws `IllegalArgumentException`, and one outside the array `ArrayIndexOutOfBoundsException`.
 *
 * ```ts
 * const a = [10, 9, 1];
 * Arrays.sort(a);
 * StdOut.println(Arrays.toString(a)); // [1, 9, 10]
 * ```
 */
export class Arrays {
  private constructor() {}

  /**
   * The elements between brackets, with commas. Whole numbers print as ints, except in a `Float64Array` or with the
   * kind `'double'`: `[1.0, 2.5]`.
   * @throws IllegalArgumentException if `a` is neither an array nor null
   */
  static toString(a: ArrayLike<unknown> | null): string;
  /** The same, with numbers of a given kind. */
  static toString(a: ArrayLike<unknown> | null, kind: NumberKind | null): string;
  static toString(a: ArrayLike<unknown> | null, kind?: unknown): string {
    return arrayToText('Arrays.toString', a, kind);
  }

  /**
   * An array of arrays as text: `[[1, 2], [3, 4]]`.
   * @throws IllegalArgumentException if `a` is neither an array nor null
   */
  static deepToString(a: ArrayLike<unknown> | null): string;
  /** The same, with numbers of a given kind. */
  static deepToString(a: ArrayLike<unknown> | null, kind: NumberKind | null): string;
  static deepToString(a: ArrayLike<unknown> | null, kind?: unknown): string {
    return arrayToText('Arrays.deepToString', a, kind);
  }

  /** Sorts an array, in natural order unless a comparator is given. Unlike an array's own `sort`, it puts 9 before 10. */
  static sort<T>(a: WritableArray<T>, comparator?: ComparatorLike<T> | null): void;
  /** Sorts a range. */
  static sort<T>(a: WritableArray<T>, from: number, to: number, comparator?: ComparatorLike<T> | null): void;
  static sort<T>(a: WritableArray<T>, ...given: unknown[]): void {
    const [from, to, comparator] = withRange('Arrays.sort', a, given, 2);
    const items = sorted<T>('Arrays.sort', copy(a, from, to, null as T), comparator as ComparatorLike<T>);
    for (let i = from; i < to; i++) a[i] = items[i - from];
  }

  /** Sets every element to one value. */
  static fill<T>(a: WritableArray<T>, value: T): void;
  /** Sets every element in a range to one value. */
  static fill<T>(a: WritableArray<T>, from: number, to: number, value: T): void;
  static fill<T>(a: WritableArray<T>, ...given: unknown[]): void {
    const [from, to, value] = withRange('Arrays.fill', a, given, 3);
    if (value === undefined) reject('Arrays.fill', 'value', value, 'be a value');
    for (let i = from; i < to; i++) a[i] = value as T;
  }

  /** Sets each element to what a function makes of its index. */
  static setAll<T>(a: WritableArray<T>, make: (index: number) => T): void {
    requireArray('Arrays.setAll', 'a', a);
    requireFunction('Arrays.setAll', 'make', make);
    for (let i = 0; i < a.length; i++) a[i] = make(i);
  }

  /** The index of a key in a sorted array. If it is absent, `-(the index where it belongs) - 1`. */
  static binarySearch<T>(a: ArrayLike<T>, key: T, comparator?: ComparatorLike<T> | null): number;
  /** The same, within a range. */
  static binarySearch<T>(
    a: ArrayLike<T>,
    from: number,
    to: number,
    key: T,
    comparator?: ComparatorLike<T> | null,
  ): number;
  static binarySearch<T>(a: ArrayLike<T>, ...given: unknown[]): number {
    const [from, to, key, comparator] = withRange('Arrays.binarySearch', a, given, 3);
    const order = orderOf('Arrays.binarySearch', comparator as ComparatorLike<T>, kindIn(a, null));
    return bisect(from, to, (index) => order(a[index], key as T));
  }

  /** A copy of another length. New elements are `zero`, or else 0, 0n, false or null, to suit the first element. */
  static copyOf<T>(a: ArrayLike<T>, length: number, zero?: T | null): T[] {
    requireArray('Arrays.copyOf', 'a', a);
    checkLength('Arrays.copyOf', length);
    return copy(a, 0, length, zero as T);
  }

  /** A copy of a range, which may run past the end. New elements are as in `copyOf`. */
  static copyOfRange<T>(a: ArrayLike<T>, from: number, to: number, zero?: T | null): T[] {
    requireArray('Arrays.copyOfRange', 'a', a);
    checkInt('Arrays.copyOfRange', 'from', from);
    inJavasWords(`${from} > ${to}`, () => checkInt('Arrays.copyOfRange', 'to', to, from));
    checkLength('Arrays.copyOfRange', (to - from) | 0);
    withRange('Arrays.copyOfRange', a, [from, from], 2);
    return copy(a, from, to, zero as T);
  }

  /** Whether two arrays have equal elements in the same order. With the kind `'double'`, -0.0 is not 0.0. */
  static equals(
    a: ArrayLike<unknown> | null,
    b: ArrayLike<unknown> | null,
    kind: NumberKind | null = null,
  ): boolean {
    return areEqual('Arrays.equals', a, b, (x, y) => matches(x, y, kindIn(a, kind)));
  }

  /** As `equals`, but arrays inside them are compared by their elements too. */
  static deepEquals(
    a: ArrayLike<unknown> | null,
    b: ArrayLike<unknown> | null,
    kind: NumberKind | null = null,
  ): boolean {
    return areEqual('Arrays.deepEquals', a, b, (x, y) =>
      isArray(x) && isArray(y) ? Arrays.deepEquals(x, y, kind) : matches(x, y, kindIn(a, kind)),
    );
  }

  /** A number that equal arrays share. */
  static hashCode(a: ArrayLike<unknown> | null, kind: NumberKind | null = null): number {
    return arrayHash('Arrays.hashCode', a, (item) => hashAs(item, kindIn(a, kind)));
  }

  /** A number that deeply equal arrays share. */
  static deepHashCode(a: ArrayLike<unknown> | null, kind: NumberKind | null = null): number {
    return arrayHash('Arrays.deepHashCode', a, (item) =>
      isArray(item) ? Arrays.deepHashCode(item, kind) : hashAs(item, kindIn(a, kind)),
    );
  }

  /** A list of these items, which can be set but not added or removed. For the items of an array, use `listOf`. */
  static asList<T>(...items: T[]): List<T> {
    return new ArrayBackedList(items);
  }

  /** Java's `Arrays.asList(array)`: a list of fixed size that reads and writes the array. */
  static listOf<T>(a: WritableArray<T>): List<T> {
    requireArray('Arrays.listOf', 'a', a);
    return new ArrayBackedList(a);
  }
}

function isArray(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** `rows.map(Arrays.toString)` passes an index in place of the kind. */
function arrayToText(method: string, a: unknown, kind: unknown): string {
  if (a === null) return 'null';
  requireArray(method, 'a', a);
  return listToText(method, 'a', a, [], typeof kind === 'string' ? (kind as NumberKind) : null);
}

/** The arguments with a range in front. They have one of their own if there are at least `fewest` of them. */
function withRange(
  method: string,
  a: unknown,
  given: unknown[],
  fewest: number,
): [number, number, ...unknown[]] {
  requireArray(method, 'a', a);
  if (given.length < fewest) return [0, a.length, ...given];
  const [from, to, ...rest] = given;
  checkInt(method, 'from', from);
  checkInt(method, 'to', to);
  if (to < from) inJavasWords(`fromIndex(${from}) > toIndex(${to})`, () => checkInt(method, 'to', to, from));
  if (from >= 0 && to <= a.length) return [from, to, ...rest];
  const index = from < 0 ? from : to;
  const error = new ArrayIndexOutOfBoundsException(
    `${method}: ${index} is outside an array of length ${a.length}.`,
  );
  throw withJavaMessage(error, `Array index out of range: ${index}`);
}

function copy<T>(a: ArrayLike<T>, from: number, to: number, zero: T | undefined): T[] {
  const zeros: Record<string, unknown> = { number: 0, bigint: 0n, boolean: false };
  const guess = (a.length > 0 ? (zeros[typeof a[0]] ?? null) : null) as T;
  const items = newArray(zero === undefined ? guess : zero, to - from);
  for (let i = from; i < to && i < a.length; i++) items[i - from] = a[i];
  return items;
}

function areEqual(
  method: string,
  a: unknown,
  b: unknown,
  same: (x: unknown, y: unknown) => boolean,
): boolean {
  if (a === null || b === null) return a === b;
  requireArray(method, 'a', a);
  requireArray(method, 'b', b);
  return a.length === b.length && Array.from(a).every((item, index) => same(item, b[index]));
}

function arrayHash(method: string, a: unknown, hashOf: (item: unknown) => number): number {
  if (a === null) return 0;
  requireArray(method, 'a', a);
  return hashInOrder(Array.from(a), hashOf);
}
