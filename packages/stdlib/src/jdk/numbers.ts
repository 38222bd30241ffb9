import { Boxed, type BoxKind } from '../java/boxed.js';
import { toByte, toShort } from '../java/numbers/arithmetic.js';
import { BigDecimal } from '../java/numbers/big-decimal.js';
import { BigInteger } from '../java/numbers/big-integer.js';
import { notNull } from '../java/runtime-checks.js';

/** What a class extends in place of Java's `Number`. */
export abstract class AbstractNumber {
  /** Its name in Java. */
  static readonly javaName: string = 'java.lang.Number';

  /** Its value as an int. */
  abstract intValue(): number;
  /** Its value as a long. */
  abstract longValue(): bigint;
  /** Its value as a float. */
  abstract floatValue(): number;
  /** Its value as a double. */
  abstract doubleValue(): number;

  /** Its value as a short. */
  shortValue(): number {
    return toShort(this.intValue());
  }

  /** Its value as a byte. */
  byteValue(): number {
    return toByte(this.intValue());
  }
}

/** Anything that Java's `Number` can hold. */
export type JavaNumber = number | bigint | Boxed | BigInteger | BigDecimal | AbstractNumber;

/** The value of a `Number`, as in `Number(numberIn(n))` for Java's `n.doubleValue()`. A class of your own is asked by `method`. */
export function numberIn(
  number: JavaNumber | null,
  method: keyof AbstractNumber = 'doubleValue',
): number | bigint {
  if (number instanceof AbstractNumber) return number[method]();
  if (number instanceof Boxed) return number.value;
  if (number instanceof BigDecimal) return number.doubleValue();
  return number instanceof BigInteger ? number.toBigInt() : notNull(number);
}

/**
 * A value for a format that may not fit it. The format then throws, as Java's does for `%f` with an int.
 * With no `kind`, a number counts as an int and a string as a String.
 */
export function typed(value: unknown, kind?: BoxKind): unknown {
  if (typeof value === 'number') return new Boxed(value, kind ?? 'int');
  return typeof value === 'string' ? new Boxed(value, kind ?? 'String') : value;
}
