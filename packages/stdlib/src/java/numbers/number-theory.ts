// The arithmetic under BigInteger and Long.

const SMALL_PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71];

/** A number without its sign. */
export function magnitude(n: bigint): bigint {
  return n < 0n ? -n : n;
}

/** The bits of the two's complement, less the sign. */
export function bitLength(n: bigint): number {
  const positive = n < 0n ? ~n : n;
  return positive === 0n ? 0 : positive.toString(2).length;
}

/** How many bits differ from the sign bit. */
export function bitCount(n: bigint): number {
  return (n < 0n ? ~n : n).toString(2).replaceAll('0', '').length;
}

/** The greatest common divisor. */
export function gcd(a: bigint, b: bigint): bigint {
  let [x, y] = [magnitude(a), magnitude(b)];
  while (y !== 0n) [x, y] = [y, x % y];
  return x;
}

/** The remainder from 0 up to a positive modulus. */
export function modulo(n: bigint, modulus: bigint): bigint {
  const rest = n % modulus;
  return rest < 0n ? rest + modulus : rest;
}

/** A power, by repeated squaring. The exponent is not negative. */
export function modularPower(base: bigint, exponent: bigint, modulus: bigint): bigint {
  const reduced = modulo(base, modulus);
  let result = 1n;
  for (const bit of exponent.toString(2)) result = (result * result * (bit === '1' ? reduced : 1n)) % modulus;
  return result;
}

/** The inverse by Euclid's algorithm, if there is one. */
export function modularInverse(n: bigint, modulus: bigint): bigint | undefined {
  let [rest, nextRest, factor, nextFactor] = [modulus, modulo(n, modulus), 0n, 1n];
  while (nextRest !== 0n) {
    const quotient = rest / nextRest;
    [rest, nextRest] = [nextRest, rest - quotient * nextRest];
    [factor, nextFactor] = [nextFactor, factor - quotient * nextFactor];
  }
  return rest === 1n ? modulo(factor, modulus) : undefined;
}

/** The square root, rounded down, by Newton's method from above. */
export function squareRoot(n: bigint): bigint {
  let root = 1n << BigInt((bitLength(n) + 1) >> 1);
  while (root * root > n) root = (root + n / root) >> 1n;
  return root;
}

/** The Miller-Rabin test, with the small primes as witnesses. It is certain below 3 × 10²⁴. */
export function isProbablePrime(n: bigint): boolean {
  const primes = SMALL_PRIMES.map(BigInt);
  if (n < 2n) return false;
  const factor = primes.find((prime) => n % prime === 0n);
  if (factor) return n === factor;
  const twos = bitLength((n - 1n) & (1n - n)) - 1;
  return primes.every((witness) => {
    let power = modularPower(witness, (n - 1n) >> BigInt(twos), n);
    if (power === 1n) return true;
    for (let i = 1; i < twos && power !== n - 1n; i++) power = (power * power) % n;
    return power === n - 1n;
  });
}
