import { runExceptionHook } from './exception-hook.js';

/** What every error from this library extends. Its stack starts at the line of your program that made the call. */
export class RuntimeException extends Error {
  /** Makes an exception to `throw`, with a message that says what went wrong. */
  constructor(message?: string, options?: ErrorOptions) {
    super(message, options);
    Object.defineProperty(this, 'name', { value: new.target.name, writable: true, configurable: true });
    runExceptionHook(this, new.target);
  }

  /** The message, as Java's `getMessage()` gives it. */
  getMessage(): string {
    return this.message;
  }
}

/** A method was given a value that it cannot use. */
export class IllegalArgumentException extends RuntimeException {}

/** A string does not spell a number of the kind asked for. */
export class NumberFormatException extends IllegalArgumentException {}

/** A format string is malformed, or does not fit its arguments. */
export class IllegalFormatException extends IllegalArgumentException {}

/** There is nothing left to read. */
export class NoSuchElementException extends RuntimeException {}

/** The next token is not of the kind asked for, such as `3.5` for `readInt`. */
export class InputMismatchException extends NoSuchElementException {}

/** A method was called at the wrong time, such as reading after `close`. */
export class IllegalStateException extends RuntimeException {}

/** A position is outside the picture or array that it refers to. */
export class IndexOutOfBoundsException extends RuntimeException {}
