import { checkInt, reject } from '../checks.js';
import { compareStrings } from '../equality.js';
import { OutOfMemoryError } from '../exceptions.js';
import { CONTENTS, displayAs, exposeContents } from '../inspect.js';
import { requireString } from '../null-checks.js';
import { checkLength, notNull } from '../runtime-checks.js';
import { checkCharIndex, checkCharRange } from './bounds.js';
import { Strings } from './strings.js';

/** The room that a new builder has beyond its text. */
const SPARE = 16;
const MAX_LENGTH = 2 ** 28;
/** How many codes one call of `String.fromCharCode` is given. */
const CHUNK = 8192;

/**
 * A string that can be changed, as `java.lang.StringBuilder`. Reading, setting or adding one character takes constant
 * time. An index outside the text throws `StringIndexOutOfBoundsException`.
 *
 * ```ts
 * const stars = new StringBuilder();
 * for (let i = 0; i < 3; i++) stars.append(i).append('*');
 * StdOut.println(stars.reverse()); // *2*1*0
 * ```
 */
export class StringBuilder {
  // The text is the first #count codes and then #tail. Most builders are only appended to, and so never need codes.
  #codes: Uint16Array | undefined;
  #count = 0;
  #tail = '';
  /** Only `capacity` needs it. */
  #capacity: number;

  static {
    displayAs(StringBuilder, (builder) => ({ text: Reflect.get(builder, 'contents') }));
  }

  /** Starts with some text, or empty. A number is its capacity. */
  constructor(start: string | StringBuilder | number = '') {
    exposeContents(this);
    if (typeof start === 'number') checkLength('new StringBuilder', Math.min(start, 0));
    this.#capacity = typeof start === 'number' ? start : SPARE + Strings.valueOf(notNull(start)).length;
    if (typeof start !== 'number') this.append(start);
  }

  /** Adds a value at the end, as `println` would print it, or only its characters from `begin` up to `end`. */
  append(value: unknown, begin?: number, end?: number): this {
    const text = typeof value === 'string' ? value : Strings.valueOf(value);
    const part = begin === undefined ? text : Strings.substring(text, begin, end);
    this.#makeRoom('append', this.length() + part.length);
    this.#tail += part;
    return this;
  }

  /** Adds the character with a code. */
  appendCodePoint(code: number): this {
    checkInt('StringBuilder.appendCodePoint', 'code', code, 0, 0x10ffff);
    return this.append(String.fromCodePoint(code));
  }

  /** Puts a value before the character at an index. */
  insert(index: number, value: unknown): this {
    return this.#splice('insert', index, index, Strings.valueOf(value));
  }

  /** Replaces the characters from `begin` up to but not including `end`, which may be past the end. */
  replace(begin: number, end: number, text: string): this {
    requireString('StringBuilder.replace', 'text', text);
    return this.#splice('replace', begin, Math.min(end, this.length()), text);
  }

  /** Removes the characters from `begin` up to but not including `end`, which may be past the end. */
  delete(begin: number, end: number): this {
    return this.#splice('delete', begin, Math.min(end, this.length()), '');
  }

  /** Removes one character. */
  deleteCharAt(index: number): this {
    checkCharIndex('StringBuilder.deleteCharAt', index, this.length());
    return this.#splice('deleteCharAt', index, index + 1, '');
  }

