import { RuntimeException } from '../../java/exceptions.js';
import { notNull } from '../../java/runtime-checks.js';

/** There is no such date or time, or it cannot be worked out. */
export class DateTimeException extends RuntimeException {
  /** Its name in Java. */
  static readonly javaName: string = 'java.time.DateTimeException';
}

/** A date was asked for its hours, or a time for its days. */
export class UnsupportedTemporalTypeException extends DateTimeException {
  /** Its name in Java. */
  static override readonly javaName = 'java.time.temporal.UnsupportedTemporalTypeException';
}

/** Some text is not the date or the time that was expected. */
export class DateTimeParseException extends DateTimeException {
  /** Its name in Java. */
  static override readonly javaName = 'java.time.format.DateTimeParseException';
  readonly #text: string;
  readonly #index: number;

  /** Takes a message, the text, where in it the mistake is, and a cause. */
  constructor(message: string | null, text: string, index: number, cause?: Error | null) {
    super(message, cause);
    this.#text = String(notNull(text));
    this.#index = index;
  }

  /** The text. */
  getParsedString(): string {
    return this.#text;
  }

  /** Where in the text the mistake is. */
  getErrorIndex(): number {
    return this.#index;
  }
}
