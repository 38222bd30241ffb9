// What the assertions share: Java's equality, and a failure that a test runner can show as a difference.
import { Boxed } from '../../java/boxed.js';
import { equals } from '../../java/equality.js';
import { AssertionError, type Throwable, toThrowable } from '../../java/exceptions.js';
import { Strings } from '../../java/text/strings.js';

/** What to say if an assertion fails, or a function that gives it. */
export type Message = string | (() => string) | null;

/** A class of exceptions, such as `IllegalArgumentException`. */
export type ExceptionClass<T = Throwable> = abstract new (...args: never[]) => T;

export function show(value: unknown): string {
  if (Array.isArray(value)) return `[${Array.from(value, show).join(', ')}]`;
  return typeof value === 'string' ? JSON.stringify(value) : Strings.valueOf(value);
}

export function failure(
  what: string,
  message?: Message,
  values?: { expected: unknown; actual: unknown },
): AssertionError {
  const said = typeof message === 'function' ? message() : message;
  const error = new AssertionError(said ? `${said}: ${what}` : what);
  const text = (value: unknown) => (typeof value === 'string' ? value : show(value));
  return values
    ? Object.assign(error, { expected: text(values.expected), actual: text(values.actual) })
    : error;
}

export function check(holds: boolean, what: () => string, message?: Message): void {
  if (!holds) throw failure(what(), message);
}

/** As `Objects.equals`. Two numbers are equal as two Doubles are, so NaN equals NaN. */
export function areEqual(a: unknown, b: unknown): boolean {
  return typeof a === 'number' || a === null ? Object.is(a, b) : equals(a, b);
}

/** The same, but two arrays are equal if their elements are. */
export function areDeeplyEqual(a: unknown, b: unknown, areSame = areEqual): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return areSame(a, b);
  return a.length === b.length && a.every((item, i) => areDeeplyEqual(item, b[i], areSame));
}

export function unboxed(value: unknown): unknown {
  return value instanceof Boxed ? value.value : value;
}

export function areClose(a: unknown, b: unknown, delta: unknown): boolean {
  const [x, y] = [a, b].map(unboxed);
  return (
    x !== null && y !== null && (Object.is(x, y) || Math.abs(Number(x) - Number(y)) <= Number(unboxed(delta)))
  );
}

/** What some code throws, as Java would have it. Null if it throws nothing. */
export function thrownBy(code: () => unknown): Throwable | null {
  try {
    code();
    return null;
  } catch (error) {
    return toThrowable(error);
  }
}
