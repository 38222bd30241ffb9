import { compare } from '../../java/equality.js';
import type { Throwable } from '../../java/exceptions.js';
import { format } from '../../java/format/format.js';
import { StringBuilder } from '../../java/text/string-builder.js';
import { Strings } from '../../java/text/strings.js';
import { JavaMap } from '../../java/util/index.js';
import { assertThrows } from './assertions.js';
import {
  areClose,
  areDeeplyEqual,
  check,
  type ExceptionClass,
  failure,
  type Message,
  show,
  unboxed,
} from './failures.js';
import { itemsOf, matchInAnyOrder } from './matchers.js';

type AnyMap = JavaMap<unknown, unknown>;

function isNumeric(value: unknown): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

/** AssertJ widens a number to the type of the one that it meets, so 5 will do for a long. */
function order(a: unknown, b: unknown): number {
  const [x, y] = [a, b].map(unboxed);
  return isNumeric(x) && isNumeric(y) ? (x < y ? -1 : x > y ? 1 : x <= y ? 0 : Number.NaN) : compare(x, y);
}

function areAlike(a: unknown, b: unknown): boolean {
  const [x, y] = [a, b].map(unboxed);
  return areDeeplyEqual(x, y) || (isNumeric(x) && isNumeric(y) && order(x, y) === 0);
}

function includes(items: unknown[], sought: unknown): boolean {
  return items.some((item) => areAlike(item, sought));
}

function isText(value: unknown): boolean {
  return typeof value === 'string' || value instanceof StringBuilder;
}

function contentsOf(value: unknown): unknown[] {
  const items: unknown[] = [];
  const { ifPresent, forEach } = Object(value);
  if (value instanceof JavaMap) return itemsOf(value.entrySet());
  if (Symbol.iterator in Object(value)) return itemsOf(value);
  // An Optional, or a stream.
  (ifPresent ?? forEach).call(value, (item: unknown) => items.push(item));
  return items;
}

function sizeOf(value: unknown): number {
  return isText(value) ? String(value).length : contentsOf(value).length;
}

function has(whole: unknown, part: unknown): boolean {
  return isText(whole) ? String(whole).includes(String(part)) : includes(contentsOf(whole), part);
}

/**
 * AssertJ's checks on one value, which {@link assertThat} starts. Each fails the test or returns this object, so they chain.
 *
 * ```ts
 * assertThat(List.of(1, 2)).hasSize(2).contains(1);
 * ```
 */
export class Assertion<E = unknown> {
  readonly #actual: unknown;
  #message: Message | undefined;

  /** Starts the checks on a value. `message` is shown if one fails. */
  constructor(actual: unknown, message?: Message) {
    // A stream can be read only once.
    this.#actual =
      typeof Object(actual).collect === 'function' && typeof Object(actual).anyMatch === 'function'
        ? contentsOf(actual)
        : actual;
    this.#message = message;
  }

  /** Says what the value is, for a failure to show. */
  as(description: string, ...values: unknown[]): this {
    this.#message = () => (values.length > 0 ? format(description, ...values) : description);
    return this;
  }

  /** The same as {@link as}. */
  withFailMessage(description: string, ...values: unknown[]): this {
    return this.as(description, ...values);
  }

