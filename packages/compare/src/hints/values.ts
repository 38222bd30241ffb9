// The usual causes of a wrong value. A hint needs the values to fit it, and where the lines are known, the code too.

import { readText } from '../files.js';
import { firstMismatch, NO_TOLERANCE } from '../judge/numbers.js';
import { type Both, both, type Hint } from '../model.js';
import { label } from '../source.js';
import type { Place, Value } from '../trace/format.js';
import {
  findCharArithmetic,
  findIndexPastEnd,
  findIntegerDivision,
  findLongProduct,
  findMinusZero,
  findUnfilled,
  haveSameNumbers,
} from './causes.js';
import { type Slice, sliceAt } from './slice.js';

type Places = Both<Place | undefined>;

const INT_LIMIT = 2 ** 31;
const GREENS = [0xff00ff00 | 0, 0xff008000 | 0];
const ADVICE = {
  division: 'Integer division? In Java 3 / 2 is 1, and in TypeScript it is 1.5. Write Math.trunc(a / b).',
  cast: 'A missing cast? Java’s (int) drops the fraction. Write Math.trunc(x).',
  floor: 'Java rounds a negative quotient towards zero. Use Math.trunc, not Math.floor.',
  float: 'Is this a float in Java? Math.fround(x) rounds as a float does.',
  int: 'Overflow? A Java int wraps round past 2,147,483,647, and a TypeScript number keeps growing. To wrap, write Math.imul(a, b) and (a + b) | 0.',
  long: 'Precision? A Java long is exact to 64 bits and then wraps round; a TypeScript number is exact to 53. Use bigint, with BigInt.asIntN(64, x).',
  minusZero:
    'Minus zero: a Java int has no −0, but Math.trunc(-1 / 2) and -4 % 2 are −0 in TypeScript, and the sign shows once it is used as a double. Add | 0 to the result.',
  char: "Char arithmetic? In Java a char is a number, so '7' - 48 is 7. In TypeScript it is a string: use s.charCodeAt(i), and String.fromCharCode(n) to go back.",
  index:
    'An index past the end? Java would throw, but TypeScript reads undefined, and arithmetic on that gives NaN. The last index is length - 1.',
  unfilled:
    'undefined and NaN come from a variable or an array element that was never set. Java starts arrays at 0: use new Array(n).fill(0).',
  rounding:
    "Number formatting: these are rounded differently. Use StdOut.printf or format with Java's format; toFixed rounds 1.005 down.",
};

function blame(advice: string, line: Place | undefined): Hint[] {
  return line
    ? [{ text: `${advice} See ${label(line)}.`, places: [{ file: line.file, line: line.line }] }]
    : [];
}

function firstOf(...candidates: Hint[][]): Hint[] {
  return candidates.find((hints) => hints.length > 0) ?? [];
}

function sayIf(holds: unknown, text: string): Hint[] {
  return holds ? [{ text }] : [];
}

function slicesAt(places: Places): Both<Slice> {
  return both((side) => sliceAt(places[side]));
}

/** Why two arguments might differ. */
export function explainValues({ java, ts }: Both<Value | undefined>, places: Places): Hint[] {
  if (typeof java === 'number' && typeof ts === 'number' && !Number.isNaN(ts))
    return explainNumbers(java, ts, slicesAt(places));
  if (typeof java === 'string' && typeof ts === 'string') {
    return explainText(
      { java, ts },
      firstMismatch(java, ts, NO_TOLERANCE)?.pieces ?? { java: '', ts: '' },
      places,
    );
  }
  if (Number.isNaN(ts) || ['NaN', 'undefined'].includes(Object(ts).code))
    return explainUndefined(slicesAt(places));
  const colors = [java, ts].flatMap((value) =>
    value && typeof value === 'object' && 'color' in value ? value.color : [],
  );
  return sayIf(
    colors.length === 2 && colors.every((color) => GREENS.includes(color)),
    'Color.GREEN is (0, 255, 0), but in the 2025 edition StdDraw.GREEN is (0, 128, 0).',
  );
}

