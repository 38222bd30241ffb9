import { JavaMath } from '@course/stdlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../../test/support/seeded.js';

/** A positive double as a fraction of whole numbers. */
function fractionOf(x) {
  let [top, bottom] = [x, 1n];
  for (; !Number.isInteger(top); bottom *= 2n) top *= 2;
  return [BigInt(top), bottom];
}

function raised([top, bottom], n) {
  return n < 0 ? raised([bottom, top], -n) : [top ** BigInt(n), bottom ** BigInt(n)];
}

/** Whether x^(n / root) lies between the midpoints on either side of a result. */
function isNearest(result, x, n, root) {
  const [top, bottom] = raised(fractionOf(x), n);
  const [below, above] = [JavaMath.nextDown(result), JavaMath.nextUp(result)].map((neighbour) => {
    const [[a, b], [c, d]] = [fractionOf(result), fractionOf(neighbour)];
    const [midTop, midBottom] = raised([a * d + c * b, 2n * b * d], root);
    return top * midBottom - midTop * bottom;
  });
  return below >= 0n && above <= 0n;
}

test('a power is the nearest double to the true one', () => {
  const base = fc.oneof(
    fc.noBias(fc.double({ min: 0.05, max: 20, noNaN: true })),
    fc.integer({ min: 1, max: 2000 }).map((n) => n / 100),
  );
  const property = fc.property(
    base,
    fc.integer({ min: -200, max: 200 }),
    fc.constantFrom(1, 2, 8),
    (x, n, root) => isNearest(JavaMath.pow(x, n / root), x, n, root),
  );
  fc.assert(property, seeded(2000));
});

test('each power of ten and of two is the number that its literal spells', () => {
  for (let n = -307; n <= 308; n++) expect(JavaMath.pow(10, n), `10^${n}`).toBe(Number(`1e${n}`));
  for (let n = -1074, x = Number.MIN_VALUE; n <= 1023; n++, x *= 2)
    expect(JavaMath.pow(2, n), `2^${n}`).toBe(x);
});

test('a negative base takes only a whole power, whose parity gives the sign', () => {
  const powers = [3, -4, 101, 0.5].map((y) => JavaMath.pow(-10, y));
  expect(powers).toEqual([-1000, 1e-4, -1e101, Number.NaN]);
});

test('a hypotenuse of whole sides is the square root of their sum of squares, at any scale', () => {
  const scale = fc.constantFrom(0, 0, -1000, -400, 400, 1000).map((n) => JavaMath.pow(2, n));
  const side = fc.integer({ min: -5000, max: 5000 });
  const property = fc.property(
    side,
    side,
    scale,
    (a, b, unit) => JavaMath.hypot(a * unit, b * unit) === Math.sqrt(a * a + b * b) * unit,
  );
  fc.assert(property, seeded(3000));
});
