import { NoSuchElementException } from '../java/exceptions.js';
import { withJavaMessage } from '../java/java-message.js';
import { requireString } from '../java/null-checks.js';
import { notNull } from '../java/runtime-checks.js';
import type { Enumeration } from './enumeration.js';

/**
 * Takes a text apart at some characters, as `java.util.StringTokenizer`.
 *
 * ```ts
 * const parts = new StringTokenizer('09:45', ':');
 * while (parts.hasMoreTokens()) StdOut.println(parts.nextToken());
 * ```
 */
export class StringTokenizer implements Enumeration<unknown> {
  /** Its name in Java. */
  static readonly javaName = 'java.util.StringTokenizer';
  readonly #characters: string[];
  readonly #returnsDelimiters: boolean;
  #delimiters: string;
  #position = 0;

  /** Each character of `delimiters` divides tokens. With `returnsDelimiters`, each is also a token itself. */
  constructor(text: string, delimiters = ' \t\n\r\f', returnsDelimiters = false) {
    requireString('new StringTokenizer', 'text', text);
    this.#characters = [...text];
    this.#delimiters = delimiters;
    this.#returnsDelimiters = returnsDelimiters;
  }

  /** Whether a token is left. */
  hasMoreTokens(): boolean {
    return this.#startOfToken(this.#position) < this.#characters.length;
  }

  /**
   * The next token. New delimiters count from here on.
   * @throws NoSuchElementException if none is left
   */
  nextToken(delimiters: string = this.#delimiters): string {
    this.#delimiters = delimiters;
    const start = this.#startOfToken(this.#position);
    this.#position = this.#endOfToken(start);
    if (start < this.#position) return this.#characters.slice(start, this.#position).join('');
    const advice = 'StringTokenizer.nextToken: no token is left. Check hasMoreTokens() first.';
    throw withJavaMessage(new NoSuchElementException(advice), null);
  }

  /** How many tokens are left. */
  countTokens(): number {
    let [count, start] = [0, this.#startOfToken(this.#position)];
    for (; start < this.#characters.length; count++) start = this.#startOfToken(this.#endOfToken(start));
    return count;
  }

  /** The same as `hasMoreTokens`. */
  hasMoreElements(): boolean {
    return this.hasMoreTokens();
  }

  /** The same as `nextToken`. */
  nextElement(): string {
    return this.nextToken();
  }

  #startOfToken(from: number): number {
    notNull(this.#delimiters);
    return this.#returnsDelimiters ? from : this.#endOfRun(from, true);
  }

  #endOfToken(start: number): number {
    return Math.min(Math.max(this.#endOfRun(start, false), start + 1), this.#characters.length);
  }

  #endOfRun(from: number, ofDelimiters: boolean): number {
    let at = from;
    while (at < this.#characters.length && this.#delimiters.includes(this.#characters[at]) === ofDelimiters)
      at++;
    return at;
  }
}
