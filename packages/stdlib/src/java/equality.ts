// Java's equals, hashCode and natural order, for any value.

import { describe } from './checks.js';
import { isNegative } from './decimal.js';
import { ClassCastException, NullPointerException } from './exceptions.js';
import { floatToBits, hashOfDouble, hashOfLong } from './numbers/bits.js';

/**
 * What Java type a collection's numbers stand for. Without one, a whole number prints and hashes as an int.
 * `'long'` is for longs that are kept as numbers and not as bigints.
 */
export type NumberKind = 'double' | 'float' | 'long';

/** An object with a natural order, which sorting and the sorted collections use. */
export interface Comparable<T> {
  /** Negative, zero or positive as this object comes before, with or after the other. */
  compareTo(other: T): number;
}

/** Anything with a natural order: what Java's `Comparable` is as the type of a variable. */
export type Ordered<T = never> = number | bigint | string | boolean | Comparable<T>;

/** What Java's `Object` lets a class override. */
interface Overrides {
  equals?(other: unknown): boolean;
  hashCode?(): number;
  compareTo?(other: unknown): number;
}

const identities = new WeakMap<object, number>();
let identityCount = 0;

/** Java's `a.equals(b)`: an object's own `equals` if it has one, and otherwise whether the two are the same value. */
export function equals(a: unknown, b: unknown): boolean {
  if (typeof a === 'object' && typeof (a as Overrides | null)?.equals === 'function')
    return (a as Required<Overrides>).equals(b);
  return a === b || Object.is(a, b);
}

/** How a collection matches elements: -0.0 and 0.0 are two doubles, but one int. */
export function matches(a: unknown, b: unknown, kind: NumberKind | null): boolean {
  if (a === b) return a !== 0 || !isFractional(kind) || Object.is(a, b);
  return typeof a !== 'string' && b !== null && equals(a, b);
}

/** Java's `x.hashCode()`: an object's own `hashCode` if it has one. A whole number hashes as an int unless `kind` says otherwise. */
export function hashCode(value: unknown, kind?: NumberKind | null): number {
  return hashAs(value, typeof kind === 'string' ? kind : null);
}

/** The hash of a value that, if it is a number, stands for a Java number of some kind. */
export function hashAs(value: unknown, kind: NumberKind | null): number {
  switch (typeof value) {
    case 'number':
      if (kind === null && (value | 0) === value) return value | 0;
      if (kind === 'float') return floatToBits(value);
      if (kind !== 'double' && Number.isSafeInteger(value)) return value ^ Math.floor(value / 2 ** 32);
      return hashOfDouble(value);
    case 'string': {
      let hash = 0;
      for (let i = 0; i < value.length; i++) hash = (Math.imul(31, hash) + value.charCodeAt(i)) | 0;
      return hash;
    }
    case 'bigint':
      return hashOfLong(value);
    case 'boolean':
      return value ? 1231 : 1237;
    default: {
      const object = value as Overrides | null;
      return typeof object?.hashCode === 'function' ? object.hashCode() | 0 : identityHash(object);
    }
  }
}

/** The hash of a list: each element's, folded with 31. */
export function hashInOrder<T>(items: Iterable<T>, hashOf: (item: T) => number): number {
  let hash = 1;
  for (const item of items) hash = (Math.imul(31, hash) + hashOf(item)) | 0;
  return hash;
}

/** A number that stays with an object. Unlike Java's, it is the same on every run. */
export function identityHash(object: object | null | undefined): number {
  if (object === null || object === undefined) return 0;
  if (!identities.has(object)) identities.set(object, Math.imul(++identityCount, 0x9e3779b1) >>> 1);
  return identities.get(object) as number;
}

/**
 * Java's `a.compareTo(b)`: the natural order of numbers, bigints, strings and booleans, or an object's `compareTo`.
 * @throws NullPointerException if either is null
 * @throws ClassCastException if they cannot be compared
 */
export function compare(a: unknown, b: unknown): number {
  if (typeof a === typeof b) {
    if (typeof a === 'number') return a === b ? 0 : compareDoubles(a, b as number);
    if (typeof a === 'string') return compareStrings(a, b as string);
    if (typeof a === 'bigint' || typeof a === 'boolean') return a === b ? 0 : a < (b as typeof a) ? -1 : 1;
    if (b !== null && typeof (a as Overrides | null)?.compareTo === 'function')
      return (a as Required<Overrides>).compareTo(b);
  }
  throw incomparable(a, b);
}

/** The natural order within a collection. Its results have the right sign, but any size. */
export function compareAs(a: unknown, b: unknown, kind: NumberKind | null): number {
  if (typeof a === 'number' && typeof b === 'number')
    return a - b || (a === b && !isFractional(kind) ? 0 : compareDoubles(a, b));
  if (typeof a === 'string' && typeof b === 'string') return a === b ? 0 : a < b ? -1 : 1;
  return compare(a, b);
}

/** -0.0 is below 0.0, and NaN is above all. */
export function compareDoubles(a: number, b: number): number {
  if (a < b) return -1;
  if (a > b) return 1;
  if (Object.is(a, b)) return 0;
  return Number.isNaN(b) || (a === b && isNegative(a)) ? -1 : 1;
}

/** The difference of the first characters that differ, or else of the lengths. */
export function compareStrings(a: string, b: string): number {
  for (let i = 0; i < a.length && i < b.length; i++) {
    const difference = a.charCodeAt(i) - b.charCodeAt(i);
    if (difference !== 0) return difference;
  }
  return a.length - b.length;
}

function isFractional(kind: NumberKind | null): boolean {
  return kind === 'double' || kind === 'float';
}

function incomparable(a: unknown, b: unknown): Error {
  const problem = `Cannot compare ${describe(a)} with ${describe(b)}`;
  if ((a ?? null) === null || (b ?? null) === null) return new NullPointerException(`${problem}.`);
  const advice =
    typeof a === typeof b ? 'give the class a compareTo method, or use a comparator' : 'use keys of one type';
  return new ClassCastException(`${problem}: ${advice}.`);
}
