// Calls on something that may be null. Java works out the arguments first, and only then throws.
import { equals } from '../java/equality.js';
import { notNull } from '../java/runtime-checks.js';
import { Strings } from '../java/text/strings.js';

const throwsWhenCalled = new Proxy({}, { get: () => () => notNull(null) });

/** An object to call a method on, as in `deferNull(list).add(next())`. If it is null, `next()` still runs first. */
export function deferNull<T>(object: T | null): T {
  return object ?? (throwsWhenCalled as T);
}

/**
 * Java's `a.equals(b)`, where `a` may be null.
 * @throws NullPointerException if it is
 */
export function isEqual(a: unknown, b: unknown): boolean {
  return equals(notNull(a), b);
}

/**
 * Java's `object::method`: a function that gives `call` the object as it is now, and then its own arguments.
 * @throws NullPointerException at once, if the object is null
 */
export function bind<T, Rest extends unknown[], Result>(
  object: T | null,
  call: (object: T, ...rest: Rest) => Result,
): (...rest: Rest) => Result {
  const held = notNull(object);
  return (...rest) => call(held, ...rest);
}

/**
 * Java's `value.toString()`, for a value of any type. Unlike `Strings.valueOf`, it gives null if the method does.
 * @throws NullPointerException if the value is null
 */
export function toStringOf(value: unknown): string {
  const { toString: method } = Object(notNull(value));
  const isItsOwn =
    typeof value === 'object' && ![Object, Array].some(({ prototype }) => prototype.toString === method);
  return isItsOwn ? method.call(value) : Strings.valueOf(value);
}
