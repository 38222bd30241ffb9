// Java's sin, pow and exp may round their last bit differently from JavaScript's. That is not a porting mistake.
import type { Both } from '../model.js';

const NUMERAL = /(-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)/;
const FULL_PRECISION_DIGITS = 15;

/** Whether two arguments are the same, but for rounding. */
export function areClose(a: number, b: number): boolean {
  if (a === b || (Number.isNaN(a) && Number.isNaN(b))) return true;
  if (!Number.isFinite(a - b) || (Number.isSafeInteger(a) && Number.isSafeInteger(b))) return false;
  return Math.abs(a - b) <= 1e-10 * Math.max(1, Math.abs(a), Math.abs(b));
}

/** Whether two printed numbers differ only in the last digits of a double printed in full. */
function areCloseInPrint(a: string, b: string): boolean {
  const [x, y] = [Number(a), Number(b)];
  // What is left when nearly equal numbers are subtracted: a few multiples of a tiny power of two.
  const isResidue = (value: number) => Math.abs(value) < 1e-12 && Number.isInteger(value * 2 ** 60);
  if (x !== y && isResidue(x) && isResidue(y)) return true;
  const digits = (text: string) => text.replace(/[eE].*|\D/g, '').replace(/^0+|0+$/g, '');
  const isFull = (text: string) => text.includes('.') && digits(text).length >= FULL_PRECISION_DIGITS;
  const notation = (text: string) => text.match(/[eE]\+?/)?.[0];
  if (!(isFull(a) || isFull(b)) || notation(a) !== notation(b) || digits(a) === digits(b)) return false;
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
export function firstMismatch(java: string, ts: string): TextMismatch | undefined {
  if (java === ts) return undefined;
  // Numerals are at the odd positions.
  const [left, right] = [java.split(NUMERAL), ts.split(NUMERAL)];
  const starts = { java: 0, ts: 0 };
  for (let i = 0; i < Math.max(left.length, right.length); i++) {
    const [x = '', y = ''] = [left[i], right[i]];
    const isNumeral = i % 2 === 1;
    if (x !== y && !(isNumeral && x && y && areCloseInPrint(x, y))) {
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
