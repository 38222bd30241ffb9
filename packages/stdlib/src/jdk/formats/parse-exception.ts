import { Exception } from '../../java/exceptions.js';

/** Some text is not the number or the date that a format expects. */
export class ParseException extends Exception {
  /** Its name in Java. */
  static readonly javaName = 'java.text.ParseException';
  readonly #offset: number;

  /** Takes a message, and where in the text the mistake is. */
  constructor(message: string | null, offset: number) {
    super(message);
    this.#offset = offset;
  }

  /** Where in the text the mistake is. */
  getErrorOffset(): number {
    return this.#offset;
  }
}
