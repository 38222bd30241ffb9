// Java's sin, pow and exp may round their last bit differently from JavaScript's. That is not a porting mistake.
import type { Both, Run } from '../model.js';

const NUMERAL = /(-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)/;
const FIRST_WITH_SHORTEST_DOUBLES = 19;
const FULL_PRECISION_DIGITS = 15;
/** A number with more digits is no double. JDK 17 may print one more than the 17 that are needed. */
const MOST_DIGITS = 18;

/** What a difference may be put down to. With neither, numbers must be equal. */
export interface Tolerance {
  /** Java has already used a function whose last bit may differ. */
  isInexact: boolean;
  /** Before version 19, Java prints some doubles with more digits than they need. */
  printsLong: boolean;
}

export const NO_TOLERANCE: Tolerance = { isInexact: false, printsLong: false };

/** Whether two arguments are the same, but for rounding. */
export function areClose(a: number, b: number, { isInexact }: Tolerance): boolean {
  if (a === b || (Number.isNaN(a) && Number.isNaN(b))) return true;
  if (!isInexact || !Number.isFinite(a - b) || (Number.isSafeInteger(a) && Number.isSafeInteger(b)))
    return false;
  return Math.abs(a - b) <= 1e-10 * Math.max(1, Math.abs(a), Math.abs(b));
}

/** Whether two printed numbers differ only in the last digits of a double printed in full. */
function areCloseInPrint(a: string, b: string, { isInexact, printsLong }: Tolerance): boolean {
  const [x, y] = [Number(a), Number(b)];
  if (x === y ? !printsLong : !isInexact) return false;
  // What is left when nearly equal numbers are subtracted: a few multiples of a tiny power of two.
  const isResidue = (value: number) => Math.abs(value) < 1e-12 && Number.isInteger(value * 2 ** 60);
  if (x !== y && isResidue(x) && isResidue(y)) return true;
  const digits = (text: string) => text.replace(/[eE].*|\D/g, '').replace(/^0+|0+$/g, '');
  const isFull = (text: string) => text.includes('.') && digits(text).length >= FULL_PRECISION_DIGITS;
  const notation = (text: string) => text.match(/[eE]\+?/)?.[0];
  if (!(isFull(a) || isFull(b)) || notation(a) !== notation(b) || digits(a) === digits(b)) return false;
  if (Math.max(digits(a).length, digits(b).length) > MOST_DIGITS) return false;
  // A subtraction, as in 1 - erf(x), moves the last bit of a number near 1 up among the digits of a small one.
  if (isFull(a) && isFull(b) && Math.abs(x - y) <= Math.min(1e-15, 1e-9 * Math.abs(x))) return true;
  // A short one must be what the long one nearly is, as 0.5 for 0.49999999999999994, and not a cruder rounding.
  return Math.abs(x - y) <= (isFull(a) && isFull(b) ? 1e-12 : 1e-15) * Math.abs(x);
}

/** Where two texts part ways. */
export interface TextMismatch {
  /** Where the differing piece starts in each. */
  starts: Both<number>;
  /** The two pieces: whole numbers if it is numbers that differ. */
  pieces: Both<string>;
}

/** The first place where two texts differ by more than a last digit. */
export function firstMismatch(java: string, ts: string, tolerance: Tolerance): TextMismatch | undefined {
  if (java === ts) return undefined;
  // Numerals are at the odd positions.
  const [left, right] = [java.split(NUMERAL), ts.split(NUMERAL)];
  const starts = { java: 0, ts: 0 };
  for (let i = 0; i < Math.max(left.length, right.length); i++) {
    const [x = '', y = ''] = [left[i], right[i]];
    const isNumeral = i % 2 === 1;
    if (x !== y && !(isNumeral && x && y && areCloseInPrint(x, y, tolerance))) {
      let shared = 0;
      while (!isNumeral && x[shared] === y[shared]) shared++;
      const rest = (piece: string, next = '') => piece.slice(shared) || next;
      return {
        starts: { java: starts.java + shared, ts: starts.ts + shared },
        pieces: { java: rest(x, left[i + 1]), ts: rest(y, right[i + 1]) },
      };
    }
    starts.java += x.length;
    starts.ts += y.length;
  }
  return undefined;
}

/** The tolerance at each point of Java's run. */
export function tolerancesOf({ trace }: Run, jdkVersion: string) {
  const [first] = trace.inexact;
  const printsLong = Number.parseInt(jdkVersion, 10) < FIRST_WITH_SHORTEST_DOUBLES;
  const [exact, inexact] = [false, true].map((isInexact): Tolerance => ({ isInexact, printsLong }));
  return {
    atMoment: (moment: number) => (first && first.moment < moment ? inexact : exact),
    /** For output that ends this many bytes in. */
    atByte: (offset: number) => (first && Number(first.values[0]) < offset ? inexact : exact),
    atEnd: first ? inexact : exact,
  };
}

export type Tolerances = ReturnType<typeof tolerancesOf>;
