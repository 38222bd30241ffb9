// Java's instanceof and casts, for the types that have no class in TypeScript.

import { boxNameOf } from '../java/boxed.js';
import { describe } from '../java/checks.js';
import { ClassCastException } from '../java/exceptions.js';
import { BigDecimal } from '../java/numbers/big-decimal.js';
import { BigInteger } from '../java/numbers/big-integer.js';
import { StringBuilder } from '../java/text/string-builder.js';
import { ArrayDeque, JavaMap, LinkedList, PriorityQueue, TreeMap, TreeSet } from '../java/util/index.js';
import { AbstractNumber } from './numbers.js';

function hasMethod(value: unknown, name: string): boolean {
  return typeof Object(value)[name] === 'function';
}

function isDeque(value: unknown): boolean {
  return value instanceof ArrayDeque || value instanceof LinkedList;
}

const JDK_TYPES: Record<string, (value: unknown) => boolean> = {
  Array: Array.isArray,
  CharSequence: (value) => typeof value === 'string' || value instanceof StringBuilder,
  Deque: isDeque,
  Iterable: (value) => hasMethod(value, 'iterator') && !(value instanceof JavaMap),
  Number: (value) =>
    /^(Byte|Short|Integer|Long|Float|Double)$/.test(boxNameOf(value) ?? '') ||
    [BigInteger, BigDecimal, AbstractNumber].some((type) => value instanceof type),
  Comparable: (value) => boxNameOf(value) !== undefined || hasMethod(value, 'compareTo'),
  Queue: (value) => isDeque(value) || value instanceof PriorityQueue,
  SortedMap: (value) => value instanceof TreeMap,
  SortedSet: (value) => value instanceof TreeSet,
};

function markOf(name: string): symbol {
  return Symbol.for(`implements ${name}`);
}

/**
 * Says which interfaces a class or an object implements, for {@link isInstance}. It returns its first argument.
 *
 * ```ts
 * class Apple {
 *   static { implement(this, 'Edible'); }
 * }
 * ```
 */
export function implement<T extends object>(target: T, ...interfaces: string[]): T {
  const holder: object = typeof target === 'function' ? Reflect.get(target, 'prototype') : target;
  for (const name of interfaces) Object.defineProperty(holder, markOf(name), { value: true });
  return target;
}

/**
 * Java's `value instanceof Type`, where the type is an interface or a box: `isInstance<Edible>(thing, 'Edible')`.
 * The JDK's types have their package, as in `'java.lang.Integer'`.
 */
export function isInstance<T>(value: unknown, type: string): value is T {
  if (value === null || value === undefined) return false;
  const [, name] = /^java\.\w+\.(\w+)$/.exec(type) ?? [];
  if (!name) return markOf(type) in Object(value);
  return Object.hasOwn(JDK_TYPES, name) ? JDK_TYPES[name](value) : boxNameOf(value) === name;
}

/**
 * Java's `(Type) value`, for the types that {@link isInstance} takes. As in Java, null passes.
 * @throws ClassCastException if the value is of another type
 */
export function castTo<T>(value: unknown, type: string): T {
  if (value === null || isInstance(value, type)) return value as T;
  throw new ClassCastException(`Cannot cast ${describe(value)} to ${type}.`);
}
