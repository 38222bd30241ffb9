// What the trace says of an error that the port threw.
import { Throwable } from '@course/stdlib';

const NOT_STARTED = ['ERR_MODULE_NOT_FOUND', 'MODULE_NOT_FOUND', 'ERR_UNKNOWN_FILE_EXTENSION'];

/** An error's class and those above it. The name comes first, since a bundler may have renamed the class. */
export function classesOf(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  const names = [error.name === 'Error' ? error.constructor.name : error.name];
  for (let type = Object.getPrototypeOf(error); type !== Object.prototype; type = Object.getPrototypeOf(type))
    names.push(type.constructor.name);
  const { code } = error as NodeJS.ErrnoException;
  return [...new Set([...(code === 'ENOENT' ? ['FileNotFoundException'] : []), ...names])];
}

/** What the harness reports of a class that fails to be initialized is the cause, so that is what counts here too. */
export function causeOf(error: unknown): unknown {
  const { name, cause } = Object(error);
  return name === 'ExceptionInInitializerError' && cause ? cause : error;
}

/** The message that Java's `getMessage` would give. */
export function javaMessageOf(error: unknown): string | null {
  if (error instanceof Throwable) return error.getMessage();
  return error instanceof Error ? error.message || null : String(error);
}

/** A file that will not load fails before any line of the program has run, and so has no `origin`. */
export function failedToLoad(error: unknown, origin: string): boolean {
  const { name, code } = Object(error);
  return name === 'TransformError' || (error instanceof SyntaxError && !origin) || NOT_STARTED.includes(code);
}
