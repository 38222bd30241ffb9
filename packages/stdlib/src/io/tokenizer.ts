// The one tokenizer under StdIn and In. It cuts input where java.util.Scanner does, but works on bytes.

import { utf8Ranges } from '#encoding';
import { IllegalArgumentException } from '../java/exceptions.js';
import { Ascii } from './ascii.js';
import { endOfLine, endOfSpace, endOfToken, isPlainSpace, lineEndAt } from './boundaries.js';
import { type ByteSource, decoded } from './decoder.js';

const MEBIBYTE = 2 ** 20;
/** The longest token or line, and the most white space that `isEmpty` looks past. */
const MAX_TOKEN_BYTES = 64 * MEBIBYTE;
/** The most text that one call returns. */
export const MAX_TEXT_BYTES = 256 * MEBIBYTE;

/** Reads tokens, lines and characters, asking its source for no more than each needs. */
export class Tokenizer {
  /** After `nextToken`, the token is `bytes` from `start` up to `position`. */
  bytes = new Uint8Array(0);
  start = 0;
  position = 0;
  /** The line that `position` is on, from 1. */
  line = 1;
  /** The public class and method at work, for messages. */
  #owner = '';
  #call = '';
  /** What is being read, in words: `standard input`. */
  readonly origin: string;

  readonly #source: ByteSource;
  #textOf = utf8Ranges(this.bytes);
  #end = 0;
  /** Everything from `position` up to here is white space, which `hasToken` need not scan again. */
  #blankUntil = 0;
  /** A line ended in CR with nothing after it yet, so an LF that comes next belongs to that line. */
  #afterCR = false;

  constructor(source: ByteSource, origin: string) {
    this.#source = decoded(source, origin);
    this.origin = origin;
  }

  /** The name that the student wrote: `StdIn.readInt`. */
  get method(): string {
    return `${this.#owner}.${this.#call}`;
  }

  /** Notes which public method is reading, for messages. */
  calledBy(owner: string, call: string): this {
    this.#owner = owner;
    this.#call = call;
    return this;
  }

  /** Whether anything at all is left. */
  hasMore(): boolean {
    return this.position < this.#end || this.#fill('a line');
  }