/** Why two lines of text might differ, given the first pieces of them that do. */
export function explainText(text: Both<string>, { java, ts }: Both<string>, places: Places): Hint[] {
  const slices = slicesAt(places);
  if (/^-?\d/.test(java) && /^-?\d/.test(ts) && !Number.isNaN(Number(java) - Number(ts)))
    return explainNumerals(java, ts, slices);
  const areEqualWithout = (pattern: RegExp) =>
    text.java.replace(pattern, '') === text.ts.replace(pattern, '');
  const countUndefined = (line: string) => line.split(/undefined|NaN/).length;
  return firstOf(
    sayIf(
      text.java.includes('[') && areEqualWithout(/[\s[\]'"]/g),
      'Print an array with Arrays.toString(a), as Java does.',
    ),
    sayIf(
      areEqualWithout(/\s/g),
      'Only spaces or line breaks differ. Check print against println, and the widths in printf.',
    ),
    text.java.includes('Infinity') && areEqualWithout(/-(?=Infinity)/g)
      ? blame(ADVICE.minusZero, findMinusZero(slices))
      : [],
    countUndefined(text.ts) > countUndefined(text.java) ? explainUndefined(slices) : [],
    blame(ADVICE.char, findCharArithmetic(slices)),
  );
}

/** Why the port has undefined or NaN, where Java has a value. */
function explainUndefined(slices: Both<Slice>): Hint[] {
  return firstOf(
    blame(ADVICE.index, findIndexPastEnd(slices)),
    blame(ADVICE.char, findCharArithmetic(slices)),
    blame(ADVICE.unfilled, findUnfilled(slices)),
  );
}

/** Notices output that has the right lines in the wrong order. */
export function explainOrder(lines: Both<string[]>, files: Both<string>): Hint[] {
  const sorted = both((side) => lines[side].toSorted().join(''));
  if (sorted.java !== sorted.ts) return [];
  const [java, ts] = [files.java, files.ts].map(readText);
  const cause =
    /Hash(Map|Set)/.test(java) && /new (Map|Set)\b/.test(ts)
      ? ' HashMap and HashSet keep an order of their own, and Map and Set keep the order of insertion.'
      : /\.(sort|toSorted)\(\)/.test(ts)
        ? ' sort() orders numbers as text unless it is given (a, b) => a - b.'
        : '';
  return [{ text: `Both print the same lines, in a different order.${cause}`, isCertain: true }];
}

function explainNumerals(java: string, ts: string, slices: Both<Slice>): Hint[] {
  const [expected, actual] = [Number(java), Number(ts)];
  if (Object.is(expected, 0) && Object.is(actual, -0)) {
    return firstOf(blame(ADVICE.minusZero, findMinusZero(slices)), [{ text: ADVICE.minusZero }]);
  }
  if (Object.is(expected, actual)) {
    if (/^-?\d{16,}$/.test(java)) return [{ text: ADVICE.long }];
    const advice = 'Print a double with Double.toString(x), or with printf and the same format.';
    const text = `Number formatting: Java prints ${java} where TypeScript prints ${ts}. ${advice}`;
    return [{ text, isCertain: true }];
  }
  const decimals = Math.min(...[java, ts].map((numeral) => numeral.match(/\.(\d+)$/)?.[1].length ?? 0));
  const isRounding = decimals > 0 && Math.abs(expected - actual) < 1.5 * 10 ** -decimals;
  return firstOf(
    explainNumbers(expected, actual, slices),
    sayIf(isRounding && /toFixed|toPrecision/.test(slices.ts.code), ADVICE.rounding),
  );
}

function explainNumbers(java: number, ts: number, slices: Both<Slice>): Hint[] {
  const [isWhole, hasSameNumbers] = [Number.isInteger(java), haveSameNumbers(slices)];
  const hasLong = /\blong\b|\dL\b/.test(slices.java.code);
  const hasOnlyInts = slices.java.code !== '' && !hasLong && !/double|float|\d\.\d/.test(slices.java.code);
  // The port's value wraps round to Java's exactly, or has grown so far that its last digits are gone.
  const isWrapped = java !== ts && Number.isInteger(ts) && java === (ts | 0);
  const isPastDouble = isWhole && Math.abs(ts) > 2 ** 53 && Math.abs(java) <= 2 ** 63;
  const wrappedEarlier = hasSameNumbers && hasOnlyInts && java < 0 && ts > 0 && /[*+]/.test(slices.ts.code);
  const division = findIntegerDivision(slices);
  return firstOf(
    sayIf(isWrapped || (isPastDouble && Math.abs(java) <= INT_LIMIT && !hasLong), ADVICE.int),
    sayIf(isPastDouble && (hasLong || !/double/.test(slices.java.code)), ADVICE.long),
    hasSameNumbers || java === Math.trunc(ts) ? blame(ADVICE.division, division) : [],
    isWhole && Number.isInteger(ts) ? blame(ADVICE.char, findCharArithmetic(slices)) : [],
    hasSameNumbers ? blame(ADVICE.long, findLongProduct(slices)) : [],
    sayIf(wrappedEarlier && Math.abs(ts - java) > 2 ** 24, ADVICE.int),
    sayIf(
      java === Math.trunc(ts) &&
        /\((int|long)\)/.test(slices.java.code) &&
        !/Math\.trunc/.test(slices.ts.code),
      ADVICE.cast,
    ),
    sayIf(java === Math.trunc(ts) && hasSameNumbers && slices.ts.code.includes('/'), ADVICE.division),
    sayIf(Math.fround(ts) === Math.fround(java) && /float|\d[fF]\b/.test(slices.java.code), ADVICE.float),
    sayIf(isWhole && java <= 0 && ts === java - 1 && slices.ts.code.includes('Math.floor'), ADVICE.floor),
  );
}
