import { checkedLong, checkInt, quote, reject } from '../checks.js';
import { compare } from '../equality.js';
import { ArithmeticException, NumberFormatException } from '../exceptions.js';
import { displayAs } from '../inspect.js';
import { withJavaMessage } from '../java-message.js';
import { rejectObject, requireString } from '../null-checks.js';
import { Random } from '../random.js';
import { javaParseMessage } from './checked-parse.js';
import {
  bitCount,
  bitLength,
  gcd,
  isProbablePrime,
  magnitude,
  modularInverse,
  modularPower,
  modulo,
  squareRoot,
} from './number-theory.js';
import { isRadix, parseBigInt } from './parse.js';

/** V8 refuses a bigint of 2³⁰ bits, but only after a long time. */
const MAX_BITS = 2 ** 28;

/**
 * A whole number of any size, as `java.math.BigInteger`. A new program can use TypeScript's `bigint` instead.
 * Each method throws `IllegalArgumentException` if it needs a BigInteger and is given something else.
 *
 * ```ts
 * StdOut.println(BigInteger.TWO.pow(100).add(BigInteger.ONE));
 * ```
 */
export class BigInteger {
  /** 0. */
  static readonly ZERO: BigInteger = new BigInteger(0n);
  /** 1. */
  static readonly ONE: BigInteger = new BigInteger(1n);
  /** 2. */
  static readonly TWO: BigInteger = new BigInteger(2n);
  /** 10. */
  static readonly TEN: BigInteger = new BigInteger(10n);

  private readonly value: bigint;

  static {
    displayAs(BigInteger, ({ value }) => ({ value }));
  }

  /**
   * The number that a string spells in base `radix` (10 if left out), or a bigint.
   * @throws NumberFormatException if the string is not a whole number
   */
  constructor(value: string | bigint, radix?: number);
  /** A random number of up to `bits` bits. */
  constructor(bits: number, random: Random);
  constructor(first: string | bigint | number, second: number | Random = 10) {
    if (typeof first === 'bigint') this.value = first;
    else this.value = second instanceof Random ? randomBits(first, second) : parse(first, second);
  }

  /** A long as a BigInteger. */
  static valueOf(value: bigint | number): BigInteger {
    return new BigInteger(checkedLong('BigInteger.valueOf', 'value', value));
  }

  /** A random prime of exactly `bits` bits. For the same seed it is not the one that Java finds. */
  static probablePrime(bits: number, random: Random): BigInteger {
    checkInt('BigInteger.probablePrime', 'bits', bits);
    if (bits < 2) fail('probablePrime', 'a prime has at least 2 bits', 'bitLength < 2');
    for (;;) {
      const candidate = randomBits(bits, random) | (1n << BigInt(bits - 1));
      if (isProbablePrime(candidate)) return new BigInteger(candidate);
    }
  }

  /** `this + other`. */
  add(other: BigInteger): BigInteger {
    return new BigInteger(this.value + operand('add', other));
  }

  /** `this - other`. */
  subtract(other: BigInteger): BigInteger {
    return new BigInteger(this.value - operand('subtract', other));
  }

  /** `this * other`. */
  multiply(other: BigInteger): BigInteger {
    return new BigInteger(this.value * operand('multiply', other));
  }

  /**
   * The quotient, without its fraction.
   * @throws ArithmeticException if `other` is 0
   */
  divide(other: BigInteger): BigInteger {
    return new BigInteger(this.value / divisor('divide', other));
  }

  /**
   * The remainder, with the sign of this number.
   * @throws ArithmeticException if `other` is 0
   */
  remainder(other: BigInteger): BigInteger {
    return new BigInteger(this.value % divisor('remainder', other));
  }

  /** The results of `divide` and `remainder`, in that order. */
  divideAndRemainder(other: BigInteger): BigInteger[] {
    return [this.divide(other), this.remainder(other)];
  }

  /**
   * The remainder from 0 up to `m`.
   * @throws ArithmeticException unless `m` is positive
   */
  mod(m: BigInteger): BigInteger {
    return new BigInteger(modulo(this.value, modulus('mod', m)));
  }

