// The one tokenizer under StdIn and In. It cuts input where java.util.Scanner does, but works on bytes.
import { IllegalArgumentException } from '../java/exceptions.js';
import { decoded, type Source } from './decoder.js';

const MEBIBYTE = 2 ** 20;
/** The longest token or line, and the most white space that `isEmpty` looks past. */
const MAX_TOKEN_BYTES = 64 * MEBIBYTE;
/** The most text that one call returns. */
export const MAX_TEXT_BYTES = 256 * MEBIBYTE;
const [LF, CR, SPACE] = [10, 13, 32];

/** How many bytes of white space start at `i`: 0 for any other character. No-break spaces do not count. */
function spaceAt(bytes: Buffer, i: number): number {
  const byte = bytes[i];
  if (byte <= SPACE) return byte >= 28 || (byte >= 9 && byte <= CR) ? 1 : 0;
  if (byte < 0xe1 || byte > 0xe3) return 0;
  const code = ((byte & 15) << 12) | ((bytes[i + 1] & 63) << 6) | (bytes[i + 2] & 63);
  if (code >= 0x2000 && code <= 0x200a) return code === 0x2007 ? 0 : 3;
  return code === 0x1680 || code === 0x2028 || code === 0x2029 || code === 0x205f || code === 0x3000 ? 3 : 0;
}

/** How many bytes of a line end start at `i`: LF, CR, U+0085, U+2028 or U+2029. */
function lineEndAt(bytes: Buffer, i: number): number {
  const byte = bytes[i];
  if (byte === LF || byte === CR) return 1;
  if (byte === 0xc2) return bytes[i + 1] === 0x85 ? 2 : 0;
  return byte === 0xe2 && bytes[i + 1] === 0x80 && bytes[i + 2] >> 1 === 0xa8 >> 1 ? 3 : 0;
}

/** Reads tokens, lines and characters, asking its source for no more than each needs. */
export class Tokenizer {
  /** After `nextToken`, the token is `bytes` from `start` up to `position`. */
  bytes = Buffer.alloc(0);
  start = 0;
  position = 0;
  /** The line that `position` is on, from 1. */
  line = 1;
  /** The public class and method at work, for messages. */
  #owner = '';
  #call = '';
  /** What is being read, in words: `standard input`. */
  readonly origin: string;

  readonly #source: Source;
  #end = 0;
  /** Everything from `position` up to here is white space, which `hasToken` need not scan again. */
  #blankUntil = 0;
  /** A line ended in CR with nothing after it yet, so an LF that comes next belongs to that line. */
  #afterCR = false;

  constructor(source: Source, origin: string) {
    this.#source = decoded(source, origin);
    this.origin = origin;
  }

  /** The name that the student wrote: `StdIn.readInt`. */
  get method(): string {
    return `${this.#owner}.${this.#call}`;
  }

  /** Notes which public method is reading. */
  servingCall(owner: string, call: string): this {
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
    let i = Math.max(this.position, this.#blankUntil);
    for (;;) {
      const { bytes } = this;
      const end = this.#end;
      for (let length = 1; i < end && length > 0; i += length) length = spaceAt(bytes, i);
      this.#blankUntil = i;
      if (i < end) return true;
      if (!this.#fill('a stretch of white space')) return false;
      i = this.#blankUntil;
    }
  }

  /** Moves past the next token, if there is one. */
  nextToken(): boolean {
    if (!this.#skipSpace()) return false;
    let length = 0;
    do {
      const { bytes, position } = this;
      const end = this.#end;
      let i = position + length;
      while (i < end && ((bytes[i] > SPACE && bytes[i] < 0x80) || spaceAt(bytes, i) === 0)) i++;
      length = i - position;
      if (i < end) break;
    } while (this.#fill('a token'));
    this.#take(length);
    if (length > MAX_TOKEN_BYTES) this.#refuse('a token');
    return true;
  }

  /** The token that was last moved past. */
  token(): string {
    const { bytes, start, position } = this;
    // A piece starts inside a character only after the first half of a pair was read.
    if (start === position || bytes[start] >> 6 !== 2) return bytes.toString('utf8', start, position);
    const secondHalf = 0xdc00 | ((bytes[start] & 15) << 6) | (bytes[start + 1] & 63);
    return String.fromCharCode(secondHalf) + bytes.toString('utf8', start + 2, position);
  }

  /** The rest of the line without its end, or null if nothing is left. */
  nextLine(): string | null {
    if (!this.hasMore()) return null;
    let length = 0;
    let ending = 0;
    do {
      const { bytes, position } = this;
      const end = this.#end;
      let i = position + length;
      while (i < end && lineEndAt(bytes, i) === 0) i++;
      length = i - position;
      ending = i < end ? lineEndAt(bytes, i) : 0;
    } while (ending === 0 && this.#fill('a line'));
    this.#take(length);
    if (length > MAX_TOKEN_BYTES) this.#refuse('a line');
    const line = this.token();
    if (ending > 0 && this.bytes[this.position] === CR) {
      this.#afterCR = this.position + 1 === this.#end;
      if (!this.#afterCR && this.bytes[this.position + 1] === LF) ending++;
    }
    this.position += ending;
    this.line++;
    return line;
  }

  /** The next UTF-16 unit, which is what a Java char is, or null if nothing is left. */
  nextChar(): string | null {
    if (!this.hasMore()) return null;
    const { bytes, position } = this;
    const lead = bytes[position];
    if (lead === LF) this.line++;
    if (lead < 0x80) return String.fromCharCode(bytes[this.position++]);
    // Each half of a pair takes two of its four bytes.
    this.#take(lead >= 0xe0 && lead < 0xf0 ? 3 : 2);
    return lead >= 0xf0 ? bytes.toString('utf8', position, position + 4)[0] : this.token();
  }

  /** All that is left. */
  rest(): string {
    while (this.#fill('a text', MAX_TEXT_BYTES));
    this.#take(this.#end - this.position);
    return this.token();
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

  #skipSpace(): boolean {
    do {
      const { bytes } = this;
      const end = this.#end;
      let i = this.position;
      for (let length = 1; i < end && length > 0; i += length) {
        if (bytes[i] === LF) this.line++;
        length = spaceAt(bytes, i);
      }
      this.position = i;
      if (i < end) return true;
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
    if (this.#afterCR && more[0] === LF)
      more = more.length > 1 ? more.subarray(1) : this.#source(this.method);
    this.#afterCR = false;
    if (more.length === 0) return false;

    if (this.#end + more.length > this.bytes.length) {
      // Leaving as much room again as is unread keeps the copying linear.
      const needed = 2 * unread + more.length;
      const bytes = needed > this.bytes.length ? Buffer.allocUnsafe(needed) : this.bytes;
      this.bytes.copy(bytes, 0, this.position, this.#end);
      this.bytes = bytes;
      this.#blankUntil -= Math.min(this.position, this.#blankUntil);
      this.position = 0;
      this.#end = unread;
    }
    this.#end += more.copy(this.bytes, this.#end);
    return true;
  }
}
