import { checkArray } from './checks.js';
import { listToText } from './to-text.js';

/**
 * Turns arrays into text, as `java.util.Arrays` does.
 *
 * ```ts
 * StdOut.println(Arrays.toString([1, 2, 3])); // [1, 2, 3]
 * ```
 */
export class Arrays {
  private constructor() {}

  /**
   * The elements between brackets, with commas. Whole numbers print as ints, except in a `Float64Array`: `[1.0, 2.5]`.
   * @throws IllegalArgumentException if `a` is neither an array nor null
   */
  static toString(a: ArrayLike<unknown> | null): string {
    return arrayToText('Arrays.toString', a);
  }

  /**
   * An array of arrays as text: `[[1, 2], [3, 4]]`.
   * @throws IllegalArgumentException if `a` is neither an array nor null
   */
  static deepToString(a: ArrayLike<unknown> | null): string {
    return arrayToText('Arrays.deepToString', a);
  }
}

function arrayToText(method: string, a: unknown): string {
  if (a === null) return 'null';
  checkArray(method, 'a', a);
  return listToText(method, 'a', a);
}
