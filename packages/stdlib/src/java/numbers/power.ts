// Powers and roots, rounded to the nearest double. JavaScript's are often a digit out: on Node 20, 10 ** -4 is not 0.0001.
// The work is done on pairs of doubles, a value and the error left in it, which together hold about 100 bits.

type Pair = [high: number, low: number];

/** Whole powers up to this are multiplied out, which is quick, and exact even for a tie such as 10²³. */
const MOST_MULTIPLIED = 64;
/** Between these, no step overflows or loses its low part. */
const [SMALLEST, LARGEST] = [1e-280, 1e280];
/** The logarithms of the multiples of 1/128 are kept in a table. */
const STEPS = 128;
const FIXED_BITS = 120n;

const logarithms: Pair[] = [];
/** The low part of what `logarithm` has just returned. A pair for each call would triple its cost. */
let logarithmLow = 0;

/** `x` to the power `y`. */
export function power(x: number, y: number): number {
  const estimate = x ** y;
  const size = Math.abs(estimate);
  if (!(size > 0 && size < Number.POSITIVE_INFINITY) || y === 0 || Math.abs(x) === 1) return estimate;
  if (y === 0.5) return Math.sqrt(x);
  if (Number.isInteger(y) && Math.abs(y) <= MOST_MULTIPLIED && size > SMALLEST && size < LARGEST)
    return wholePower(x, y);
  // The estimate's relative error is y log x - log estimate.
  const base = logarithm(Math.abs(x));
  const product = y * base;
  const productLow = productError(y, base, product) + y * logarithmLow;
  const found = logarithm(size);
  const error = product - found + (productLow - logarithmLow);
  return size > SMALLEST ? estimate + estimate * error : scaledUp(estimate, error);
}

/** √(x² + y²). JavaScript's own can miss even a whole result: `Math.hypot(20, 99)` is not 101. */
export function hypotenuse(x: number, y: number): number {
  const estimate = Math.hypot(x, y);
  if (!(estimate > 0 && estimate < Number.POSITIVE_INFINITY)) return estimate;
  const scale = estimate > 1e100 ? twoTo(-600) : estimate < 1e-100 ? twoTo(600) : 1;
  const [a, b, c] = [x * scale, y * scale, estimate * scale];
  const sum = a * a + b * b;
  const errors = productError(a, a, a * a) + productError(b, b, b * b) - productError(c, c, c * c);
  return (c + (sum - c * c + sumError(a * a, b * b, sum) + errors) / (2 * c)) / scale;
}

/** The correction to a tiny number would itself be rounded. */
function scaledUp(estimate: number, error: number): number {
  const large = estimate * twoTo(200);
  return (large + large * error) / twoTo(200);
}

function wholePower(x: number, n: number): number {
  const count = Math.abs(n);
  let high = x;
  let low = 0;
  for (let bit = 30 - Math.clz32(count); bit >= 0; bit--) {
    const square = high * high;
    low = productError(high, high, square) + 2 * high * low;
    high = square;
    if (((count >> bit) & 1) === 0) continue;
    const product = high * x;
    low = productError(high, x, product) + low * x;
    high = product;
  }
  if (n > 0) return high + low;
  const inverse = 1 / high;
  const one = inverse * high;
  return inverse + inverse * (1 - one - productError(inverse, high, one) - inverse * low);
}

/** With x = 2ᵏ m, and c the step nearest to m, log x = k log 2 + log c + 2 atanh((m - c) / (m + c)). */
function logarithm(x: number): number {
  const k = Math.round(Math.log2(x));
  const half = k >> 1;
  const m = x * twoTo(-half) * twoTo(half - k);
  const step = Math.round(m * STEPS);
  const c = step / STEPS;
  const sum = m + c;
  const s = (m - c) / sum;
  const sLow = (m - c - s * sum - productError(s, sum, s * sum) - s * sumError(m, c, sum)) / sum;
  const z = s * s;
  const series = sLow + s * z * (1 / 3 + z * (1 / 5 + z * (1 / 7 + z / 9)));

  const ofTwo = logarithmOfStep(2 * STEPS);
  const ofStep = logarithmOfStep(step);
  const scale = k * ofTwo[0];
  const coarse = scale + ofStep[0];
  const high = coarse + 2 * s;
  const errors =
    productError(k, ofTwo[0], scale) + sumError(scale, ofStep[0], coarse) + sumError(coarse, 2 * s, high);
  const low = errors + k * ofTwo[1] + ofStep[1] + 2 * series;
  logarithmLow = sumError(high, low, high + low);
  return high + low;
}

const powersOfTwo: number[] = [];

function twoTo(n: number): number {
  if (powersOfTwo.length === 0) for (let i = 0; i <= 600; i++) powersOfTwo.push(Number(1n << BigInt(i)));
  return n < 0 ? 1 / powersOfTwo[-n] : powersOfTwo[n];
}

/** log(step / 128), from the series for atanh in fixed point. */
function logarithmOfStep(step: number): Pair {
  if (logarithms[step]) return logarithms[step];
  const [top, bottom] = [BigInt(step - STEPS), BigInt(step + STEPS)];
  let sum = 0n;
  let term = ((2n * top) << FIXED_BITS) / bottom;
  for (let n = 1n; term !== 0n; n += 2n) {
    sum += term / n;
    term = (term * top * top) / (bottom * bottom);
  }
  const [high, unit] = [Number(sum), Number(1n << FIXED_BITS)];
  logarithms[step] = [high / unit, Number(sum - BigInt(high)) / unit];
  return logarithms[step];
}

/** What rounding took from `a + b`. */
function sumError(a: number, b: number, sum: number): number {
  const part = sum - a;
  return a - (sum - part) + (b - part);
}

/** What rounding took from `a * b`. The halves of two doubles multiply exactly. */
function productError(a: number, b: number, product: number): number {
  const aHigh = upperHalf(a);
  const bHigh = upperHalf(b);
  return aHigh * bHigh - product + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

function upperHalf(x: number): number {
  const spread = x * (2 ** 27 + 1);
  return spread - (spread - x);
}
