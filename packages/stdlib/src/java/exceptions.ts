import { declaredJavaName } from './class-name.js';
import { runExceptionHook } from './exception-hook.js';
import { javaMessage, withJavaMessage } from './java-message.js';

const suppressed = new WeakMap<Throwable, Throwable[]>();
/** One error stands for one exception, however often it is caught. */
const standIns = new WeakMap<Error, Throwable>();

/** What all of Java's exceptions and errors extend. Its stack starts at the line of your program that made the call. */
export class Throwable extends Error {
  /** Makes an exception to `throw`, with a message that says what went wrong, the error that caused it, or both. */
  constructor(message?: string | Error | null, cause?: ErrorOptions | Error | null) {
    const origin = message instanceof Error ? message : cause;
    super(message?.toString(), origin instanceof Error ? { cause: origin } : (origin ?? undefined));
    Object.defineProperty(this, 'name', { value: new.target.name, writable: true, configurable: true });
    if (message === undefined || message === null) withJavaMessage(this, null);
    runExceptionHook(this, new.target);
  }

  /** The message as Java gives it, such as `/ by zero`, or null if there is none. `message` often says more. */
  getMessage(): string {
    return javaMessage(this) as string;
  }

  /** The exception that caused this one, or null. */
  getCause(): Throwable | null {
    return this.cause === undefined || this.cause === null ? null : toThrowable(this.cause);
  }

  /**
   * Sets the cause of an exception that was made without one, and returns this exception.
   * @throws IllegalStateException if it has a cause already
   */
  initCause(cause: Throwable | null): this {
    if (Object.hasOwn(this, 'cause'))
      throw new IllegalStateException(`Can't overwrite cause with ${cause ?? 'a null'}`, this);
    if (cause === this) throw new IllegalArgumentException('Self-causation not permitted', this);
    return Object.defineProperty(this, 'cause', { value: cause, writable: true, configurable: true });
  }

  /** Adds an exception that was thrown while this one was on its way, as when a file cannot be closed. */
  addSuppressed(other: Throwable): void {
    if (other === null) throw new NullPointerException('Cannot suppress a null exception.');
    if (other === this) throw new IllegalArgumentException('Self-suppression not permitted', this);
    suppressed.set(this, [...this.getSuppressed(), other]);
  }

  /** The exceptions that {@link addSuppressed} has added. */
  getSuppressed(): Throwable[] {
    return [...(suppressed.get(this) ?? [])];
  }

  /** Prints the exception, and the calls that led to it, on standard error. */
  printStackTrace(): void {
    console.error(this.stack);
  }

  /** The exception as Java prints it: `java.lang.ArithmeticException: / by zero`. */
  override toString(): string {
    const message = this.getMessage();
    return javaNameOfException(this.constructor) + (message === null ? '' : `: ${message}`);
  }
}

/** What a program can reasonably catch. Extend it for an exception of your own. */
export class Exception extends Throwable {}

/** What every error from this library extends, except for {@link IOException}. */
export class RuntimeException extends Exception {}

/** A method was given a value that it cannot use. */
export class IllegalArgumentException extends RuntimeException {}

/** A string does not spell a number of the kind asked for. */
export class NumberFormatException extends IllegalArgumentException {}

/** A format string is malformed, or does not fit its arguments. */
export class IllegalFormatException extends IllegalArgumentException {}

/** A regular expression is malformed. */
export class PatternSyntaxException extends IllegalArgumentException {}

/** There is nothing left to read or to take. */
export class NoSuchElementException extends RuntimeException {}

/** The next token is not of the kind asked for, such as `3.5` for `readInt`. */
export class InputMismatchException extends NoSuchElementException {}

/** A method was called at the wrong time, such as reading after `close`. */
export class IllegalStateException extends RuntimeException {}

/** A position is outside the picture or list that it refers to. */
export class IndexOutOfBoundsException extends RuntimeException {}

/** An index is outside its array. */
export class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {}

