// What is known of the results of the JDK's methods and the library's.
import type { Type } from '../javac/tree.js';
import { INTS, LONGEST, magnitudeOf, rangeOfType } from '../tree/ranges.js';
import { convert, isFiniteValue, type Outcome, roundedOut } from './arithmetic.js';
import {
  allBounds,
  anyOf,
  between,
  isRealType,
  LARGEST_COUNT,
  leastDifference,
  shifted,
  type Value,
} from './value.js';

/** `values` has the receiver, if there is one, and then the arguments. */
type Rule = (values: Value[], type: Type) => Value | Outcome | undefined;

const DOUBLE: Type = { kind: 'double' };
const BELOW_ONE = 1 - 2 ** -53;

function always(min: number, max: number): Rule {
  return () => between(min, max);
}

/** From `least`, and below `limit`. The call throws unless there is such a number. */
function below(least: Value, limit: Value): Value {
  const [min, max] = [least.min, Math.max(limit.max - 1, least.min)];
  return { ...between(min, max), atLeast: least.atLeast, atMost: shifted(limit.atMost, -1) };
}

function randomNumber(bounds: Value[], type: Type): Value | undefined {
  if (isRealType(type)) return bounds.length === 0 ? between(0, BELOW_ONE) : undefined;
  return bounds.length === 0
    ? undefined
    : below(bounds.length === 1 ? between(0, 0) : bounds[0], bounds[bounds.length - 1]);
}

function real(min: number, max: number, mayBeNaN: boolean, mayBeMinusZero = true): Value {
  return { ...between(min, max), mayBeNaN, mayBeMinusZero };
}

function extreme(pick: (a: number, b: number) => number): Rule {
  return ([a, b]) => ({
    ...between(pick(a.min, b.min), pick(a.max, b.max)),
    ...(pick === Math.min
      ? { atMost: allBounds(a.atMost, b.atMost, pick) }
      : { atLeast: allBounds(a.atLeast, b.atLeast, pick) }),
    mayBeNaN: a.mayBeNaN || b.mayBeNaN,
    mayBeMinusZero: a.mayBeMinusZero || b.mayBeMinusZero,
    isCount: a.isCount && b.isCount,
  });
}

const abs: Rule = ([a], type) => {
  if (!isRealType(type) && a.min <= rangeOfType(type).min) return { value: anyOf(type), mayFail: true };
  return real(Math.max(a.min, -a.max, 0), magnitudeOf(a), a.mayBeNaN, false);
};

const substring: Rule = ([text, begin, end = text]) => ({
  value: { ...between(0, Math.min(text.max, LONGEST)), atMost: text.atMost },
  mayFail:
    begin.min < 0 || leastDifference(end, begin) < 0 || (end !== text && leastDifference(text, end) < 0),
});

const RULES: [names: RegExp, rule: Rule][] = [
  [
    /^String\.(length|toCharArray)$/,
    ([text]) => ({ ...text, max: Math.min(text.max, LONGEST), mayBeNull: false, classes: [], isCount: true }),
  ],
  [
    /^String\.charAt$/,
    ([text, index], type) => ({
      value: anyOf(type),
      mayFail: index.min < 0 || leastDifference(text, index) < 1,
    }),
  ],
  [/^String\.substring$/, substring],
  [/^String\.repeat$/, ([, count], type) => ({ value: anyOf(type), mayFail: count.min < 0 })],
  [/^Array\.clone$/, ([array]) => ({ ...array, mayBeNull: false })],
  [
    /^Arrays\.copyOf$/,
    ([, length]) => ({ ...length, min: Math.max(length.min, 0), max: Math.max(length.max, 0) }),
  ],
  [/\.(size|length|width|height|ordinal|countTokens|bitLength)$/, always(0, LONGEST)],
  [/\.(indexOf|lastIndexOf)$/, always(-1, LONGEST)],
  [/^(String|Character|Enum)\.compareTo\w*$|\.binarySearch$/, always(-LONGEST, LONGEST)],
  [/^(Integer|Long|Double|Float|Boolean|Big\w+)\.(compare|compareTo|signum)$/, always(-1, 1)],
  [/^(Integer|Long)\.(bitCount|numberOf\w+Zeros)$/, always(0, 64)],
  [/^Character\.digit$/, always(-1, 35)],
  [/^Character\.getNumericValue$/, always(-2, INTS.max)],
  [/^(Color|StdPicture|GrayscalePicture)\.get(Red|Green|Blue|Alpha|Grayscale)$/, always(0, 255)],
  [/^System\.(currentTimeMillis|nanoTime)$/, always(0, LARGEST_COUNT / 2)],
  [/^(Math\.random|StdRandom\.(random|uniform\w*))$/, randomNumber],
  [/^Random(Generator)?\.next(Int|Long|Double)$/, ([, ...bounds], type) => randomNumber(bounds, type)],
  [/^StdRandom\.discrete$/, ([weights]) => below(between(0, 0), weights)],
  [/^Math\.abs$/, abs],
  [/^Math\.min$/, extreme(Math.min)],
  [/^Math\.max$/, extreme(Math.max)],
  [/^Math\.floorMod$/, ([, divisor]) => (divisor.min >= 0 ? below(between(0, 0), divisor) : undefined)],
  [
    /^Math\.sqrt$/,
    ([a]) => real(0, Math.sqrt(Math.max(a.max, 0)), a.mayBeNaN || a.min < 0, a.mayBeMinusZero),
  ],
  [/^Math\.(sin|cos)$/, ([a]) => real(-1, 1, !isFiniteValue(a))],
  [
    /^Math\.(floor|ceil|rint)$/,
    ([a]) => real(Math.floor(a.min), Math.ceil(a.max), a.mayBeNaN, a.mayBeMinusZero || a.min < 0),
  ],
  [
    /^Math\.round$/,
    ([a], type) => convert(real(Math.floor(a.min), Math.ceil(a.max), a.mayBeNaN), DOUBLE, type),
  ],
];

/** Nothing if no more is known than its type. */
export function libraryResult(name: string, values: Value[], type: Type): Outcome | undefined {
  const result = RULES.find(([names]) => names.test(name))?.[1](values, type);
  if (!result) return undefined;
  const { value, mayFail } = 'value' in result ? result : { value: result, mayFail: false };
  return { value: type.kind === 'long' ? { ...value, ...roundedOut(value) } : value, mayFail };
}
