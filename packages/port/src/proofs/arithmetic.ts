// Java's operators and conversions, on ranges.
import type { Type } from '../javac/tree.js';
import type { Range } from '../tree/nodes.js';
import { exactRange, isWithin, magnitudeOf, rangeOfType } from '../tree/ranges.js';
import {
  allBounds,
  anyOf,
  between,
  isBottom,
  isRealType,
  leastDifference,
  mayBeZero,
  NOTHING,
  shifted,
  type Value,
} from './value.js';

export interface Outcome {
  value: Value;
  /** Whether the exact result can be outside the type. */
  mayFail: boolean;
}

const EXACT = 2 ** 53;

/** Past 2⁵³ a bound is not exact, so it is moved well outwards. */
export function roundedOut({ min, max }: Range): Range {
  const up = (bound: number) =>
    bound < EXACT ? Math.max(bound, 1 - EXACT) : 2 ** Math.min(Math.floor(Math.log2(bound)) + 1, 63);
  return { min: 0 - up(-min), max: up(max) };
}

/** A result that wraps round if it does not fit. */
function fitted(exact: Value, type: Type): Outcome {
  const value = { ...exact, ...roundedOut(exact) };
  const limits = rangeOfType(type);
  const fits = type.kind === 'long' ? magnitudeOf(value) < limits.max : isWithin(value, limits);
  return fits ? { value, mayFail: false } : { value: anyOf(type), mayFail: true };
}

function valueIn({ min, max }: Range): Value {
  return between(min, max);
}

export function operate(operator: string, a: Value, b: Value, type: Type): Outcome {
  if (isBottom(a) || isBottom(b)) return { value: NOTHING, mayFail: false };
  if (isRealType(type)) return { value: real(operator, a, b, type), mayFail: false };
  switch (operator) {
    case '+':
      return fitted(sum(a, b), type);
    case '-':
      return fitted(difference(a, b), type);
    case '*':
      return fitted({ ...valueIn(exactRange('*', a, b)), isNonZero: !mayBeZero(a) && !mayBeZero(b) }, type);
    case '/':
      return quotient(a, b, type);
    case '%':
      return { value: remainder(a, b), mayFail: false };
    case '&':
    case '|':
    case '^':
      return { value: bitwise(operator, a, b, type), mayFail: false };
    default:
      return shift(operator, a, b, type);
  }
}

export function sum(a: Value, b: Value): Value {
  return {
    ...valueIn(exactRange('+', a, b)),
    atLeast: allBounds(shifted(a.atLeast, b.min), shifted(b.atLeast, a.min), Math.max),
    atMost: allBounds(shifted(a.atMost, b.max), shifted(b.atMost, a.max), Math.min),
  };
}

export function difference(a: Value, b: Value): Value {
  return {
    ...between(leastDifference(a, b), 0 - leastDifference(b, a)),
    atLeast: shifted(a.atLeast, -b.max),
    atMost: shifted(a.atMost, -b.min),
  };
}

function quotient(a: Value, b: Value, type: Type): Outcome {
  // The quotient is furthest from zero where the divisor is nearest to it.
  const divisors = [b.min, b.max, -1, 1].filter((each) => each !== 0 && each >= b.min && each <= b.max);
  const all = divisors.flatMap((divisor) => [a.min / divisor, a.max / divisor]).map(Math.trunc);
  const value = between(Math.min(...all) + 0, Math.max(...all) + 0);
  const mayFail = a.min <= rangeOfType(type).min && divisors.includes(-1);
  if (mayFail || all.length === 0) return { value: anyOf(type), mayFail };
  return { value: a.min >= 0 && b.min >= 0 ? { ...value, atMost: a.atMost } : value, mayFail };
}

function remainder(a: Value, b: Value): Value {
  const most = Math.max(magnitudeOf(b) - 1, 0);
  const value = between(a.min < 0 ? Math.max(a.min, 0 - most) : 0, a.max > 0 ? Math.min(a.max, most) : 0);
  return b.min >= 0 ? { ...value, atMost: shifted(b.atMost, -1) } : value;
}

