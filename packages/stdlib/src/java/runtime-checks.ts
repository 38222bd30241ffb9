// The checks that Java makes on arrays, nulls and casts, and that JavaScript does not.
import { checkArray, checkInt, describe, rejectArgumentCount } from './checks.js';
import {
  ArrayIndexOutOfBoundsException,
  ClassCastException,
  NegativeArraySizeException,
  NullPointerException,
  OutOfMemoryError,
} from './exceptions.js';
import { withJavaMessage } from './java-message.js';
import { MAX_ARRAY_LENGTH } from './limits.js';

/** An array or a typed array, whose elements can be set. */
export interface WritableArray<T> {
  /** How many elements it has. */
  readonly length: number;
  [index: number]: T;
}

/** V8 keeps `new Array(n)` in a slow dictionary above this length. */
const LONGEST_FLAT_ARRAY = 2 ** 25;
/** At eight bytes each, more would fill Node's heap, which ends the process with no exception. */
const MOST_ELEMENTS = 250_000_000;

/**
 * Java's `new int[n]`: an array with `initial` in every element.
 * @throws NegativeArraySizeException if a length is negative
 * @throws OutOfMemoryError if a length is above 50 million, or their product is above 250 million
 */
export function newArray<T>(initial: T | null, length: number): T[];
/** Java's `new int[rows][columns]`. Each row is an array of its own. */
export function newArray<T>(initial: T | null, rows: number, columns: number): T[][];
/** An array of three dimensions. */
export function newArray<T>(initial: T | null, ...lengths: [number, number, number]): T[][][];
/** An array of four dimensions. */
export function newArray<T>(initial: T | null, ...lengths: [number, number, number, number]): T[][][][];
export function newArray(initial: unknown, ...lengths: number[]): unknown[] {
  if (lengths.length === 0) rejectArgumentCount('newArray', 1, '(initial, length)');
  for (const length of lengths) checkLength('newArray', length);
  if (lengths.reduce((product, length) => product * length) > MOST_ELEMENTS)
    throw new OutOfMemoryError(
      `newArray: ${lengths.join(' by ')} is past the limit of ${MOST_ELEMENTS} elements in all.`,
    );
  return filled(initial, lengths, 0);
}

function filled(initial: unknown, lengths: number[], dimension: number): unknown[] {
  const length = lengths[dimension];
  if (dimension + 1 < lengths.length)
    return Array.from({ length }, () => filled(initial, lengths, dimension + 1));
  const array = new Array(Math.min(length, LONGEST_FLAT_ARRAY)).fill(initial);
  return length > array.length ? array.concat(array.slice(0, length - array.length)) : array;
}

/** Refuses a length that no array can have. */
export function checkLength(method: string, length: number): void {
  checkInt(method, 'length', length);
  if (length < 0) {
    const error = new NegativeArraySizeException(
      `${method}: length must not be negative, but it is ${length}.`,
    );
    throw withJavaMessage(error, String(length));
  }
  if (length > MAX_ARRAY_LENGTH) {
    throw new OutOfMemoryError(
      `${method}: length must be at most ${MAX_ARRAY_LENGTH}, but it is ${length}. Use a typed array, such as Int32Array.`,
    );
  }
}

/**
 * Gives back an index once it is known to be inside an array, as in `counts[checkIndex(counts, i)]++`.
 * @throws ArrayIndexOutOfBoundsException if it is not
 */
export function checkIndex(array: ArrayLike<unknown>, index: number): number {
  if (index >>> 0 === index && index < array.length) return index;
  checkArray('checkIndex', 'array', notNull(array));
  checkInt('An array', 'its index', index);
  throw new ArrayIndexOutOfBoundsException(outOfBounds(index, array.length));
}

/** Java's words for a bad index. */
export function outOfBounds(index: number, length: number): string {
  return `Index ${index} out of bounds for length ${length}`;
}

/**
 * Java's `array[index]`.
 * @throws ArrayIndexOutOfBoundsException where JavaScript would give undefined
 */
export function at<T>(array: ArrayLike<T>, index: number): T {
  return array[checkIndex(array, index)];
}

/**
 * Java's `array[index] = value`. It returns the value.
 * @throws ArrayIndexOutOfBoundsException where JavaScript would lengthen the array
 */
export function setAt<T>(array: WritableArray<T>, index: number, value: T): T {
  array[checkIndex(array, index)] = value;
  return value;
}

/** A value that TypeScript knows to be null. It always throws `NullPointerException`. */
export function notNull(value: null): never;
/**
 * A value that must be there, as in `notNull(map.get(key)) + 1`. JavaScript would count null as 0.
 * @throws NullPointerException if it is null or undefined
 */
export function notNull<T>(value: T | null | undefined): T;
export function notNull<T>(value: T | null | undefined): T {
  if (value !== null && value !== undefined) return value;
  throw new NullPointerException(`A value is needed here, but it is ${describe(value)}.`);
}

/**
 * Java's `(Type) value`. As in Java, null passes.
 * @throws ClassCastException if the value is of another class
 */
export function cast<T>(value: unknown, type: { prototype: T; name: string }): T {
  if (value === null || Object.prototype.isPrototypeOf.call(type.prototype, value as object))
    return value as T;
  throw new ClassCastException(`Cannot cast ${describe(value)} to ${type.name}.`);
}
