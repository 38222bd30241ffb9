import { checkedLong, checkInt, checkNumber } from '../checks.js';
import { isNegative } from '../decimal.js';
import { ArithmeticException } from '../exceptions.js';
import { withJavaMessage } from '../java-message.js';
import { divisionByZero, toInt, toLong } from './arithmetic.js';
import { bitsToDouble, doubleToBits } from './bits.js';
import { hypotenuse, power } from './power.js';

/** An int for ints, and a long if either argument is a bigint. */
export type Widest<A, B = A> = A extends bigint ? bigint : B extends bigint ? bigint : number;

/**
 * The methods of `java.lang.Math` that JavaScript's `Math` lacks, or that give another result there.
 * Those on whole numbers take numbers as ints and bigints as longs.
 *
 * ```ts
 * StdOut.println(JavaMath.floorMod(-1, 12)); // 11
 * ```
 */
export class JavaMath {
  private constructor() {}

  /** The nearest long, with halves rounded up. NaN gives 0. */
  static round(x: number): bigint {
    checkNumber('JavaMath.round', 'x', x);
    return toLong(Math.round(x));
  }

  /** The nearest int, with halves rounded up: Java's `Math.round` of a float. */
  static roundToInt(x: number): number {
    checkNumber('JavaMath.roundToInt', 'x', x);
    return toInt(Math.round(x));
  }

  /** The nearest whole number, with halves rounded to the even one. */
  static rint(x: number): number {
    checkNumber('JavaMath.rint', 'x', x);
    return Math.abs(x % 1) === 0.5 ? 2 * Math.round(x / 2) : Math.round(x);
  }

  /** `x` to the power `y`, as the nearest double. JavaScript's `x ** y` is often out in its last digit. */
  static pow(x: number, y: number): number {
    checkNumber('JavaMath.pow', 'x', x);
    checkNumber('JavaMath.pow', 'y', y);
    return power(x, y);
  }

  /** The distance from (0, 0) to (x, y), as the nearest double. JavaScript's `Math.hypot` is often out in its last digit. */
  static hypot(x: number, y: number): number {
    checkNumber('JavaMath.hypot', 'x', x);
    checkNumber('JavaMath.hypot', 'y', y);
    return hypotenuse(x, y);
  }

  /** -1, 0 or 1 as `x` is negative, zero or positive. */
  static signum(x: number): number {
    checkNumber('JavaMath.signum', 'x', x);
    return Math.sign(x);
  }

  /**
   * The quotient, rounded down: `floorDiv(-7, 2)` is -4.
   * @throws ArithmeticException if `b` is 0
   */
  static floorDiv<A extends number | bigint, B extends number | bigint>(a: A, b: B): Widest<A, B> {
    if (areInts(a, b) && b !== 0) return (Math.floor((a as number) / (b as number)) | 0) as Widest<A, B>;
    return wrapped('floorDiv', a, b, (x, y) => (x - floorMod(x, y)) / y);
  }

  /**
   * The remainder with the sign of `b`, for wrapping round: `floorMod(-1, 12)` is 11.
   * @throws ArithmeticException if `b` is 0
   */
  static floorMod<A extends number | bigint, B extends number | bigint>(a: A, b: B): Widest<A, B> {
    const [x, y] = [a as number, b as number];
    return areInts(a, b) && b !== 0
      ? (((((x % y) + y) % y) | 0) as Widest<A, B>)
      : wrapped('floorMod', a, b, floorMod);
  }

  /**
   * `a + b`.
   * @throws ArithmeticException if it does not fit
   */
  static addExact<A extends number | bigint, B extends number | bigint>(a: A, b: B): Widest<A, B> {
    return exact('addExact', a, b, (x, y) => x + y);
  }

  /**
   * `a - b`.
   * @throws ArithmeticException if it does not fit
   */
  static subtractExact<A extends number | bigint, B extends number | bigint>(a: A, b: B): Widest<A, B> {
    return exact('subtractExact', a, b, (x, y) => x - y);
  }

  /**
   * `a * b`.
   * @throws ArithmeticException if it does not fit
   */
  static multiplyExact<A extends number | bigint, B extends number | bigint>(a: A, b: B): Widest<A, B> {
    return exact('multiplyExact', a, b, (x, y) => x * y);
  }

  /**
   * `-a`.
   * @throws ArithmeticException for the most negative int or long
   */
  static negateExact<A extends number | bigint>(a: A): Widest<A> {
    return exact('negateExact', a, a, (x) => -x);
  }

  /**
   * A long as an int.
   * @throws ArithmeticException if it does not fit
   */
  static toIntExact(a: bigint | number): number {
    return Number(checkedFit('toIntExact', checkedLong('JavaMath.toIntExact', 'a', a), 32));
  }

