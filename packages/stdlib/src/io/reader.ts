import { warnOfExtraArguments } from '../runtime/extra-arguments.js';
import type { Tokenizer } from './tokenizer.js';
import {
  allDoubles,
  allInts,
  allLongs,
  collect,
  endOfInput,
  expectToken,
  nextBoolean,
  nextDouble,
  nextFloat,
  nextInt,
  nextLong,
  nextWhole,
} from './typed-reads.js';

/**
 * The methods that {@link StdIn} and {@link In} share. A *token* is a run of characters between white space.
 * A read waits until its token or line is complete, and a token of the wrong kind is used up.
 * A token or a line longer than 64 MiB is an `IllegalArgumentException`.
 */
export class Reader {
  readonly #open: (method: string) => Tokenizer;

  /** @internal `open` gives the tokenizer for a call of the named method. */
  constructor(open: (method: string) => Tokenizer) {
    this.#open = open;
  }

  /** Whether only white space is left. Use it to loop over tokens. */
  isEmpty(): boolean {
    return !this.#input('isEmpty', arguments.length).hasToken();
  }

  /** Whether another line is left, even an empty one. Use it to loop with `readLine`. */
  hasNextLine(): boolean {
    return this.#input('hasNextLine', arguments.length).hasMore();
  }

  /** Whether another character is left, even white space. Use it to loop with `readChar`. */
  hasNextChar(): boolean {
    return this.#input('hasNextChar', arguments.length).hasMore();
  }

  /** The rest of the current line, without its line end, or null if the input has ended. */
  readLine(): string | null {
    return this.#input('readLine', arguments.length).nextLine();
  }

  /**
   * The next character, even white space, as a string of length 1. As in Java, an emoji takes two reads.
   * @throws NoSuchElementException if the input has ended
   */
  readChar(): string {
    const input = this.#input('readChar', arguments.length);
    const character = input.nextChar();
    if (character === null) throw endOfInput(input, 'a character', 'hasNextChar()');
    return character;
  }

  /**
   * The next token.
   * @throws NoSuchElementException if no token is left
   */
  readString(): string {
    const input = this.#input('readString', arguments.length);
    expectToken(input, 'a token');
    return input.token();
  }

  /**
   * The next token as a whole number, from -2147483648 to 2147483647.
   * @throws InputMismatchException if it is not one
   * @throws NoSuchElementException if no token is left
   */
  readInt(): number {
    return nextInt(this.#input('readInt', arguments.length));
  }

  /**
   * The next token as a whole number of up to 64 bits.
   * @throws InputMismatchException if it is not one
   * @throws NoSuchElementException if no token is left
   */
  readLong(): bigint {
    return nextLong(this.#input('readLong', arguments.length));
  }

  /**
   * The next token as a whole number, from -32768 to 32767.
   * @throws InputMismatchException if it is not one
   * @throws NoSuchElementException if no token is left
   */
  readShort(): number {
    return nextWhole(this.#input('readShort', arguments.length), 'short');
  }

  /**
   * The next token as a whole number, from -128 to 127.
   * @throws InputMismatchException if it is not one
   * @throws NoSuchElementException if no token is left
   */
  readByte(): number {
    return nextWhole(this.#input('readByte', arguments.length), 'byte');
  }

  /**
   * The next token as a number, such as `2.5` or `6.02e23`.
   * @throws InputMismatchException if it is not one
   * @throws NoSuchElementException if no token is left
   */
  readDouble(): number {
    return nextDouble(this.#input('readDouble', arguments.length));
  }

  /**
   * The next token as a number, rounded to a float's precision.
   * @throws InputMismatchException if it is not one
   * @throws NoSuchElementException if no token is left
   */
  readFloat(): number {
    return nextFloat(this.#input('readFloat', arguments.length));
  }

  /**
   * The next token as a boolean: `true` or `1`, `false` or `0`, in any letter case.
   * @throws NoSuchElementException if it is none of those, or no token is left
   */
  readBoolean(): boolean {
    return nextBoolean(this.#input('readBoolean', arguments.length));
  }

  /**
   * All the remaining input, as one string.
   * @throws IllegalArgumentException if it is longer than 256 MiB
   */
  readAll(): string {
    return this.#input('readAll', arguments.length).rest();
  }

  /**
   * All the remaining tokens.
   * @throws IllegalArgumentException past 50 million tokens or 256 MiB
   */
  readAllStrings(): string[] {
    const input = this.#input('readAllStrings', arguments.length);
    return collect(input, () => (input.nextToken() ? input.token() : null));
  }

  /**
   * All the remaining lines, without their line ends.
   * @throws IllegalArgumentException past 50 million lines or 256 MiB
   */
  readAllLines(): string[] {
    const input = this.#input('readAllLines', arguments.length);
    return collect(input, () => input.nextLine());
  }

  /**
   * All the remaining tokens, up to 50 million, as `Integer.parseInt` reads them.
   * @throws NumberFormatException if one is not an int
   */
  readAllInts(): number[] {
    return allInts(this.#input('readAllInts', arguments.length));
  }

  /**
   * All the remaining tokens, up to 50 million, as longs.
   * @throws NumberFormatException if one is not a long
   */
  readAllLongs(): bigint[] {
    return allLongs(this.#input('readAllLongs', arguments.length));
  }

  /**
   * All the remaining tokens, up to 50 million, as `Double.parseDouble` reads them.
   * @throws NumberFormatException if one is not a number
   */
  readAllDoubles(): number[] {
    return allDoubles(this.#input('readAllDoubles', arguments.length));
  }

  /** @deprecated Use {@link Reader.readAllInts}. */
  readInts(): number[] {
    this.#input('readInts', arguments.length);
    return this.readAllInts();
  }

  /** @deprecated Use {@link Reader.readAllDoubles}. */
  readDoubles(): number[] {
    this.#input('readDoubles', arguments.length);
    return this.readAllDoubles();
  }

  /** @deprecated Use {@link Reader.readAllStrings}. */
  readStrings(): string[] {
    this.#input('readStrings', arguments.length);
    return this.readAllStrings();
  }

  #input(method: string, argumentCount: number): Tokenizer {
    const input = this.#open(method);
    if (argumentCount > 0) warnOfExtraArguments(0, input.method, undefined, this.#input);
    return input;
  }
}
