// The argument checks of the JDK's classes. Those throw NullPointerException for null, where the course's library
// throws IllegalArgumentException.
import { checkArray, checkFunction, checkString, reject } from './checks.js';
import { NullPointerException } from './exceptions.js';

/** Anything but null. */
export function requireValue(method: string, name: string, value: unknown): void {
  if (value === null) throw new NullPointerException(`${method}: ${name} must not be null.`);
}

/** A string. */
export function requireString(method: string, name: string, value: unknown): asserts value is string {
  requireValue(method, name, value);
  checkString(method, name, value);
}

/** An array of any kind. */
export function requireArray(
  method: string,
  name: string,
  value: unknown,
): asserts value is ArrayLike<unknown> {
  requireValue(method, name, value);
  checkArray(method, name, value);
}

/** A function. */
export function requireFunction(method: string, name: string, value: unknown): void {
  requireValue(method, name, value);
  checkFunction(method, name, value);
}

/** Refuses a value that is not the object that was wanted. */
export function rejectObject(method: string, name: string, value: unknown, rule: string, advice = ''): never {
  requireValue(method, name, value);
  return reject(method, name, value, rule, advice);
}