  /**
   * This number to a power.
   * @throws ArithmeticException if the exponent is negative, or the result would pass 2²⁸ bits
   */
  pow(exponent: number): BigInteger {
    checkInt('BigInteger.pow', 'exponent', exponent);
    if (exponent < 0) fail('pow', 'the exponent must not be negative', 'Negative exponent');
    checkSize('pow', (bitLength(magnitude(this.value)) - 1) * exponent);
    return new BigInteger(this.value ** BigInt(exponent));
  }

  /** This number to a power, modulo `m`. It is quick even for a huge exponent. */
  modPow(exponent: BigInteger, m: BigInteger): BigInteger {
    const power = operand('modPow', exponent);
    const base = power < 0n ? this.modInverse(m) : this;
    return new BigInteger(modularPower(base.value, magnitude(power), modulus('modPow', m)));
  }

  /**
   * The number whose product with this one is 1, modulo `m`.
   * @throws ArithmeticException if there is none
   */
  modInverse(m: BigInteger): BigInteger {
    const inverse = modularInverse(this.value, modulus('modInverse', m));
    return new BigInteger(
      inverse ?? fail('modInverse', 'the number and m share a factor', 'BigInteger not invertible.'),
    );
  }

  /** The greatest common divisor. */
  gcd(other: BigInteger): BigInteger {
    return new BigInteger(gcd(this.value, operand('gcd', other)));
  }

  /**
   * The square root, rounded down.
   * @throws ArithmeticException if this number is negative
   */
  sqrt(): BigInteger {
    if (this.value < 0n) fail('sqrt', 'the number is negative', 'Negative BigInteger');
    return new BigInteger(squareRoot(this.value));
  }

  /** This number without its sign. */
  abs(): BigInteger {
    return new BigInteger(magnitude(this.value));
  }

  /** `-this`. */
  negate(): BigInteger {
    return new BigInteger(-this.value);
  }

  /** -1, 0 or 1 as this number is negative, zero or positive. */
  signum(): number {
    return compare(this.value, 0n);
  }

  /** The smaller of the two. */
  min(other: BigInteger): BigInteger {
    return this.value < operand('min', other) ? this : other;
  }

  /** The larger of the two. */
  max(other: BigInteger): BigInteger {
    return this.value > operand('max', other) ? this : other;
  }

  /** `this & other`. */
  and(other: BigInteger): BigInteger {
    return new BigInteger(this.value & operand('and', other));
  }

  /** `this | other`. */
  or(other: BigInteger): BigInteger {
    return new BigInteger(this.value | operand('or', other));
  }

  /** `this ^ other`. */
  xor(other: BigInteger): BigInteger {
    return new BigInteger(this.value ^ operand('xor', other));
  }

  /** `~this`. */
  not(): BigInteger {
    return new BigInteger(~this.value);
  }

  /** `this << n`. */
  shiftLeft(n: number): BigInteger {
    checkInt('BigInteger.shiftLeft', 'n', n);
    checkSize('shiftLeft', n);
    return new BigInteger(this.value << BigInt(n));
  }

  /** `this >> n`. */
  shiftRight(n: number): BigInteger {
    checkInt('BigInteger.shiftRight', 'n', n);
    checkSize('shiftRight', -n);
    return new BigInteger(this.value >> BigInt(n));
  }

  /** Whether bit `n` is a one. Bit 0 is the lowest. */
  testBit(n: number): boolean {
    return (this.value & bit('testBit', n)) !== 0n;
  }

  /** This number with a one at bit `n`. */
  setBit(n: number): BigInteger {
    return new BigInteger(this.value | bit('setBit', n));
  }

  /** This number with a zero at bit `n`. */
  clearBit(n: number): BigInteger {
    return new BigInteger(this.value & ~bit('clearBit', n));
  }

  /** How many bits the number needs, apart from its sign. */
  bitLength(): number {
    return bitLength(this.value);
  }

  /** How many bits differ from the sign bit. */
  bitCount(): number {
    return bitCount(this.value);
  }

  /** Whether this number, without its sign, is prime. As in Java, a certainty of 0 or less gives true. */
  isProbablePrime(certainty: number): boolean {
    return certainty <= 0 || isProbablePrime(magnitude(this.value));
  }