  /** It equals a value. Arrays are compared by their elements. */
  isEqualTo(expected: unknown): this {
    const actual = this.#actual;
    if (areAlike(actual, expected)) return this;
    throw failure(`expected ${show(expected)}, but got ${show(actual)}`, this.#message, { expected, actual });
  }

  /** It does not equal a value. */
  isNotEqualTo(other: unknown): this {
    return this.#check(!areAlike(this.#actual, other), `not to equal ${show(other)}`);
  }

  /** It is true. */
  isTrue(): this {
    return this.isEqualTo(true);
  }

  /** It is false. */
  isFalse(): this {
    return this.isEqualTo(false);
  }

  /** It is null. */
  isNull(): this {
    return this.isEqualTo(null);
  }

  /** It is 0. */
  isZero(): this {
    return this.isEqualTo(0);
  }

  /** It is 1. */
  isOne(): this {
    return this.isEqualTo(1);
  }

  /** It is not null. */
  isNotNull(): this {
    return this.isNotEqualTo(null);
  }

  /** It is this very object. */
  isSameAs(other: unknown): this {
    return this.#check(this.#actual === other, `to be the very object ${show(other)}`);
  }

  /** It is another object. */
  isNotSameAs(other: unknown): this {
    return this.#check(this.#actual !== other, 'to be another object');
  }

  /** It equals one of some values. */
  isIn(...values: unknown[]): this {
    return this.#check(includes(values, this.#actual), `to be one of ${show(values)}`);
  }

  /** It is of a class, or of a subclass. */
  isInstanceOf(type: ExceptionClass<unknown>): this {
    return this.#holds(`to be an instance of ${type.name}`, (value) => value instanceof type);
  }

  /** It is of neither a class nor a subclass. */
  isNotInstanceOf(type: ExceptionClass<unknown>): this {
    return this.#holds(`not to be an instance of ${type.name}`, (value) => !(value instanceof type));
  }

  /** It is of just this class. */
  isExactlyInstanceOf(type: ExceptionClass<unknown>): this {
    return this.#holds(`to be of the class ${type.name}`, (value: object) => value.constructor === type);
  }

  /** It prints as this. */
  hasToString(text: string): this {
    return this.#holds(`to print as ${show(text)}`, (value) => Strings.valueOf(value) === text);
  }

  /** It is at most `offset` from a number. Java's `within(0.01)` is just `0.01`. */
  isCloseTo(expected: unknown, offset: unknown): this {
    return this.#holds(`to be within ${offset} of ${expected}`, (value) => areClose(value, expected, offset));
  }

  /** It is greater than another value. */
  isGreaterThan(limit: unknown): this {
    return this.#holds(`to be greater than ${show(limit)}`, (value) => order(value, limit) > 0);
  }

  /** It is at least another value. */
  isGreaterThanOrEqualTo(limit: unknown): this {
    return this.#holds(`to be at least ${show(limit)}`, (value) => order(value, limit) >= 0);
  }

  /** It is less than another value. */
  isLessThan(limit: unknown): this {
    return this.#holds(`to be less than ${show(limit)}`, (value) => order(value, limit) < 0);
  }

  /** It is at most another value. */
  isLessThanOrEqualTo(limit: unknown): this {
    return this.#holds(`to be at most ${show(limit)}`, (value) => order(value, limit) <= 0);
  }

  /** It lies between two values, or is one of them. */
  isBetween(least: unknown, most: unknown): this {
    return this.isGreaterThanOrEqualTo(least).isLessThanOrEqualTo(most);
  }

  /** It is above 0. */
  isPositive(): this {
    return this.isGreaterThan(0);
  }

  /** It is below 0. */
  isNegative(): this {
    return this.isLessThan(0);
  }

  /** A string, an array, a collection or a map has this size. */
  hasSize(size: number): this {
    return this.#holds(`to have the size ${size}`, (value) => sizeOf(value) === size);
  }

  /** It is an array of so many rows, each of so many columns. */
  hasDimensions(rows: number, columns: number): this {
    const fits = (value: unknown) =>
      sizeOf(value) === rows && contentsOf(value).every((row) => sizeOf(row) === columns);
    return this.#holds(`to have ${rows} rows of ${columns}`, fits);
  }

  /** Its size is at least this. */
  hasSizeGreaterThanOrEqualTo(size: number): this {
    return this.#holds(`to have a size of at least ${size}`, (value) => sizeOf(value) >= size);
  }

  /** It is as large as another. */
  hasSameSizeAs(other: unknown): this {
    return this.hasSize(sizeOf(other));
  }

  /** It has nothing in it. This goes for an Optional too. */
  isEmpty(): this {
    return this.#holds('to be empty', (value) => sizeOf(value) === 0);
  }

  /** It has something in it. */
  isNotEmpty(): this {
    return this.#holds('not to be empty', (value) => sizeOf(value) > 0);
  }

  /** An Optional has a value. */
  isPresent(): this {
    return this.isNotEmpty();
  }

  /** An Optional has no value. */
  isNotPresent(): this {
    return this.isEmpty();
  }

  /** An Optional has this value. */
  hasValue(value: unknown): this {
    return this.contains(value);
  }

  /** A string has each of these in it, or a collection has each as an item. */
  contains(...parts: unknown[]): this {
    return this.#holds(`to contain ${show(parts)}`, (value) =>
      parts.length === 0 ? sizeOf(value) === 0 : parts.every((part) => has(value, part)),
    );
  }

  /** It has none of these. */
  doesNotContain(...parts: unknown[]): this {
    return this.#holds(`not to contain ${show(parts)}`, (value) => !parts.some((part) => has(value, part)));
  }

  /** It has just these items, in this order. */
  containsExactly(...items: unknown[]): this {
    const actual = this.isNotNull().#items();
    new Assertion(actual, this.#message).#check(
      actual.length === items.length && actual.every((item, i) => areAlike(item, items[i])),
      `to be ${show(items)}`,
    );
    return this;
  }

