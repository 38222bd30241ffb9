import { quote } from '../../java/checks.js';
import {
  IllegalStateException,
  InputMismatchException,
  IOException,
  NoSuchElementException,
} from '../../java/exceptions.js';
import { withJavaMessage } from '../../java/java-message.js';
import type { BigInteger } from '../../java/numbers/big-integer.js';
import type { Pattern } from '../../java/text/pattern.js';
import { warnOfExtraArguments } from '../../runtime/extra-arguments.js';
import { notice } from '../../runtime/standard-streams.js';
import type { Tokenizer } from '../tokenizer.js';
import type { BufferedReader } from './buffered-reader.js';
import { DelimitedText, WHITE_SPACE } from './delimited-text.js';
import type { InputStream } from './input-stream.js';
import type { JavaFile } from './java-file.js';
import { type OpenText, openText } from './open-text.js';
import {
  BIG_INTEGER_TOKEN,
  BOOLEAN_TOKEN,
  realToken,
  type TokenType,
  textToken,
  toPattern,
  wholeToken,
} from './token-types.js';

/**
 * Reads numbers, words and lines from standard input, a file or a string, as `java.util.Scanner` does.
 * A `next…` method throws `NoSuchElementException` if the input has ended, and `InputMismatchException` for a token of
 * another kind. Unlike {@link StdIn}, it leaves that token to be read again.
 *
 * ```ts
 * const input = new Scanner(System.in);
 * while (!input.hasNextInt()) System.out.println(`${input.next()} is not a whole number.`);
 * System.out.println(2 * input.nextInt());
 * ```
 */
export class Scanner {
  readonly #open: OpenText | undefined;
  readonly #text: DelimitedText;
  #call = '';
  #isClosed = false;

  /**
   * Reads a stream such as `System.in`, a file, a reader or a string. A string is the text itself: for a file, pass `new JavaFile(name)`.
   * @throws FileNotFoundException if the file cannot be opened
   */
  constructor(source: InputStream | JavaFile | BufferedReader | string) {
    const isText = typeof source === 'string';
    this.#open = isText ? undefined : openText('new Scanner', source, 'System.in, a JavaFile or a string');
    this.#text = new DelimitedText(isText ? source : '', (take) => this.#more(take));
  }

  /** Whether a token is left, and matches the regular expression if one is given. */
  hasNext(pattern?: string | Pattern): boolean {
    return this.#has('hasNext', textToken(pattern));
  }

  /** The next token, which must match the regular expression if one is given. */
  next(pattern?: string | Pattern): string {
    return this.#take('next', textToken(pattern));
  }

  /** Whether another line is left, even an empty one. */
  hasNextLine(): boolean {
    return this.#reading('hasNextLine').hasMore();
  }

  /** The rest of the current line. Just after `nextInt`, that is usually an empty string. */
  nextLine(): string {
    if (arguments.length > 0) warnOfExtraArguments(0, 'Scanner.nextLine');
    return this.#reading('nextLine').nextLine() ?? this.#refuseEnd('a line', 'No line found');
  }

  /** Whether the next token is an int. */
  hasNextInt(radix = 10): boolean {
    return this.#has('hasNextInt', wholeToken('int', radix));
  }

