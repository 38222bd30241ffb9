import type { Explanation } from '../mistake.js';

// A guard's exception has Java's message, for a program that catches it. A student who does not gets these words.
const explanations = new WeakMap<object, Explanation>();

/** Notes the explanation of an exception, and returns the exception. */
export function explained(error: Error, message: string, advice: string): Error {
  explanations.set(error, { message, advice });
  return error;
}

export const explanationOf = (error: object): Explanation | undefined => explanations.get(error);