  /** It has just these items, in any order. */
  containsExactlyInAnyOrder(...items: unknown[]): this {
    return this.#holds(`to be ${show(items)} in any order`, () =>
      matchInAnyOrder(
        this.#items(),
        items.map((item) => (other) => areAlike(other, item)),
      ),
    );
  }

  /** It has each of these items, perhaps more than once, and no other. */
  containsOnly(...items: unknown[]): this {
    return this.#holds(
      `to have only ${show(items)}`,
      (value) =>
        items.every((item) => has(value, item)) && this.#items().every((item) => includes(items, item)),
    );
  }

  /** It has the items of a collection, and perhaps more. */
  containsAll(items: Iterable<unknown>): this {
    return [...items].reduce((self: this, item) => self.contains(item), this.isNotNull());
  }

  /** It has just the items of a collection, in their order. */
  containsExactlyElementsOf(items: Iterable<unknown>): this {
    return this.containsExactly(...items);
  }

  /** It has just the items of a collection, in any order. */
  containsExactlyInAnyOrderElementsOf(items: Iterable<unknown>): this {
    return this.containsExactlyInAnyOrder(...items);
  }

  /** It has each item of a collection, and no other. */
  hasSameElementsAs(items: Iterable<unknown>): this {
    return this.containsOnly(...items);
  }

  /** No two of its items are equal. */
  doesNotHaveDuplicates(): this {
    return this.#holds('to have no duplicates', () =>
      this.#items().every((item, i, all) => !includes(all.slice(0, i), item)),
    );
  }

  /** Each of its items passes a test. */
  allMatch(test: (item: E) => boolean): this {
    return this.#holds('to have only items that pass the test', () =>
      this.#items().every((item) => test(item)),
    );
  }

  /** At least one of its items passes a test. */
  anyMatch(test: (item: E) => boolean): this {
    return this.#holds('to have an item that passes the test', () =>
      this.#items().some((item) => test(item)),
    );
  }

  /** None of its items passes a test. */
  noneMatch(test: (item: E) => boolean): this {
    return this.#holds(
      'to have no item that passes the test',
      () => !this.#items().some((item) => test(item)),
    );
  }

  /** Goes on with what a function makes of each item. */
  extracting<R>(part: (item: E) => R): Assertion<R> {
    return new Assertion(
      this.isNotNull()
        .#items()
        .map((item) => part(item)),
      this.#message,
    );
  }

  /** A map has this key. */
  containsKey(key: unknown): this {
    return this.#holds(`to have the key ${show(key)}`, (map: AnyMap) => map.containsKey(key));
  }

  /** A map does not have this key. */
  doesNotContainKey(key: unknown): this {
    return this.#holds(`not to have the key ${show(key)}`, (map: AnyMap) => !map.containsKey(key));
  }

  /** A map has this value for this key. */
  containsEntry(key: unknown, value: unknown): this {
    return this.#holds(
      `to map ${show(key)} to ${show(value)}`,
      (map: AnyMap) => map.containsKey(key) && areDeeplyEqual(map.get(key), value),
    );
  }

  /** A map has just the entries of another. */
  containsExactlyInAnyOrderEntriesOf(other: unknown): this {
    for (const entry of (other as AnyMap).entrySet()) this.containsEntry(entry.getKey(), entry.getValue());
    return this.hasSameSizeAs(other);
  }

  /** A string starts so. */
  startsWith(start: string): this {
    return this.#holds(`to start with ${show(start)}`, (value) => String(value).startsWith(start));
  }

  /** A string ends so. */
  endsWith(end: string): this {
    return this.#holds(`to end with ${show(end)}`, (value) => String(value).endsWith(end));
  }

  /** The whole of a string matches a regular expression. */
  matches(regex: string): this {
    return this.#holds(`to match ${regex}`, (value) => Strings.matches(String(value), regex));
  }

  /** A string equals another, but for capitals. */
  isEqualToIgnoringCase(other: string): this {
    return this.#holds(`to be ${show(other)} in any case`, (value) =>
      Strings.equalsIgnoreCase(String(value), other),
    );
  }

  /** An exception has this message. */
  hasMessage(message: string | null): this {
    return this.#holds(
      `to have the message ${show(message)}`,
      (error: Throwable) => error.getMessage() === message,
    );
  }

  /** An exception's message has this in it. */
  hasMessageContaining(part: string): this {
    return this.#holds(
      `to have ${show(part)} in its message`,
      (error: Throwable) => error.getMessage()?.includes(part) === true,
    );
  }

  /** The same as {@link hasMessage}. */
  withMessage(message: string | null): this {
    return this.hasMessage(message);
  }

  /** The same as {@link hasMessageContaining}. */
  withMessageContaining(part: string): this {
    return this.hasMessageContaining(part);
  }

  /** An exception has no cause. */
  withNoCause(): this {
    return this.#holds('to have no cause', (error: Throwable) => error.getCause() === null);
  }

  /** After {@link assertThatExceptionOfType}: some code throws such an exception. The checks that follow are on that. */
  isThrownBy(code: () => unknown): Assertion {
    return new Assertion(assertThrows(this.#actual as ExceptionClass, code, this.#message), this.#message);
  }

  /** After {@link assertThatCode}: it threw nothing. */
  doesNotThrowAnyException(): void {
    this.#check(this.#actual === null, 'not to be thrown');
  }

  #items(): E[] {
    return contentsOf(this.#actual) as E[];
  }

  #check(holds: boolean, wanted: string): this {
    check(holds, () => `expected ${show(this.#actual)} ${wanted}`, this.#message);
    return this;
  }

  /** Null passes none of these tests. */
  #holds<T>(wanted: string, test: (value: T) => boolean): this {
    return this.#check(this.#actual !== null && test(this.#actual as T), wanted);
  }
}