  /** The next token as an int. */
  nextInt(radix = 10): number {
    return Number(this.#take('nextInt', wholeToken('int', radix)));
  }

  /** Whether the next token is a long. */
  hasNextLong(radix = 10): boolean {
    return this.#has('hasNextLong', wholeToken('long', radix));
  }

  /** The next token as a long. */
  nextLong(radix = 10): bigint {
    return BigInt(this.#take('nextLong', wholeToken('long', radix)));
  }

  /** Whether the next token is a short. */
  hasNextShort(radix = 10): boolean {
    return this.#has('hasNextShort', wholeToken('short', radix));
  }

  /** The next token as a short. */
  nextShort(radix = 10): number {
    return Number(this.#take('nextShort', wholeToken('short', radix)));
  }

  /** Whether the next token is a byte. */
  hasNextByte(radix = 10): boolean {
    return this.#has('hasNextByte', wholeToken('byte', radix));
  }

  /** The next token as a byte. */
  nextByte(radix = 10): number {
    return Number(this.#take('nextByte', wholeToken('byte', radix)));
  }

  /** Whether the next token is a number. */
  hasNextDouble(): boolean {
    return this.#has('hasNextDouble', realToken('double'));
  }

  /** The next token as a number. */
  nextDouble(): number {
    if (arguments.length > 0) warnOfExtraArguments(0, 'Scanner.nextDouble');
    return this.#take('nextDouble', realToken('double'));
  }

  /** Whether the next token is a float. */
  hasNextFloat(): boolean {
    return this.#has('hasNextFloat', realToken('float'));
  }

  /** The next token as a float. */
  nextFloat(): number {
    if (arguments.length > 0) warnOfExtraArguments(0, 'Scanner.nextFloat');
    return this.#take('nextFloat', realToken('float'));
  }

  /** Whether the next token is `true` or `false`, in any letter case. */
  hasNextBoolean(): boolean {
    return this.#has('hasNextBoolean', BOOLEAN_TOKEN);
  }

  /** The next token as `true` or `false`, in any letter case. */
  nextBoolean(): boolean {
    if (arguments.length > 0) warnOfExtraArguments(0, 'Scanner.nextBoolean');
    return this.#take('nextBoolean', BOOLEAN_TOKEN);
  }

  /** Whether the next token is a whole number of any size. */
  hasNextBigInteger(): boolean {
    return this.#has('hasNextBigInteger', BIG_INTEGER_TOKEN);
  }

  /** The next token as a whole number of any size. */
  nextBigInteger(): BigInteger {
    return this.#take('nextBigInteger', BIG_INTEGER_TOKEN);
  }

  /** Sets the regular expression that separates tokens, such as `',\\s*'`. At first it is any white space. */
  useDelimiter(pattern: string | Pattern): this {
    this.#text.delimiter = toPattern(pattern);
    return this;
  }

  /** Makes white space separate the tokens again. */
  reset(): this {
    return this.useDelimiter(WHITE_SPACE);
  }

  /** What separates tokens. */
  delimiter(): Pattern {
    return this.#text.delimiter;
  }

  /** Closes the scanner and its source, even `System.in`. Any read after this throws `IllegalStateException`. */
  close(): void {
    this.#isClosed = true;
    this.#open?.close();
  }

  /** Java's Scanner takes a source that has been closed for one that has ended. */
  #more(take: (input: Tokenizer) => string): string {
    try {
      return this.#open ? take(this.#open.input('Scanner', this.#call)) : '';
    } catch (error) {
      if (!(error instanceof IOException)) throw error;
      notice(`Warning: ${error.message}`);
      return '';
    }
  }

  #reading(call: string): DelimitedText {
    this.#call = call;
    if (!this.#isClosed) return this.#text;
    const error = new IllegalStateException(
      `Scanner.${call}: this scanner has been closed. Read before you call close().`,
    );
    throw withJavaMessage(error, 'Scanner closed');
  }

  #has(call: string, type: TokenType<unknown>): boolean {
    const token = this.#reading(call).peek();
    return token !== null && type.parse(token) !== undefined;
  }

  #take<T>(call: string, type: TokenType<T>): T {
    const token = this.#reading(call).peek();
    const value = token === null ? undefined : type.parse(token);
    // As in Java, even a read that fails moves past the delimiter.
    this.#text.advance(token === null || value === undefined ? 0 : token.length);
    if (value !== undefined) return value;
    if (token === null) this.#refuseEnd(type.wanted, null);
    const error = new InputMismatchException(
      `Scanner.${call}: expected ${type.wanted}, but found ${quote(token)}.${type.advice?.(token) ?? ''}`,
    );
    throw withJavaMessage(error, type.javaMessage?.(token) ?? null);
  }

  #refuseEnd(wanted: string, javaText: string | null): never {
    const test = `${this.#call.replace('next', 'hasNext')}()`;
    const problem = `Scanner.${this.#call}: expected ${wanted}, but the input has ended. Supply more input, or check ${test} first.`;
    throw withJavaMessage(new NoSuchElementException(problem), javaText);
  }
}
