// What the ports of JUnit, AssertJ and Hamcrest tests call.
import { Throwable } from '../../java/exceptions.js';
import { Assertion } from './assertion.js';
import { assertThrows } from './assertions.js';
import { check, type ExceptionClass, type Message, show, thrownBy } from './failures.js';
import type { Expectation } from './matchers.js';

export * from './assertions.js';
export type { ExceptionClass, Message } from './failures.js';
export { Expectation, Matchers } from './matchers.js';
export { Assertion };

/** Starts some {@link Assertion | checks} on a collection or an array, as in AssertJ. */
export function assertThat<E>(actual: Iterable<E> | null): Assertion<E>;
/** Starts some checks on any value, as in `assertThat(total).isEqualTo(5)`. */
export function assertThat<E = unknown>(actual: unknown): Assertion<E>;
/** Fails unless a value is as one of the {@link Matchers} wants, as in Hamcrest. */
export function assertThat(actual: unknown, wanted: Expectation, message?: Message): void;
export function assertThat(actual: unknown, wanted?: Expectation, message?: Message): Assertion {
  if (wanted)
    check(wanted.matches(actual), () => `expected ${wanted.words}, but got ${show(actual)}`, message);
  return new Assertion(wanted ? null : actual);
}

/** Fails unless some code throws, and starts some checks on the exception. */
export function assertThatThrownBy(code: () => unknown): Assertion {
  return new Assertion(assertThrows(Throwable, code));
}

/** Runs some code, and starts some checks on what it throws, which is null if it throws nothing. */
export function assertThatCode(code: () => unknown): Assertion {
  return new Assertion(thrownBy(code));
}

/** Names a class of exceptions, to be followed by `.isThrownBy(code)`. */
export function assertThatExceptionOfType(type: ExceptionClass): Assertion {
  return new Assertion(type);
}
