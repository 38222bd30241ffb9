import { JavaError, toThrowable } from '../java/exceptions.js';

/** A class's static fields could not be given their values. `getCause()` says why. */
export class ExceptionInInitializerError extends JavaError {
  /** Its name in Java. */
  static readonly javaName = 'java.lang.ExceptionInInitializerError';
}

/** A class was used again after its static fields could not be given their values. */
export class NoClassDefFoundError extends JavaError {
  /** Its name in Java. */
  static readonly javaName = 'java.lang.NoClassDefFoundError';
}

/**
 * Java sets a class's static fields when the class is first used. This gives a function that does that work on its
 * first call, and nothing on later ones.
 *
 * ```ts
 * let squares: number[] = [];
 * const initialize = staticInitializer('Table', () => {
 *   squares = [0, 1, 4, 9];
 * });
 * ```
 */
export function staticInitializer(className: string, work: () => void): () => void {
  let state: 'waiting' | 'begun' | 'failed' = 'waiting';
  return () => {
    if (state === 'begun') return;
    if (state === 'failed') throw new NoClassDefFoundError(`Could not initialize class ${className}`);
    state = 'begun';
    try {
      work();
    } catch (error) {
      state = 'failed';
      const cause = toThrowable(error);
      throw cause instanceof JavaError ? cause : new ExceptionInInitializerError(null, cause);
    }
  };
}
