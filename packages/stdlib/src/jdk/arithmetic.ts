/**
 * Java's `a * b * c` on ints, which wraps round if it is too large. `Math.imul` does the same for two factors.
 *
 * ```ts
 * StdOut.println(intProduct(2000, 2000, 2000)); // -589934592
 * ```
 */
export function intProduct(...factors: number[]): number {
  let product = 1;
  for (let i = 0; i < factors.length; i++) product = Math.imul(product, factors[i]);
  return product;
}
