import { Boxed, type BoxKind } from '../java/boxed.js';
import { BigDecimal } from '../java/numbers/big-decimal.js';
import { BigInteger } from '../java/numbers/big-integer.js';
import { notNull } from '../java/references.js';

/** Anything that Java's `Number` can hold. */
export type JavaNumber = number | bigint | Boxed | BigInteger | BigDecimal;

/** The value of a `Number`, as in `Number(numberIn(n))` for Java's `n.doubleValue()`. */
export function numberIn(number: JavaNumber | null): number | bigint {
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
