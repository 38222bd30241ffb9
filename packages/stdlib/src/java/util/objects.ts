import { checkInt, describe } from '../checks.js';
import { equals, hashCode, hashInOrder } from '../equality.js';
import { IndexOutOfBoundsException, NullPointerException } from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';
import { notNull, outOfBounds } from '../runtime-checks.js';
import { Strings } from '../text/strings.js';
import { Arrays } from './arrays.js';
import { type ComparatorLike, toFunction } from './comparator.js';

/**
 * Helps to write `equals` and `hashCode`, as `java.util.Objects` does. Each method takes null.
 *
 * ```ts
 * StdOut.println(Objects.hash('Ada', 1815));
 * ```
 */
export class Objects {
  private constructor() {}

  /** Whether both are null, or `a.equals(b)`. */
  static equals(a: unknown, b: unknown): boolean {
    return a === b || equals(a, b);
  }

  /** As `equals`, but arrays are compared by their elements. */
  static deepEquals(a: unknown, b: unknown): boolean {
    return Arrays.deepEquals([a], [b]);
  }

  /** One hash for several values. For a double that may be whole, pass `Double.hashCode(x)` to get Java's number. */
  static hash(...values: unknown[]): number {
    return hashInOrder(values, hashCode);
  }

  /** The hash of a value, or 0 for null. */
  static hashCode(value: unknown): number {
    return hashCode(value);
  }

  /** A value as text, or `ifNull`. */
  static toString(value: unknown, ifNull = 'null'): string {
    return value === null ? ifNull : Strings.valueOf(value);
  }

  /** Whether a value is null. */
  static isNull(value: unknown): value is null {
    return value === null;
  }

  /** Whether a value is not null. */
  static nonNull<T>(value: T | null): value is T {
    return value !== null;
  }

  /**
   * The value itself.
   * @throws NullPointerException with the text, or with what a function gives for it, if the value is null or undefined
   */
  static requireNonNull<T>(value: T | null | undefined, text?: string | null | (() => string)): T {
    if (value !== null && value !== undefined) return value;
    const message = typeof text === 'function' ? text() : text;
    const error = new NullPointerException(
      message ?? `Objects.requireNonNull: the value is ${describe(value)}.`,
    );
    throw withJavaMessage(error, message ?? null);
  }

  /** The value, or `fallback` if it is null. */
  static requireNonNullElse<T>(value: T | null, fallback: T): T {
    return value ?? notNull(fallback);
  }

  /** 0 for the same value, and otherwise what the comparator says. */
  static compare<T>(a: T, b: T, comparator: ComparatorLike<T>): number {
    return a === b ? 0 : toFunction('Objects.compare', comparator)(a, b);
  }

  /**
   * The index itself.
   * @throws IndexOutOfBoundsException unless it is from 0 up to `length`
   */
  static checkIndex(index: number, length: number): number {
    checkInt('Objects.checkIndex', 'index', index);
    if (index >= 0 && index < length) return index;
    throw new IndexOutOfBoundsException(outOfBounds(index, length));
  }
}
