import { toThrowable } from '../java/exceptions.js';

/**
 * Java's `try (…)`, for something whose `close` can throw. An exception from the body then wins.
 *
 * ```ts
 * const out = new PrintWriter('notes.txt');
 * const resource = new Resource(out);
 * try {
 *   out.println('Hello');
 * } catch (error) {
 *   throw resource.failedWith(error);
 * } finally {
 *   resource.close();
 * }
 * ```
 */
export class Resource {
  readonly #closeable: { close(): void } | null;
  #failure: unknown;

  /** Holds the thing to close. Null is passed over. */
  constructor(closeable: { close(): void } | null) {
    this.#closeable = closeable;
  }

  /** Notes what the body threw, and returns it to be thrown again. */
  failedWith(error: unknown): unknown {
    this.#failure = error;
    return error;
  }

  /** Closes the thing. If that throws after the body did, it is added to the body's exception as suppressed. */
  close(): void {
    try {
      this.#closeable?.close();
    } catch (error) {
      if (this.#failure === undefined) throw error;
      toThrowable(this.#failure).addSuppressed(toThrowable(error));
    }
  }
}