function bitwise(operator: string, a: Value, b: Value, type: Type): Value {
  const positive = [a, b].filter(({ min }) => min >= 0).map(({ max }) => max);
  if (operator === '&' && positive.length > 0) return between(0, Math.min(...positive));
  let bits = 1;
  while (bits <= Math.max(a.max, b.max, -a.min - 1, -b.min - 1)) bits *= 2;
  return bits >= EXACT ? anyOf(type) : between(positive.length === 2 ? 0 : -bits, bits - 1);
}

function shift(operator: string, a: Value, distance: Value, type: Type): Outcome {
  const width = type.kind === 'long' ? 64 : 32;
  const { min, max } = isWithin(distance, { min: 0, max: width - 1 }) ? distance : { min: 0, max: width - 1 };
  if (operator === '<<') return fitted(valueIn(exactRange('*', a, { min: 2 ** min, max: 2 ** max })), type);
  if (operator === '>>>' && a.min < 0) return fitted(between(0, 2 ** (width - min) - 1), type);
  const { min: least, max: most } = exactRange('*', a, { min: 2 ** -max, max: 2 ** -min });
  const value = between(Math.floor(least), Math.floor(most));
  return { value: a.min >= 0 ? { ...value, atMost: a.atMost } : value, mayFail: false };
}

export function isFiniteValue(value: Value): boolean {
  return !value.mayBeNaN && magnitudeOf(value) < Infinity;
}

/** Rounding never changes the order of two numbers, so the same operation on the bounds gives the result's. */
function real(operator: string, a: Value, b: Value, type: Type): Value {
  if (!isFiniteValue(a) || !isFiniteValue(b) || (/[/%]/.test(operator) && b.min <= 0 && b.max >= 0))
    return anyOf(type);
  const quotients = [a.min / b.min, a.min / b.max, a.max / b.min, a.max / b.max];
  const { min, max } =
    operator === '%'
      ? { min: a.min < 0 ? -magnitudeOf(b) : 0, max: magnitudeOf(b) }
      : operator === '/'
        ? { min: Math.min(...quotients), max: Math.max(...quotients) }
        : exactRange(operator, a, b);
  const isPositive = (each: Value) => each.min >= 0 && !each.mayBeMinusZero;
  const mayBeMinusZero = /[+-]/.test(operator) ? a.mayBeMinusZero : !(isPositive(a) && isPositive(b));
  return { ...rounded(between(min, max), type), mayBeMinusZero };
}

function rounded(value: Value, type: Type): Value {
  return type.kind === 'float'
    ? { ...value, min: Math.fround(value.min), max: Math.fround(value.max) }
    : value;
}

export function negate(operator: string, a: Value, type: Type): Outcome {
  if (isBottom(a)) return { value: NOTHING, mayFail: false };
  if (operator === '~')
    return { value: valueIn(roundedOut({ min: -a.max - 1, max: -a.min - 1 })), mayFail: false };
  const value = { ...between(0 - a.max, 0 - a.min), isNonZero: a.isNonZero };
  if (!isRealType(type)) return fitted(value, type);
  return { value: { ...value, mayBeNaN: a.mayBeNaN, mayBeMinusZero: true }, mayFail: false };
}

export function convert(a: Value, from: Type, to: Type): Outcome {
  if (isBottom(a)) return { value: NOTHING, mayFail: false };
  if (isRealType(to)) {
    // A double that is too small for a float becomes a zero of its sign.
    const mayBeMinusZero = isRealType(from) && (a.mayBeMinusZero || a.min < 0);
    return {
      value: { ...rounded(between(a.min, a.max), to), mayBeNaN: a.mayBeNaN, mayBeMinusZero },
      mayFail: false,
    };
  }
  if (!isRealType(from)) return to.kind === 'long' ? { value: a, mayFail: false } : fitted(a, to);
  return a.mayBeNaN
    ? { value: anyOf(to), mayFail: true }
    : fitted(between(Math.trunc(a.min) + 0, Math.trunc(a.max) + 0), to);
}
