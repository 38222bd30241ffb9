// The library's messages are written for a beginner. A program that prints getMessage() must still print Java's.
const javaMessages = new WeakMap<Error, string | null>();

/** Notes what Java's `getMessage()` gives for an exception, and returns the exception. */
export function withJavaMessage<E extends Error>(error: E, message: string | null): E {
  javaMessages.set(error, message);
  return error;
}

/** Java's message if one was noted, and otherwise the error's own. */
export function javaMessage(error: Error): string | null {
  const noted = javaMessages.get(error);
  return noted === undefined ? error.message : noted;
}

/** Runs a check, and notes Java's message on whatever it throws. */
export function inJavasWords<T>(message: string | null, check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw withJavaMessage(error as Error, message);
  }
}