  /** An int or a long without its sign. As in Java, the most negative one stays negative. */
  static abs<A extends number | bigint>(a: A): Widest<A> {
    if (areInts(a, a)) return (Math.abs(a as number) | 0) as Widest<A>;
    return wrapped('abs', a, a, (x) => (x < 0n ? -x : x));
  }

  /** The smaller of two ints or longs. `Math.min` refuses bigints. */
  static min<A extends number | bigint, B extends number | bigint>(a: A, b: B): Widest<A, B> {
    return wrapped('min', a, b, (x, y) => (a < b ? x : y));
  }

  /** The larger of two ints or longs. `Math.max` refuses bigints. */
  static max<A extends number | bigint, B extends number | bigint>(a: A, b: B): Widest<A, B> {
    return wrapped('max', a, b, (x, y) => (a > b ? x : y));
  }

  /** The size of `magnitude` with the sign of `sign`. */
  static copySign(magnitude: number, sign: number): number {
    checkNumber('JavaMath.copySign', 'magnitude', magnitude);
    checkNumber('JavaMath.copySign', 'sign', sign);
    return isNegative(sign) ? -Math.abs(magnitude) : Math.abs(magnitude);
  }

  /** The next double above `x`. */
  static nextUp(x: number): number {
    checkNumber('JavaMath.nextUp', 'x', x);
    if (x === 0) return Number.MIN_VALUE;
    if (!(x < Number.POSITIVE_INFINITY)) return x;
    return bitsToDouble(doubleToBits(x) + BigInt(Math.sign(x)));
  }

  /** The next double below `x`. */
  static nextDown(x: number): number {
    checkNumber('JavaMath.nextDown', 'x', x);
    return -JavaMath.nextUp(-x);
  }

  /** The distance from `x` to the next double that is larger in size. */
  static ulp(x: number): number {
    checkNumber('JavaMath.ulp', 'x', x);
    const size = Math.abs(x);
    if (!Number.isFinite(size)) return size;
    return size === Number.MAX_VALUE ? 2 ** 971 : JavaMath.nextUp(size) - size;
  }

  /** `a - n * b`, where n is the whole number nearest to `a / b`. */
  static IEEEremainder(a: number, b: number): number {
    checkNumber('JavaMath.IEEEremainder', 'a', a);
    checkNumber('JavaMath.IEEEremainder', 'b', b);
    const divisor = Math.abs(b);
    // Within two divisors, each subtraction is exact and the parity of n is known.
    let rest = Math.abs(a) % (2 * divisor);
    if (2 * rest > divisor) {
      rest -= divisor;
      if (2 * rest >= divisor) rest -= divisor;
    }
    return isNegative(a) ? -rest : rest;
  }

  /** `x` times 2 to the power `exponent`. */
  static scalb(x: number, exponent: number): number {
    checkNumber('JavaMath.scalb', 'x', x);
    checkInt('JavaMath.scalb', 'exponent', exponent);
    // One power of two cannot span all the doubles. The small step goes first, so that only the last one rounds.
    const bounded = Math.max(-2200, Math.min(exponent, 2200));
    let result = x * 2 ** (bounded % 1000);
    for (let left = Math.abs(bounded); left >= 1000; left -= 1000) result *= 2 ** (1000 * Math.sign(bounded));
    return result;
  }
}

type Operation = (a: bigint, b: bigint) => bigint;

function areInts(a: unknown, b: unknown): boolean {
  return typeof a === 'number' && typeof b === 'number' && (a | 0) === a && (b | 0) === b;
}

function floorMod(a: bigint, b: bigint): bigint {
  if (b === 0n) throw divisionByZero(a);
  return ((a % b) + b) % b;
}

/** Works on whole numbers of any size, and wraps the result into the wider of their types. */
function wrapped<A, B>(name: string, a: A, b: B, operation: Operation): Widest<A, B> {
  const result = operation(checkedLong(`JavaMath.${name}`, 'a', a), checkedLong(`JavaMath.${name}`, 'b', b));
  const fitted = BigInt.asIntN(areInts(a, b) ? 32 : 64, result);
  return (typeof a === 'bigint' || typeof b === 'bigint' ? fitted : Number(fitted)) as Widest<A, B>;
}

/** The same, but a result that does not fit is refused. */
function exact<A, B>(name: string, a: A, b: B, operation: Operation): Widest<A, B> {
  return wrapped(name, a, b, (x, y) => checkedFit(name, operation(x, y), areInts(a, b) ? 32 : 64));
}

function checkedFit(name: string, result: bigint, bits: 32 | 64): bigint {
  if (BigInt.asIntN(bits, result) === result) return result;
  const [type, javaType] = bits === 32 ? ['an int', 'integer'] : ['a long', 'long'];
  const error = new ArithmeticException(`JavaMath.${name}: the result, ${result}, does not fit in ${type}.`);
  throw withJavaMessage(error, `${javaType} overflow`);
}
