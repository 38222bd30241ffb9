// Rings: asks for a number, and draws that many rings.
//
//   npx stdlib-run Rings.ts

import { isMain, StdDraw, StdIn, StdOut } from '@course/stdlib';

/** The radius of ring i of n. The last ring has radius 0.4. */
export function radius(i: number, n: number): number {
  return (0.4 * i) / n;
}

export function main(): void {
  StdOut.print('How many rings? ');
  const n = StdIn.readInt();
  StdDraw.setPenRadius(0.01);
  for (let i = 1; i <= n; i++) {
    StdDraw.circle(0.5, 0.5, radius(i, n));
  }
}

// This is false when a test or another program imports the file.
if (isMain(import.meta.url)) main();
