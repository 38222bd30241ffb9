import { checkInt, quote } from '../../java/checks.js';
import {
  IllegalStateException,
  InputMismatchException,
  NoSuchElementException,
} from '../../java/exceptions.js';
import { withJavaMessage } from '../../java/java-message.js';
import { KINDS, type Kind, numberAdvice } from '../../java/numbers/advice.js';
import { BigInteger } from '../../java/numbers/big-integer.js';
import { parseDouble, parseSingle, parseWhole } from '../../java/numbers/parse.js';
import { Pattern } from '../../java/text/pattern.js';
import { realSpelling, ungrouped } from '../scanner-numbers.js';
import { DelimitedText } from './delimited-text.js';
import { type InputStream, type OpenText, openText } from './input-stream.js';
import type { JavaFile } from './java-file.js';

/** Gives a token's value, or undefined if it is of another kind. */
type Parse<T> = (token: string) => T | undefined;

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
   * Reads `System.in`, a file, or a string. A string is the text itself: for a file, pass `new JavaFile(name)`.
   * @throws FileNotFoundException if the file cannot be opened
   */
  constructor(source: InputStream | JavaFile | string) {
    const isText = typeof source === 'string';
    this.#open = isText ? undefined : openText('new Scanner', source, 'System.in, a JavaFile or a string');
    this.#text = new DelimitedText(isText ? source : '', () => this.#open?.input('Scanner', this.#call));
  }

  /** Whether a token is left, and matches the regular expression if one is given. */
  hasNext(pattern?: string | Pattern): boolean {
    return this.#has('hasNext', matching(pattern));
  }

  /** The next token, which must match the regular expression if one is given. */
  next(pattern?: string | Pattern): string {
    return this.#take(
      'next',
      pattern === undefined ? 'a token' : `a match for ${pattern}`,
      matching(pattern),
    );
  }

  /** Whether another line is left, even an empty one. */
  hasNextLine(): boolean {
    return this.#reading('hasNextLine').hasMore();
  }

  /** The rest of the current line. Just after `nextInt`, that is usually an empty string. */
  nextLine(): string {
    return this.#reading('nextLine').nextLine() ?? this.#refuseEnd('a line', 'No line found');
  }

  /** Whether the next token is an int. */
  hasNextInt(radix = 10): boolean {
    return this.#has('hasNextInt', whole(32, radix));
  }

  /** The next token as an int. */
  nextInt(radix = 10): number {
    return Number(this.#take('nextInt', 'int', whole(32, radix)));
  }

  /** Whether the next token is a long. */
  hasNextLong(radix = 10): boolean {
    return this.#has('hasNextLong', whole(64, radix));
  }

  /** The next token as a long. */
  nextLong(radix = 10): bigint {
    return BigInt(this.#take('nextLong', 'long', whole(64, radix)));
  }

  /** Whether the next token is a short. */
  hasNextShort(radix = 10): boolean {
    return this.#has('hasNextShort', whole(16, radix));
  }

  /** The next token as a short. */
  nextShort(radix = 10): number {
    return Number(this.#take('nextShort', 'short', whole(16, radix)));
  }

  /** Whether the next token is a byte. */
  hasNextByte(radix = 10): boolean {
    return this.#has('hasNextByte', whole(8, radix));
  }

  /** The next token as a byte. */
  nextByte(radix = 10): number {
    return Number(this.#take('nextByte', 'byte', whole(8, radix)));
  }

  /** Whether the next token is a number. */
  hasNextDouble(): boolean {
    return this.#has('hasNextDouble', double);
  }

  /** The next token as a number. */
  nextDouble(): number {
    return this.#take('nextDouble', 'double', double);
  }

  /** Whether the next token is a float. */
  hasNextFloat(): boolean {
    return this.#has('hasNextFloat', float);
  }

  /** The next token as a float. */
  nextFloat(): number {
    return this.#take('nextFloat', 'float', float);
  }

  /** Whether the next token is `true` or `false`, in any letter case. */
  hasNextBoolean(): boolean {
    return this.#has('hasNextBoolean', boolean);
  }

  /** The next token as `true` or `false`, in any letter case. */
  nextBoolean(): boolean {
    return this.#take('nextBoolean', 'true or false', boolean);
  }

  /** Whether the next token is a whole number of any size. */
  hasNextBigInteger(): boolean {
    return this.#has('hasNextBigInteger', bigInteger);
  }

  /** The next token as a whole number of any size. */
  nextBigInteger(): BigInteger {
    return this.#take('nextBigInteger', 'a whole number', bigInteger);
  }

  /** Sets the regular expression that separates tokens, such as `',\\s*'`. At first it is any white space. */
  useDelimiter(pattern: string | Pattern): this {
    this.#text.delimiter = compiled(pattern);
    return this;
  }

  /** What separates tokens. */
  delimiter(): Pattern {
    return this.#text.delimiter;
  }

  /** Closes the scanner. Any read after this throws `IllegalStateException`. */
  close(): void {
    this.#isClosed = true;
    this.#open?.close();
  }

  #reading(call: string): DelimitedText {
    this.#call = call;
    if (!this.#isClosed) return this.#text;
    const error = new IllegalStateException(
      `Scanner.${call}: this scanner has been closed. Read before you call close().`,
    );
    throw withJavaMessage(error, 'Scanner closed');
  }

  #has(call: string, parse: Parse<unknown>): boolean {
    const token = this.#reading(call).peek();
    return token !== null && parse(token) !== undefined;
  }

  #take<T>(call: string, kind: string, parse: Parse<T>): T {
    const token = this.#reading(call).peek();
    const value = token === null ? undefined : parse(token);
    this.#text.advance(value === undefined ? 0 : (token as string).length);
    if (value !== undefined) return value;
    const wanted = KINDS[kind as Kind] ?? kind;
    if (token === null) this.#refuseEnd(wanted, null);
    const advice = kind in KINDS ? numberAdvice(token, kind as Kind) : '';
    const error = new InputMismatchException(
      `Scanner.${call}: expected ${wanted}, but found ${quote(token)}.${advice}`,
    );
    throw withJavaMessage(error, null);
  }

  #refuseEnd(wanted: string, javaText: string | null): never {
    const test = `hasN${this.#call.slice(1)}()`;
    const problem = `Scanner.${this.#call}: expected ${wanted}, but the input has ended. Supply more input, or check ${test} first.`;
    throw withJavaMessage(new NoSuchElementException(problem), javaText);
  }
}

function compiled(pattern: string | Pattern): Pattern {
  return pattern instanceof Pattern ? pattern : Pattern.compile(pattern);
}

function matching(pattern: string | Pattern | undefined): Parse<string> {
  return (token) => (pattern === undefined || compiled(pattern).matcher(token).matches() ? token : undefined);
}

function whole(bits: number, radix: number): Parse<number | bigint> {
  checkInt('Scanner', 'radix', radix, 2, 36);
  return (token) =>
    bits >= 32 && radix === 10 && /^-?\d{1,9}$/.test(token)
      ? Number(token) | 0
      : parseWhole(ungrouped(token), bits, radix);
}

function double(token: string): number | undefined {
  return parseDouble(realSpelling(token));
}

function float(token: string): number | undefined {
  return parseSingle(realSpelling(token));
}

function boolean(token: string): boolean | undefined {
  return /^(true|false)$/i.test(token) ? token.length === 4 : undefined;
}

function bigInteger(token: string): BigInteger | undefined {
  const digits = ungrouped(token);
  return /^[+-]?\d+$/.test(digits) ? new BigInteger(digits) : undefined;
}
