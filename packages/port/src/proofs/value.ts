// What is known of a value at one point of a program.
import type { Sym, Type } from '../javac/tree.js';
import { isPrimitive } from '../javac/types.js';
import type { Node, Range } from '../tree/nodes.js';
import { LONGEST, rangeOfType } from '../tree/ranges.js';

/** Bounds by variables: `{n: -1}` is `n - 1`. A variable that holds an array or a string stands for its length. */
export type Bounds = ReadonlyMap<Sym, number>;

/** For an array or a string, the range and the bounds are those of its length. */
export interface Value extends Range {
  atLeast: Bounds;
  atMost: Bounds;
  isNonZero: boolean;
  mayBeNaN: boolean;
  mayBeMinusZero: boolean;
  mayBeNull: boolean;
  /** The types that tests have shown it to have. */
  classes: readonly Type[];
  /** Whether it is small, or has come from a small value by steps of 1. */
  isCount: boolean;
  /** The steps of 1 on its way that were taken not to wrap round. */
  steps: readonly Node[];
}

export const NO_BOUNDS: Bounds = new Map();
/** A long that counts by ones stays below this. */
export const LARGEST_COUNT = 2 ** 52;
/** A bound that is further than this from its variable is of no use. */
const FURTHEST = 2 ** 20;

export function between(min: number, max: number): Value {
  return {
    min,
    max,
    atLeast: NO_BOUNDS,
    atMost: NO_BOUNDS,
    isNonZero: false,
    mayBeNaN: false,
    mayBeMinusZero: false,
    mayBeNull: false,
    classes: [],
    isCount: min >= -LONGEST && max <= LONGEST,
    steps: [],
  };
}

/** No value at all: the result of code that has not been seen to run. */
export const NOTHING = between(Infinity, -Infinity);
/** What a method with no result gives, if it can come back at all. */
export const RETURNED = between(0, 0);
export const NULL: Value = { ...NOTHING, mayBeNull: true };

export function isBottom(value: Value): boolean {
  return value.min > value.max && !value.mayBeNull && !value.mayBeNaN;
}

export function isRealType({ kind }: Type): boolean {
  return kind === 'double' || kind === 'float';
}

/** Any value of a type, but null only if that is asked for. */
export function anyOf(type: Type, mayBeNull = false): Value {
  const { min, max } = rangeOfType(type);
  const isReal = isRealType(type);
  return {
    ...between(min, max),
    mayBeNaN: isReal,
    mayBeMinusZero: isReal,
    mayBeNull: mayBeNull && !isPrimitive(type),
  };
}

export function mayBeZero({ min, max, isNonZero }: Value): boolean {
  return min <= 0 && max >= 0 && !isNonZero;
}

export function withoutBounds(value: Value): Value {
  return value.atLeast.size + value.atMost.size === 0
    ? value
    : { ...value, atLeast: NO_BOUNDS, atMost: NO_BOUNDS };
}

export function shifted(bounds: Bounds, by: number): Bounds {
  if (by === 0 || bounds.size === 0) return bounds;
  return new Map(
    [...bounds]
      .map(([term, offset]) => [term, offset + by] as const)
      .filter(([, offset]) => Math.abs(offset) < FURTHEST),
  );
}

/** The bounds that either set has. `tighter` picks between two by one variable. */
export function allBounds(a: Bounds, b: Bounds, tighter: (x: number, y: number) => number): Bounds {
  if (a.size === 0 || b.size === 0) return a.size === 0 ? b : a;
  return new Map([
    ...a,
    ...[...b].map(([term, offset]) => [term, tighter(offset, a.get(term) ?? offset)] as const),
  ]);
}

function commonBounds(a: Bounds, b: Bounds, looser: (x: number, y: number) => number): Bounds {
  if (a === b || a.size === 0) return a;
  return new Map(
    [...a].flatMap(([term, offset]) =>
      b.has(term) ? [[term, looser(offset, b.get(term) as number)] as const] : [],
    ),
  );
}

