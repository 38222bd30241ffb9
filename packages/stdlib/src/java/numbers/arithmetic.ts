// Java's operators and casts, where JavaScript's give another result.
import { reject } from '../checks.js';
import { ArithmeticException } from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';

/** The exception for a division by zero. */
export function divisionByZero(dividend: number | bigint): ArithmeticException {
  return withJavaMessage(
    new ArithmeticException(`Cannot divide the whole number ${dividend} by zero.`),
    '/ by zero',
  );
}

/**
 * Java's `a / b` on ints: the quotient without its fraction.
 * @throws ArithmeticException if `b` is 0
 */
export function intDiv(a: number, b: number): number {
  if (b === 0) throw divisionByZero(a);
  return (a / b) | 0;
}

/**
 * Java's `a % b` on ints. It has the sign of `a`, and is never -0.
 * @throws ArithmeticException if `b` is 0
 */
export function intRem(a: number, b: number): number {
  if (b === 0) throw divisionByZero(a);
  return (a % b) | 0;
}

/**
 * Java's `a / b` on longs.
 * @throws ArithmeticException if `b` is 0
 */
export function longDiv(a: bigint, b: bigint): bigint {
  if (b === 0n) throw divisionByZero(a);
  return BigInt.asIntN(64, a / b);
}

/**
 * Java's `a % b` on longs.
 * @throws ArithmeticException if `b` is 0
 */
export function longRem(a: bigint, b: bigint): bigint {
  if (b === 0n) throw divisionByZero(a);
  return a % b;
}

/** Java's `a << distance` on a long. Only the low six bits of the distance count. */
export function longShiftLeft(a: bigint, distance: number | bigint): bigint {
  return BigInt.asIntN(64, a << (BigInt(distance) & 63n));
}

/** Java's `a >> distance` on a long. Only the low six bits of the distance count. */
export function longShiftRight(a: bigint, distance: number | bigint): bigint {
  return a >> (BigInt(distance) & 63n);
}

/** Java's `a >>> distance` on a long, which shifts zeros in. */
export function longShiftRightUnsigned(a: bigint, distance: number | bigint): bigint {
  return BigInt.asIntN(64, BigInt.asUintN(64, a) >> (BigInt(distance) & 63n));
}

/** Java's `(int) x`. A number loses its fraction and stops at the ends of the range, a bigint wraps round, and a char gives its code. */
export function toInt(x: number | bigint | string): number {
  if (typeof x === 'number') return x >= 0x7fffffff ? 0x7fffffff : x <= -0x80000000 ? -0x80000000 : x | 0;
  return typeof x === 'bigint' ? Number(BigInt.asIntN(32, x)) : charCode(x);
}

/** Java's `(long) x`. A number loses its fraction and stops at the ends of the range, and a bigint wraps round. */
export function toLong(x: number | bigint | string): bigint {
  if (typeof x === 'bigint') return BigInt.asIntN(64, x);
  if (typeof x !== 'number') return BigInt(charCode(x));
  return x >= 2 ** 63 ? 0x7fffffffffffffffn : BigInt(Math.trunc(Math.max(x, -(2 ** 63))) || 0);
}

/** Java's `(short) x`: the low 16 bits of `(int) x`, with a sign. */
export function toShort(x: number | bigint | string): number {
  return (toInt(x) << 16) >> 16;
}

/** Java's `(byte) x`: the low 8 bits of `(int) x`, with a sign. */
export function toByte(x: number | bigint | string): number {
  return (toInt(x) << 24) >> 24;
}

/** Java's `(char) x`: the character whose code is the low 16 bits of `(int) x`. */
export function toChar(x: number | bigint | string): string {
  return String.fromCharCode(toInt(x));
}

/** Java's `(float) x`: the nearest float. */
export function toFloat(x: number | bigint | string): number {
  if (typeof x !== 'bigint') return Math.fround(typeof x === 'number' ? x : charCode(x));
  // Rounding to a double first could land on a tie, so the bits that a double would drop are kept as one.
  const needsRounding = !Number.isSafeInteger(Number(x)) && (x & 0xfffn) !== 0n;
  return Math.fround(Number(needsRounding ? (x & ~0xfffn) | 0x800n : x));
}

function charCode(x: unknown): number {
  if (typeof x === 'string' && x.length === 1) return x.charCodeAt(0);
  const advice = typeof x === 'string' ? 'To read digits, use Integer.parseInt.' : '';
  return reject('A cast', 'x', x, 'be a number, a bigint or one character', advice);
}