  /**
   * The first prime above this number.
   * @throws ArithmeticException if this number is negative
   */
  nextProbablePrime(): BigInteger {
    if (this.value < 0n) fail('nextProbablePrime', 'the number is negative', `start < 0: ${this.value}`);
    let candidate = this.value + 1n;
    while (!isProbablePrime(candidate)) candidate++;
    return new BigInteger(candidate);
  }

  /** -1, 0 or 1 as this number is below, equal to or above the other. */
  compareTo(other: BigInteger): number {
    return compare(this.value, operand('compareTo', other));
  }

  /** Whether the other is a BigInteger of the same value. Use this, not `===`. */
  equals(other: unknown): boolean {
    return other instanceof BigInteger && other.value === this.value;
  }

  /** A number that equal values share. */
  hashCode(): number {
    const digits = magnitude(this.value).toString(16);
    let hash = 0;
    for (let end = digits.length % 8 || 8; end <= digits.length; end += 8)
      hash = (Math.imul(31, hash) + Number.parseInt(digits.substring(end - 8, end), 16)) | 0;
    return Math.imul(hash, this.signum());
  }

  /** The low 32 bits, as an int. */
  intValue(): number {
    return Number(BigInt.asIntN(32, this.value));
  }

  /** The low 64 bits, as a long. */
  longValue(): bigint {
    return BigInt.asIntN(64, this.value);
  }

  /** The nearest double. */
  doubleValue(): number {
    return Number(this.value);
  }

  /** The whole value, as TypeScript's `bigint`. */
  toBigInt(): bigint {
    return this.value;
  }

  /** The digits in base `radix`. The base is 10 unless `radix` is from 2 to 36. */
  toString(radix = 10): string {
    return this.value.toString(isRadix(radix) ? radix : 10);
  }
}

function fail(name: string, problem: string, javaText: string): never {
  throw withJavaMessage(new ArithmeticException(`BigInteger.${name}: ${problem}.`), javaText);
}

function operand(name: string, other: unknown): bigint {
  if (other instanceof BigInteger) return other.toBigInt();
  return rejectObject(
    `BigInteger.${name}`,
    'its argument',
    other,
    'be a BigInteger',
    'Use BigInteger.valueOf(n).',
  );
}

function divisor(name: string, other: unknown): bigint {
  return operand(name, other) || fail(name, 'cannot divide by zero', 'BigInteger divide by zero');
}

function modulus(name: string, m: unknown): bigint {
  const value = operand(name, m);
  return value > 0n ? value : fail(name, 'm must be positive', 'BigInteger: modulus not positive');
}

function checkSize(name: string, bits: number): void {
  if (bits > MAX_BITS)
    fail(
      name,
      `the result is past the limit of ${MAX_BITS} bits`,
      'BigInteger would overflow supported range',
    );
}

function bit(name: string, n: number): bigint {
  checkInt(`BigInteger.${name}`, 'n', n);
  if (n < 0) fail(name, 'n must not be negative', 'Negative bit address');
  checkSize(name, n);
  return 1n << BigInt(n);
}

function parse(text: unknown, radix: number): bigint {
  if (typeof text === 'number')
    reject('new BigInteger', 'value', text, 'be a string', 'Use BigInteger.valueOf(n).');
  requireString('new BigInteger', 'value', text);
  const value = isRadix(radix) ? parseBigInt(text, radix) : undefined;
  if (value !== undefined) return value;
  const error = new NumberFormatException(
    `new BigInteger: value must spell a whole number in base ${radix}, but it is ${quote(text)}.`,
  );
  throw withJavaMessage(error, javaParseProblem(text, radix));
}

/** Java quotes only the group of digits that is at fault, which for a short text is all of it. */
function javaParseProblem(text: string, radix: number): string {
  const digits = text.replace(/^[+-]/, '');
  if (!isRadix(radix)) return 'Radix out of range';
  if (/[+-]/.test(digits)) return 'Illegal embedded sign character';
  return digits === '' ? 'Zero length BigInteger' : javaParseMessage(digits, 'int', radix);
}

function randomBits(bits: unknown, random: Random): bigint {
  checkInt('new BigInteger', 'bits', bits, 0, MAX_BITS);
  const bytes = new Uint8Array(Math.ceil(bits / 8));
  random.nextBytes(bytes);
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return BigInt.asUintN(bits, BigInt(`0x0${hex}`));
}
