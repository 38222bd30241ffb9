import { StdDraw } from '../draw/index.js';
import { checkArray, checkFinite, checkNotNegative, checkNumber, reject } from '../java/checks.js';
import { checkedRange, type Range } from './range.js';

const BAR_HALF_WIDTH = 0.25;

/**
 * Statistics of an array of numbers, and simple plots of it.
 * Each statistic takes the whole array, or the part from index `lo` up to but not including `hi`.
 *
 * ```ts
 * const scores = [0.4, 0.9, 0.7];
 * StdOut.printf('%.2f ± %.2f%n', StdStats.mean(scores), StdStats.stddev(scores));
 * StdStats.plotBars(scores);
 * ```
 */
export class StdStats {
  private constructor() {}

  /**
   * The smallest value: Infinity if there is none, and NaN if any is NaN.
   * @throws IllegalArgumentException if `a` is not an array of numbers, or the part is not within it
   */
  static min(a: ArrayLike<number>, ...range: Range): number {
    return fold(partOf('StdStats.min', a, range), Number.POSITIVE_INFINITY, (least, x) =>
      x < least || Number.isNaN(x) ? x : least,
    );
  }

  /**
   * The largest value: -Infinity if there is none, and NaN if any is NaN.
   * @throws IllegalArgumentException if `a` is not an array of numbers, or the part is not within it
   */
  static max(a: ArrayLike<number>, ...range: Range): number {
    return fold(partOf('StdStats.max', a, range), Number.NEGATIVE_INFINITY, (most, x) =>
      x > most || Number.isNaN(x) ? x : most,
    );
  }

  /**
   * The average, or NaN if there are no values.
   * @throws IllegalArgumentException if `a` is not an array of numbers, or the part is not within it
   */
  static mean(a: ArrayLike<number>, ...range: Range): number {
    return mean(partOf('StdStats.mean', a, range));
  }

  /**
   * The sample variance, which divides by n - 1. It is NaN for fewer than two values.
   * @throws IllegalArgumentException if `a` is not an array of numbers, or the part is not within it
   */
  static var(a: ArrayLike<number>, ...range: Range): number {
    return variance(partOf('StdStats.var', a, range), 1);
  }

  /**
   * The population variance, which divides by n. It is NaN if there are no values.
   * @throws IllegalArgumentException if `a` is not an array of numbers, or the part is not within it
   */
  static varp(a: ArrayLike<number>, ...range: Range): number {
    return variance(partOf('StdStats.varp', a, range), 0);
  }

  /**
   * The sample standard deviation: the square root of `var`.
   * @throws IllegalArgumentException if `a` is not an array of numbers, or the part is not within it
   */
  static stddev(a: ArrayLike<number>, ...range: Range): number {
    return Math.sqrt(variance(partOf('StdStats.stddev', a, range), 1));
  }

  /**
   * The population standard deviation: the square root of `varp`.
   * @throws IllegalArgumentException if `a` is not an array of numbers, or the part is not within it
   */
  static stddevp(a: ArrayLike<number>, ...range: Range): number {
    return Math.sqrt(variance(partOf('StdStats.stddevp', a, range), 0));
  }

  /**
   * The total, or 0 if there are no values.
   * @deprecated Only the library of 2014 and before has it. Add the values in a loop.
   * @throws IllegalArgumentException if `a` is not an array of numbers, or the part is not within it
   */
  static sum(a: ArrayLike<number>, ...range: Range): number {
    return sum(partOf('StdStats.sum', a, range));
  }

  /**
   * Draws a dot at each (i, a[i]). It sets the x scale and the pen radius; the y scale is yours to set.
   * @throws IllegalArgumentException if `a` is not an array of finite numbers, or is empty
   */
  static plotPoints(a: ArrayLike<number>): void {
    checkArray('StdStats.plotPoints', 'a', a);
    if (a.length === 0) reject('StdStats.plotPoints', 'a', a, 'have a value to plot');
    startPlot('StdStats.plotPoints', a, checkFinite);
    StdDraw.setPenRadius(1 / (3 * a.length));
    for (let i = 0; i < a.length; i++) StdDraw.point(i, a[i]);
  }

  /**
   * Joins the points (i, a[i]) with lines. It sets the x scale and the pen radius; the y scale is yours to set.
   * @throws IllegalArgumentException if `a` is not an array of finite numbers
   */
  static plotLines(a: ArrayLike<number>): void {
    // One value makes no line, so Java never looks at it.
    startPlot('StdStats.plotLines', a, a?.length === 1 ? checkNumber : checkFinite);
    StdDraw.setPenRadius();
    for (let i = 1; i < a.length; i++) StdDraw.line(i - 1, a[i - 1], i, a[i]);
  }

  /**
   * Draws a bar from (i, 0) up to each (i, a[i]). It sets the x scale; the y scale is yours to set.
   * @throws IllegalArgumentException if `a` is not an array of finite numbers, or one is negative
   */
  static plotBars(a: ArrayLike<number>): void {
    startPlot('StdStats.plotBars', a, checkNotNegative);
    for (let i = 0; i < a.length; i++) StdDraw.filledRectangle(i, a[i] / 2, BAR_HALF_WIDTH, a[i] / 2);
  }
}

interface Part {
  a: ArrayLike<number>;
  lo: number;
  hi: number;
}

function partOf(method: string, a: ArrayLike<number>, range: Range): Part {
  const [lo, hi] = checkedRange(method, a, range);
  for (let i = lo; i < hi; i++) {
    if (typeof a[i] !== 'number') checkNumber(method, `a[${i}]`, a[i]);
  }
  return { a, lo, hi };
}

function fold({ a, lo, hi }: Part, start: number, combine: (soFar: number, x: number) => number): number {
  let result = start;
  for (let i = lo; i < hi; i++) result = combine(result, a[i]);
  return result;
}

function sum(part: Part): number {
  return fold(part, 0, (total, x) => total + x);
}

function mean(part: Part): number {
  return sum(part) / (part.hi - part.lo);
}

function variance(part: Part, lostDegrees: number): number {
  const count = part.hi - part.lo;
  if (count === 0) return Number.NaN;
  const centre = mean(part);
  return fold(part, 0, (total, x) => total + (x - centre) * (x - centre)) / (count - lostDegrees);
}

function startPlot(
  method: string,
  a: ArrayLike<number>,
  check: (method: string, name: string, value: unknown) => void,
): void {
  checkArray(method, 'a', a);
  for (let i = 0; i < a.length; i++) check(method, `a[${i}]`, a[i]);
  StdDraw.setXscale(-1, a.length);
}
