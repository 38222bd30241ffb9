// JUnit's assertions. A message comes last, as in JUnit 5.
import { AssertionError } from '../../java/exceptions.js';
import {
  areClose,
  areDeeplyEqual,
  areEqual,
  check,
  type ExceptionClass,
  failure,
  type Message,
  show,
  thrownBy,
} from './failures.js';

function comparing(holds: boolean, expected: unknown, actual: unknown, message?: Message): void {
  if (!holds)
    throw failure(`expected ${show(expected)}, but got ${show(actual)}`, message, { expected, actual });
}

/** Splits what follows the two values into a test of equality and a message. */
function optionsOf(
  first?: number | Message,
  second?: Message,
): [(a: unknown, b: unknown) => boolean, Message | undefined] {
  return typeof first === 'number' ? [(a, b) => areClose(a, b, first), second] : [areEqual, first];
}

/**
 * Fails unless two values are equal, by their `equals` method. For numbers, a third number says how far apart they may be.
 *
 * ```ts
 * assertEquals(0.3, 0.1 + 0.2, 1e-9);
 * ```
 */
export function assertEquals(
  expected: unknown,
  actual: unknown,
  deltaOrMessage?: number | Message,
  message?: Message,
): void {
  const [areSame, said] = optionsOf(deltaOrMessage, message);
  comparing(areSame(expected, actual), expected, actual, said);
}

/** Fails if {@link assertEquals} would pass. */
export function assertNotEquals(
  unexpected: unknown,
  actual: unknown,
  deltaOrMessage?: number | Message,
  message?: Message,
): void {
  const [areSame, said] = optionsOf(deltaOrMessage, message);
  check(!areSame(unexpected, actual), () => `expected anything but ${show(actual)}`, said);
}

/** Fails unless two arrays have equal elements, in the same order. Arrays inside them are compared in the same way. */
export function assertArrayEquals(
  expected: unknown[] | null,
  actual: unknown[] | null,
  deltaOrMessage?: number | Message,
  message?: Message,
): void {
  const [areSame, said] = optionsOf(deltaOrMessage, message);
  comparing(expected === actual || areDeeplyEqual(expected, actual, areSame), expected, actual, said);
}

/** Fails unless two collections, of any kind, give equal items in the same order. */
export function assertIterableEquals(
  expected: Iterable<unknown> | null,
  actual: Iterable<unknown> | null,
  message?: Message,
): void {
  assertArrayEquals(expected && [...expected], actual && [...actual], message);
}

/** Fails unless a condition holds. */
export function assertTrue(condition: boolean, message?: Message): void {
  check(condition, () => 'expected true, but got false', message);
}

/** Fails if a condition holds. */
export function assertFalse(condition: boolean, message?: Message): void {
  check(!condition, () => 'expected false, but got true', message);
}

/** Fails unless a value is null. */
export function assertNull(value: unknown, message?: Message): void {
  check(value === null, () => `expected null, but got ${show(value)}`, message);
}

/** Fails if a value is null. */
export function assertNotNull(value: unknown, message?: Message): void {
  check(value !== null, () => 'expected a value, but got null', message);
}

/** Fails unless the two are one object. */
export function assertSame(expected: unknown, actual: unknown, message?: Message): void {
  check(
    expected === actual,
    () => `expected the very object ${show(expected)}, but got another: ${show(actual)}`,
    message,
  );
}

/** Fails if the two are one object. */
export function assertNotSame(unexpected: unknown, actual: unknown, message?: Message): void {
  check(unexpected !== actual, () => `expected another object than ${show(actual)}`, message);
}

/**
 * Runs some code, and fails unless it throws an exception of a class, or of a subclass. It returns the exception.
 *
 * ```ts
 * assertThrows(NumberFormatException, () => Integer.parseInt('ten'));
 * ```
 */
export function assertThrows<T>(type: ExceptionClass<T>, code: () => unknown, message?: Message): T {
  const thrown = thrownBy(code);
  if (thrown instanceof type) return thrown;
  throw failure(`expected ${type.name}, but ${thrown ?? 'nothing'} was thrown`, message);
}

/** Runs some code, and fails if it throws. It returns what the code gives. */
export function assertDoesNotThrow<T>(code: () => T, message?: Message): T {
  let result: T | undefined;
  const thrown = thrownBy(() => {
    result = code();
  });
  check(thrown === null, () => `expected no exception, but ${thrown} was thrown`, message);
  return result as T;
}

/** Runs each of some checks, even after one has failed, and then fails with all that did. A heading may come first. */
export function assertAll(...checks: (string | (() => unknown))[]): void {
  const failures = checks.flatMap((each) => (typeof each === 'string' ? [] : (thrownBy(each) ?? [])));
  const lines = failures.map((each) => `\n  ${each.message}`).join('');
  check(
    failures.length === 0,
    () => `${failures.length} failed:${lines}`,
    checks.find((each) => typeof each === 'string'),
  );
}

/** Fails the test at once. */
export function fail<T = void>(message?: string | null): T {
  throw new AssertionError(message ?? 'The test reached a line that it should not.');
}