/** An index is outside its string. */
export class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {}

/** An array was to have a negative length. */
export class NegativeArraySizeException extends RuntimeException {}

/** A whole number was divided by zero, or an exact result does not fit. */
export class ArithmeticException extends RuntimeException {}

/** There is null where an object is needed. */
export class NullPointerException extends RuntimeException {}

/** A value is not of the class that is needed, such as a key with no `compareTo`. */
export class ClassCastException extends RuntimeException {}

/** The object does not allow this, as with adding to a list from `List.of`. */
export class UnsupportedOperationException extends RuntimeException {}

/** A collection was changed during a loop over it. */
export class ConcurrentModificationException extends RuntimeException {}

/** A {@link JavaStack} has nothing to pop or to peek at. */
export class EmptyStackException extends RuntimeException {}

/** Reading or writing failed. */
export class IOException extends Exception {}

/** A file could not be opened. */
export class FileNotFoundException extends IOException {}

/** Java's `Thread.sleep` declares this. Nothing here throws it. */
export class InterruptedException extends Exception {}

/** An object cannot be cloned. Nothing here throws it. */
export class CloneNotSupportedException extends Exception {}

/** `java.lang.Error`: a failure that a program is not expected to catch. */
export class JavaError extends Throwable {}

/** Something that the program took for granted is false. */
export class AssertionError extends JavaError {}

/** Calls were nested too deeply, usually by a recursion that never ends. */
export class StackOverflowError extends JavaError {}

/** An array or a string was to be larger than can be made. */
export class OutOfMemoryError extends JavaError {}

/**
 * What Java would have thrown in place of something caught. JavaScript throws a `TypeError` for a use of null, and a
 * `RangeError` when the stack overflows.
 *
 * ```ts
 * try {
 *   StdOut.println((StdIn.readLine() as string).length);
 * } catch (e) {
 *   if (!(toThrowable(e) instanceof NullPointerException)) throw e;
 * }
 * ```
 */
export function toThrowable(caught: unknown): Throwable {
  if (caught instanceof Throwable) return caught;
  if (!(caught instanceof Error)) return new RuntimeException(String(caught));
  const standIn = standIns.get(caught) ?? standInFor(caught);
  standIns.set(caught, standIn);
  standIn.stack = caught.stack;
  return standIn;
}

function standInFor(error: Error): Throwable {
  if (error instanceof TypeError) return new NullPointerException(error.message);
  if (!(error instanceof RangeError)) return new RuntimeException(error.message);
  return error.message.includes('length')
    ? new OutOfMemoryError(error.message)
    : withJavaMessage(new StackOverflowError(error.message), null);
}

/** The full name that a class of exception has in Java. */
export function javaNameOfException(type: { name: string }): string {
  return declaredJavaName(type) ?? packageOf(type) + (type === JavaError ? 'Error' : type.name);
}

/** What Java prints before a class's name. A program's own exceptions have no package. */
function packageOf(type: unknown): string {
  const packages: Record<string, unknown[]> = {
    'java.io.': [IOException, FileNotFoundException],
    'java.util.regex.': [PatternSyntaxException],
    'java.util.': [
      ConcurrentModificationException,
      EmptyStackException,
      IllegalFormatException,
      InputMismatchException,
      NoSuchElementException,
    ],
    'java.lang.': [
      ArithmeticException,
      ArrayIndexOutOfBoundsException,
      AssertionError,
      ClassCastException,
      CloneNotSupportedException,
      Exception,
      IllegalArgumentException,
      IllegalStateException,
      IndexOutOfBoundsException,
      InterruptedException,
      JavaError,
      NegativeArraySizeException,
      NullPointerException,
      NumberFormatException,
      OutOfMemoryError,
      RuntimeException,
      StackOverflowError,
      StringIndexOutOfBoundsException,
      Throwable,
      UnsupportedOperationException,
    ],
  };
  return Object.keys(packages).find((name) => packages[name].includes(type)) ?? '';
}
