// Throws where JavaScript would calculate NaN or Infinity.
import { ArithmeticException, NullPointerException } from '@course/stdlib';
import { explained } from './explained.js';
import { lateIndex } from './indexes.js';

/** Gives back a value, unless it is missing. */
export function present<T>(value: T): T {
  if (value !== undefined && value !== null) return value;
  const advice =
    'A map has no value for a new key, and an empty array has nothing to pop. Check first, or add ?? 0.';
  throw explained(
    new NullPointerException(),
    `This value is ${value}, though the ! says that it is there.`,
    advice,
  );
}

/** Gives back an element of an array or a record, unless it was never set. */
export function element<T>(value: T): T {
  if (value !== undefined) return value;
  throw explained(
    new NullPointerException(),
    'This element has never been given a value.',
    'Start an array with newArray(0, n), since new Array(n) holds nothing. For a new key, write (counts[key] ?? 0) + 1.',
  );
}

/** Gives back the key of an element that is about to be changed, unless it was never set. */
export function setIndex(target: unknown[], key: number): number {
  element(target[lateIndex(target, key)]);
  return key;
}

/** Gives back the divisor of a division of whole numbers, unless it is 0. */
export function divisor(value: number): number {
  if (value !== 0) return value;
  throw explained(new ArithmeticException('/ by zero'), 'This divides by zero.', 'Check the divisor first.');
}
