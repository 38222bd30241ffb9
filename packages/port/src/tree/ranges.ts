// The numbers that a type, or an expression, can hold.
import type { Type } from '../javac/tree.js';
import { isString } from '../javac/types.js';
import type { Expression, Range } from './nodes.js';

/** No string, collection or ordinary array of a port is longer than this. V8 has no room for one. */
export const LONGEST = 2 ** 29;
export const INTS: Range = { min: -(2 ** 31), max: 2 ** 31 - 1 };
/** A number holds these exactly, and a sum or a product that lands among them is exact too. */
export const SAFE: Range = { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER };

const PRIMITIVES: Record<string, Range> = {
  boolean: { min: 0, max: 1 },
  byte: { min: -128, max: 127 },
  short: { min: -32768, max: 32767 },
  char: { min: 0, max: 65535 },
  int: INTS,
  long: { min: -(2 ** 63), max: 2 ** 63 },
  float: { min: -Infinity, max: Infinity },
  double: { min: -Infinity, max: Infinity },
};

/** For anything but a primitive, it is the range of a length. An array of booleans may be packed, and so longer. */
export function rangeOfType(type: Type): Range {
  const isShort = isString(type) || (type.kind === 'array' && type.element.kind !== 'boolean');
  return PRIMITIVES[type.kind] ?? { min: 0, max: isShort ? LONGEST : INTS.max };
}

/** What was proved, or else what can be seen at a glance. */
export function rangeOf(node: Expression): Range {
  if (node.proof) return node.proof;
  if (node.kind !== 'Literal' || typeof node.value === 'string') return rangeOfType(node.type);
  return { min: Number(node.value), max: Number(node.value) };
}

export function isWithin(inner: Range, outer: Range): boolean {
  return inner.min >= outer.min && inner.max <= outer.max;
}

export function magnitudeOf({ min, max }: Range): number {
  return Math.max(-min, max);
}

/** The range of a sum, a difference or a product, before it wraps round. */
export function exactRange(operator: string, a: Range, b: Range): Range {
  if (operator === '+') return { min: a.min + b.min, max: a.max + b.max };
  if (operator === '-') return { min: a.min - b.max, max: a.max - b.min };
  const products = [a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max];
  return { min: Math.min(...products), max: Math.max(...products) };
}