  /** The character at an index. */
  charAt(index: number): string {
    checkCharIndex('StringBuilder.charAt', index, this.length());
    return String.fromCharCode(this.#allCodes()[index]);
  }

  /** Changes the character at an index. */
  setCharAt(index: number, c: string): void {
    checkCharIndex('StringBuilder.setCharAt', index, this.length());
    if (typeof c !== 'string' || c.length !== 1)
      reject('StringBuilder.setCharAt', 'c', c, 'be one character');
    this.#allCodes()[index] = c.charCodeAt(0);
  }

  /** How many characters there are. */
  length(): number {
    return this.#count + this.#tail.length;
  }

  /** How many characters Java's builder would have room for. */
  capacity(): number {
    return this.#capacity;
  }

  /** Raises the capacity to at least some number. */
  ensureCapacity(least: number): void {
    if (least > this.#capacity) this.#capacity = Math.max(least, 2 * this.#capacity + 2);
  }

  /** Lowers the capacity to the length. */
  trimToSize(): void {
    this.#capacity = this.length();
  }

  /** Whether there are no characters. */
  isEmpty(): boolean {
    return this.length() === 0;
  }

  /** Cuts the text to a length, or pads it with the character `'\0'`. */
  setLength(length: number): void {
    checkCharRange('StringBuilder.setLength', 0, length, Math.max(length, 0));
    this.#makeRoom('setLength', length);
    if (length > this.length()) this.append('\0'.repeat(length - this.length()));
    else this.delete(length, this.length());
  }

  /** Turns the text back to front. An emoji stays whole. */
  reverse(): this {
    const codes = this.#allCodes().subarray(0, this.#count).reverse();
    for (let i = 1; i < codes.length; i++) {
      if (codes[i - 1] >> 10 !== 0xdc00 >> 10 || codes[i] >> 10 !== 0xd800 >> 10) continue;
      [codes[i - 1], codes[i]] = [codes[i], codes[i - 1]];
      i++;
    }
    return this;
  }

  /** Where some text first appears, from an index on, or -1. */
  indexOf(text: string, from = 0): number {
    requireString('StringBuilder.indexOf', 'text', text);
    return this.toString().indexOf(text, from);
  }

  /** Where some text last appears, up to an index, or -1. */
  lastIndexOf(text: string, from: number = this.length()): number {
    requireString('StringBuilder.lastIndexOf', 'text', text);
    return from < 0 ? -1 : this.toString().lastIndexOf(text, from);
  }

  /** The characters from `begin` up to but not including `end`, or to the end. */
  substring(begin: number, end: number = this.length()): string {
    checkCharRange('StringBuilder.substring', begin, end, this.length());
    if (this.#count === 0) return this.#tail.slice(begin, end);
    const codes = this.#allCodes();
    let text = '';
    for (let i = begin; i < end; i += CHUNK)
      text += Reflect.apply(String.fromCharCode, null, codes.subarray(i, Math.min(i + CHUNK, end)));
    return text;
  }

  /** Negative, zero or positive as this text comes before, with or after the other. */
  compareTo(other: StringBuilder): number {
    return compareStrings(this.toString(), other.toString());
  }

  /** The text so far. */
  toString(): string {
    return this.substring(0);
  }

  /** @internal */
  [CONTENTS](): string {
    return this.toString();
  }

  /** Moves the tail into the codes, and leaves room for `extra` more. */
  #allCodes(extra = 0): Uint16Array {
    const needed = this.length() + extra;
    if (!this.#codes || needed > this.#codes.length) {
      const codes = new Uint16Array(2 * needed);
      if (this.#codes) codes.set(this.#codes);
      this.#codes = codes;
    }
    for (let i = 0; i < this.#tail.length; i++) this.#codes[this.#count++] = this.#tail.charCodeAt(i);
    this.#tail = '';
    return this.#codes;
  }

  #makeRoom(name: string, length: number): void {
    checkRoom(name, length);
    this.ensureCapacity(length);
  }

  #splice(name: string, begin: number, end: number, text: string): this {
    checkCharRange(`StringBuilder.${name}`, begin, end, this.length());
    this.#makeRoom(name, this.length() + text.length - (end - begin));
    const codes = this.#allCodes(text.length).copyWithin(begin + text.length, end, this.#count);
    for (let i = 0; i < text.length; i++) codes[begin + i] = text.charCodeAt(i);
    this.#count += text.length - (end - begin);
    return this;
  }
}

function checkRoom(name: string, length: number): void {
  if (length > MAX_LENGTH)
    throw new OutOfMemoryError(
      `StringBuilder.${name}: the text is past the limit of ${MAX_LENGTH} characters.`,
    );
}