/** The least that `a - b` can be. */
export function leastDifference(a: Value, b: Value): number {
  let least = a.min - b.max;
  for (const [term, offset] of a.atLeast) least = Math.max(least, offset - (b.atMost.get(term) ?? Infinity));
  return least;
}

/** What holds of both. */
export function join(a: Value, b: Value): Value {
  if (a === b || isBottom(b)) return a;
  if (isBottom(a)) return b;
  return {
    min: Math.min(a.min, b.min),
    max: Math.max(a.max, b.max),
    atLeast: commonBounds(a.atLeast, b.atLeast, Math.min),
    atMost: commonBounds(a.atMost, b.atMost, Math.max),
    isNonZero: !mayBeZero(a) && !mayBeZero(b),
    mayBeNaN: a.mayBeNaN || b.mayBeNaN,
    mayBeMinusZero: a.mayBeMinusZero || b.mayBeMinusZero,
    mayBeNull: a.mayBeNull || b.mayBeNull,
    classes: a.classes.filter((type) => b.classes.includes(type)),
    isCount: a.isCount && b.isCount,
    steps: b.steps.length === 0 ? a.steps : [...new Set([...a.steps, ...b.steps])],
  };
}

/** A value of which more has been learnt. */
export function narrowed(value: Value, more: Partial<Value>): Value {
  const min = Math.max(value.min, more.min ?? -Infinity);
  const max = Math.min(value.max, more.max ?? Infinity);
  return {
    ...value,
    min,
    max,
    atLeast: allBounds(value.atLeast, more.atLeast ?? NO_BOUNDS, Math.max),
    atMost: allBounds(value.atMost, more.atMost ?? NO_BOUNDS, Math.min),
    isNonZero: value.isNonZero || more.isNonZero === true,
    mayBeNaN: value.mayBeNaN && more.mayBeNaN !== false,
    mayBeNull: value.mayBeNull && more.mayBeNull !== false,
    classes: more.classes ? [...new Set([...value.classes, ...more.classes])] : value.classes,
    isCount: value.isCount || (min >= -LONGEST && max <= LONGEST),
  };
}

/** Whether `joined`, which is `value` joined with another, says no less than it did. */
export function isUnchanged(value: Value, joined: Value): boolean {
  const areSame = (a: Bounds, b: Bounds) =>
    a.size === b.size && [...a].every(([term, offset]) => b.get(term) === offset);
  return (
    value === joined ||
    ((['min', 'max', 'mayBeNaN', 'mayBeMinusZero', 'mayBeNull', 'isCount'] as const).every(
      (key) => value[key] === joined[key],
    ) &&
      mayBeZero(value) === mayBeZero(joined) &&
      value.classes.length === joined.classes.length &&
      value.steps.length === joined.steps.length &&
      areSame(value.atLeast, joined.atLeast) &&
      areSame(value.atMost, joined.atMost))
  );
}

/** Lets whatever has grown leap ahead, so that a loop's analysis ends. In a hurry, it leaps further. */
export function widened(value: Value, joined: Value, type: Type, isInHurry: boolean): Value {
  const limits = rangeOfType(type);
  const sizes = isRealType(type) ? [] : isInHurry ? [LARGEST_COUNT] : [1, 2 ** 15, LONGEST, LARGEST_COUNT];
  const stops = [0, ...sizes];
  const kept = (before: Bounds, after: Bounds) =>
    new Map([...after].filter(([term, offset]) => before.get(term) === offset));
  const above = stops.find((stop) => stop >= joined.max) ?? Infinity;
  const below = stops.find((stop) => -stop <= joined.min) ?? Infinity;
  return {
    ...joined,
    min: joined.min < value.min ? Math.min(Math.max(0 - below, limits.min), joined.min) : joined.min,
    max: joined.max > value.max ? Math.max(Math.min(above, limits.max), joined.max) : joined.max,
    atLeast: kept(value.atLeast, joined.atLeast),
    atMost: kept(value.atMost, joined.atMost),
  };
}