  /** Whether a token is left. It consumes nothing, not even white space. */
  hasToken(): boolean {
    do {
      this.#blankUntil = endOfSpace(this.bytes, Math.max(this.position, this.#blankUntil), this.#end);
      if (this.#blankUntil < this.#end) return true;
    } while (this.#fill('a stretch of white space'));
    return false;
  }

  /** Moves past the next token, if there is one. */
  nextToken(): boolean {
    if (!this.#skipSpace()) return false;
    const end = endOfToken(this.bytes, this.position, this.#end);
    const length = end - this.position;
    if (end < this.#end && length <= MAX_TOKEN_BYTES) this.#take(length);
    else this.#takeUntil(endOfToken, 'a token');
    return true;
  }

  /** The commonest read, in one pass: an int of up to nine digits that has fully arrived. Otherwise NaN, and no move. */
  nextSmallInt(): number {
    const { bytes } = this;
    const last = this.#end - 1;
    let { position: i, line } = this;
    for (; i < last && isPlainSpace(bytes[i]); i++) if (bytes[i] === Ascii.LF) line++;
    const negative = i < last && bytes[i] === Ascii.MINUS;
    if (negative) i++;
    const first = i;
    let value = 0;
    for (; i < last && bytes[i] >= Ascii.ZERO && bytes[i] <= Ascii.NINE; i++) {
      value = (10 * value + bytes[i] - Ascii.ZERO) | 0;
    }
    if (i === first || i - first > 9 || !isPlainSpace(bytes[i])) return Number.NaN;
    this.position = i;
    this.line = line;
    return negative ? 0 - value : value;
  }

  /** The token that `nextToken` last moved past, or the line that `nextLine` did, with its end. */
  token(): string {
    const { bytes, start, position } = this;
    // A piece starts inside a character only after the first half of a pair was read.
    if (start === position || bytes[start] >> 6 !== 2) return this.#textOf(start, position);
    const secondHalf = 0xdc00 | ((bytes[start] & 15) << 6) | (bytes[start + 1] & 63);
    return String.fromCharCode(secondHalf) + this.#textOf(start + 2, position);
  }

  /** The rest of the line without its end, or null if nothing is left. */
  nextLine(): string | null {
    if (!this.hasMore()) return null;
    this.#takeUntil(endOfLine, 'a line');
    const line = this.token();
    let ending = this.position < this.#end ? lineEndAt(this.bytes, this.position) : 0;
    if (ending > 0 && this.bytes[this.position] === Ascii.CR) {
      this.#afterCR = this.position + 1 === this.#end;
      if (!this.#afterCR && this.bytes[this.position + 1] === Ascii.LF) ending++;
    }
    this.position += ending;
    this.line++;
    return line;
  }

  /** Whether the line just read ended at U+0085, U+2028 or U+2029, which only Scanner takes for line ends. */
  endedAtSeparator(): boolean {
    return this.bytes[this.position - 1] >= 0x80 && /[\x85\u2028\u2029]$/.test(this.token());
  }

  /** The next UTF-16 unit, which is what a Java char is, or null if nothing is left. */
  nextChar(): string | null {
    if (!this.hasMore()) return null;
    const { bytes, position } = this;
    const lead = bytes[position];
    if (lead === Ascii.LF) this.line++;
    if (lead < 0x80) return String.fromCharCode(bytes[this.position++]);
    // Each half of a pair takes two of its four bytes.
    this.#take(lead >= 0xe0 && lead < 0xf0 ? 3 : 2);
    return lead >= 0xf0 ? this.#textOf(position, position + 4)[0] : this.token();
  }

  /** All that is left. */
  rest(): string {
    while (this.#fill('a text', MAX_TEXT_BYTES));
    this.#take(this.#end - this.position);
    return this.token();
  }

  /** Gives up the text that has arrived and has not been read. */
  takeUnread(): Uint8Array {
    this.#take(this.#end - this.position);
    return this.bytes.subarray(this.start, this.position);
  }

  /** Moves back to the start of the token that `nextToken` last moved past. */
  unreadToken(): void {
    this.position = this.start;
  }

  #take(length: number): void {
    this.start = this.position;
    this.position += length;
  }

  #refuse(unit: string, limit = MAX_TOKEN_BYTES): never {
    throw new IllegalArgumentException(
      `${this.method}: ${this.origin} has ${unit} longer than the limit of ${limit / MEBIBYTE} MiB, from line ${this.line}.`,
    );
  }

  /** Takes all up to a boundary, waiting for more input until that or the end comes. */
  #takeUntil(findEnd: typeof endOfToken, unit: string): void {
    let length = 0;
    do {
      length = findEnd(this.bytes, this.position + length, this.#end) - this.position;
    } while (this.position + length === this.#end && this.#fill(unit));
    this.#take(length);
    if (length > MAX_TOKEN_BYTES) this.#refuse(unit);
  }

  #skipSpace(): boolean {
    do {
      const { bytes, position } = this;
      const end = endOfSpace(bytes, Math.max(position, this.#blankUntil), this.#end);
      for (let i = position; i < end; i++) if (bytes[i] === Ascii.LF) this.line++;
      this.position = end;
      if (end < this.#end) return true;
    } while (this.#fill('a token'));
    return false;
  }

  /** Waits for more input, which may move the unread bytes. Returns false at the end. */
  #fill(unit: string, limit = MAX_TOKEN_BYTES): boolean {
    const unread = this.#end - this.position;
    if (unread > limit) {
      this.position = this.#end;
      this.#refuse(unit, limit);
    }
    let more = this.#source(this.method);
    if (this.#afterCR && more[0] === Ascii.LF)
      more = more.length > 1 ? more.subarray(1) : this.#source(this.method);
    this.#afterCR = false;
    if (more.length === 0) return false;

    if (this.#end + more.length > this.bytes.length) {
      // Leaving as much room again as is unread keeps the copying linear.
      const needed = 2 * unread + more.length;
      const bytes = needed > this.bytes.length ? new Uint8Array(needed) : this.bytes;
      bytes.set(this.bytes.subarray(this.position, this.#end));
      this.bytes = bytes;
      this.#textOf = utf8Ranges(bytes);
      this.#blankUntil -= Math.min(this.position, this.#blankUntil);
      this.position = 0;
      this.#end = unread;
    }
    this.bytes.set(more, this.#end);
    this.#end += more.length;
    return true;
  }
}
