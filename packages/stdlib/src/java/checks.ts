// tsx runs programs without checking their types, so every public method checks its arguments here.
// `method` is the name that the student wrote, such as 'StdDraw.circle'.
import { IllegalArgumentException } from './exceptions.js';

const LONGEST_QUOTE = 60;

/** Where an undefined usually comes from. */
export const UNDEFINED_ADVICE = 'Look for a variable with no value, or an index past the end of an array.';

/** Quotes text for a message, shortened if it is long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** Says what a value is, in words that fit after "but it is". */
export function describe(value: unknown): string {
  if (value === undefined) return 'missing (undefined)';
  if (typeof value === 'string') return `the string ${quote(value)}`;
  if (typeof value === 'bigint') return `the bigint ${value}n`;
  if (typeof value === 'function') return 'a function (are the parentheses of a call missing?)';
  if (Array.isArray(value)) return `an array of length ${value.length}`;
  if (typeof value === 'object' && value !== null) return `an object (${value.constructor?.name ?? 'plain'})`;
  return String(value);
}

/** Throws "method: name must rule, but it is value. Advice". */
export function reject(method: string, name: string, value: unknown, rule: string, advice = ''): never {
  throw new IllegalArgumentException(
    `${method}: ${name} must ${rule}, but it is ${describe(value)}. ${advice}`.trim(),
  );
}

/** Any number, NaN and the infinities included. */
export function checkNumber(method: string, name: string, value: unknown): asserts value is number {
  if (typeof value === 'number') return;
  const isNumeral = typeof value === 'string' && value.trim() !== '' && !Number.isNaN(Number(value));
  const advice = isNumeral ? 'Convert it with Integer.parseInt or Double.parseDouble.' : '';
  reject(method, name, value, 'be a number', advice);
}

/** A number other than NaN and the infinities. */
export function checkFinite(method: string, name: string, value: unknown): asserts value is number {
  if (Number.isFinite(value)) return;
  checkNumber(method, name, value);
  const cause = Number.isNaN(value) ? '0 / 0, or arithmetic on undefined' : 'a division by zero';
  reject(method, name, value, 'be a finite number', `Look for ${cause}.`);
}

/** A finite number that is 0 or more. */
export function checkNotNegative(method: string, name: string, value: unknown): asserts value is number {
  checkFinite(method, name, value);
  if (value < 0) reject(method, name, value, 'not be negative');
}

/** A Java int, within `min` and `max` inclusive. */
export function checkInt(
  method: string,
  name: string,
  value: unknown,
  min = -0x80000000,
  max = 0x7fffffff,
): asserts value is number {
  if (typeof value === 'number' && (value | 0) === value && value >= min && value <= max) return;
  checkFinite(method, name, value);
  if (!Number.isInteger(value)) {
    reject(
      method,
      name,
      value,
      'be a whole number',
      'Use Math.trunc(x) where Java divides ints or casts with (int).',
    );
  }
  const rule = value < min && max === 0x7fffffff ? `be at least ${min}` : `be from ${min} to ${max}`;
  reject(method, name, value, rule);
}

/** A Java long, given as a bigint or a whole number. */
export function checkedLong(method: string, name: string, value: unknown): bigint {
  if (typeof value !== 'bigint') {
    checkFinite(method, name, value);
    if (!Number.isInteger(value)) checkInt(method, name, value);
  }
  const long = BigInt(value);
  if (BigInt.asIntN(64, long) !== long) reject(method, name, value, 'fit in a long (64 bits)');
  return long;
}

/** A string. */
export function checkString(method: string, name: string, value: unknown): asserts value is string {
  if (typeof value === 'string') return;
  if (value === undefined)
    reject(method, name, value, 'be a string', 'If it comes from args, was it left off the command line?');
  const convertible = ['number', 'bigint', 'boolean'].includes(typeof value);
  reject(method, name, value, 'be a string', convertible ? 'Convert it with String(x).' : '');
}

/** `true` or `false`. */
export function checkBoolean(method: string, name: string, value: unknown): asserts value is boolean {
  if (typeof value !== 'boolean') reject(method, name, value, 'be true or false');
}

/** A function. */
export function checkFunction(method: string, name: string, value: unknown): void {
  if (typeof value !== 'function') reject(method, name, value, 'be a function');
}

/** Whether a value is an array, a typed array or any other object with a length. */
export function isArrayLike(value: unknown): value is ArrayLike<unknown> {
  return (
    typeof value === 'object' && value !== null && Number.isInteger((value as ArrayLike<unknown>).length)
  );
}

/** An array of any kind. Its elements are the caller's to check. */
export function checkArray(
  method: string,
  name: string,
  value: unknown,
): asserts value is ArrayLike<unknown> {
  if (!isArrayLike(value)) reject(method, name, value, 'be an array');
}

/** Refuses a call whose number of arguments fits none of the method's forms, such as '(x, y) or (x, y, r)'. */
export function rejectArgumentCount(method: string, count: number, forms: string): never {
  const given = count === 1 ? '1 argument' : `${count} arguments`;
  throw new IllegalArgumentException(`${method} takes ${forms}, but it was given ${given}.`);
}
