// Arrays that throw on a bad index with a plain a[i]. Only a miss looks further than the array itself, so a
// Proxy at the end of its prototype chain sees every bad index, and no good one.
import { ArrayIndexOutOfBoundsException } from '../java/exceptions.js';
import { newArray, outOfBounds } from '../java/runtime-checks.js';

/** A sum that has passed the largest int, as Java would have wrapped it. A fraction is left to be refused. */
export function wrapped(n: number): number {
  return Number.isInteger(n) ? n | 0 : n;
}

function checkKey(array: unknown, key: string | symbol): void {
  if (typeof key !== 'string' || !Array.isArray(array) || String(Number(key)) !== key) return;
  throw new ArrayIndexOutOfBoundsException(outOfBounds(wrapped(Number(key)), array.length));
}

const missed = new Proxy<object>(Object.create(Array.prototype), {
  get(target, key, array) {
    checkKey(array, key);
    return Reflect.get(target, key, array);
  },
  set(target, key, value, array) {
    checkKey(array, key);
    return Reflect.set(target, key, value, array);
  },
});

/** It repeats the methods of arrays, so that finding one need not go through the Proxy. */
const prototype: object = Object.create(missed, {
  ...Object.getOwnPropertyDescriptors<object>(Array.prototype),
  // Without it, Node 20 calls such an array an [object Object], and a test's toEqual then fails.
  [Symbol.toStringTag]: { value: 'Array' },
  // console.log would show that tag.
  [Symbol.for('nodejs.util.inspect.custom')]: {
    value(this: unknown[]): unknown[] {
      return this.slice();
    },
  },
});

/**
 * Makes an array, and the arrays in it, behave as Java's do: a bad index throws, and the length is fixed.
 * It returns the array that it was given.
 *
 * ```ts
 * const days = checked(['Mon', 'Tue']);
 * StdOut.println(days[2]); // throws ArrayIndexOutOfBoundsException
 * ```
 */
export function checked<T>(array: T[]): T[] {
  if (!Array.isArray(array)) return array;
  if (typeof array.at(0) === 'object') for (const row of array) if (isUnchecked(row)) checked(row);
  return Object.setPrototypeOf(array, prototype);
}

function isUnchecked(value: unknown): value is unknown[] {
  return Array.isArray(value) && Object.getPrototypeOf(value) !== prototype;
}

/**
 * Java's `new int[n]`: an array with `initial` in every element, on which a bad index throws.
 * @throws NegativeArraySizeException if a length is negative
 * @throws OutOfMemoryError if a length is above 50 million, or their product is above 250 million
 */
export function checkedArray<T>(initial: T | null, length: number): T[];
/** Java's `new int[rows][columns]`. Each row is an array of its own. */
export function checkedArray<T>(initial: T | null, rows: number, columns: number): T[][];
/** An array of three dimensions. */
export function checkedArray<T>(initial: T | null, ...lengths: [number, number, number]): T[][][];
/** An array of four dimensions. */
export function checkedArray<T>(initial: T | null, ...lengths: [number, number, number, number]): T[][][][];
export function checkedArray(initial: unknown, ...lengths: number[]): unknown[] {
  const array = newArray(initial, ...(lengths.map(wrapped) as [number]));
  return lengths.length === 1 ? Object.setPrototypeOf(array, prototype) : checked(array);
}
