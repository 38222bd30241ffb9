// Strings made from codes, chars and bytes.
import { IllegalArgumentException, StringIndexOutOfBoundsException } from '../java/exceptions.js';
import { notNull } from '../java/runtime-checks.js';

/** Unicode keeps these out of all text, for a program's own use. */
const NONCHARACTERS = '\ufdd0\uffff\ufdef\ufffe'.repeat(4);

function isCodePoint(code: number): boolean {
  return code >= 0 && code <= 0x10ffff;
}

/** What to search for in place of Java's `text.indexOf(code)`. A code that is no character's is not found. */
export function characterOf(code: number): string {
  return isCodePoint(code) ? String.fromCodePoint(code) : NONCHARACTERS;
}

/**
 * Java's `Character.toString(code)`: the character with that code.
 * @throws IllegalArgumentException if there is none
 */
export function textOfCodePoint(code: number): string {
  if (isCodePoint(code)) return String.fromCodePoint(code);
  const digits = (code >>> 0).toString(16).toUpperCase();
  throw new IllegalArgumentException(`Not a valid Unicode code point: 0x${digits}`);
}

/**
 * Java's `new String(chars, offset, count)`.
 * @throws StringIndexOutOfBoundsException if the range is not within the array
 */
export function textOfChars(chars: string[] | null, offset: number, count: number): string {
  return partOf(notNull(chars), offset, count).join('');
}

/**
 * Java's `new String(codePoints, offset, count)`.
 * @throws StringIndexOutOfBoundsException if the range is not within the array
 */
export function textOfCodePoints(codes: number[] | null, offset: number, count: number): string {
  const part = partOf(notNull(codes), offset, count);
  const wrong = part.find((code) => !isCodePoint(code));
  if (wrong !== undefined) throw new IllegalArgumentException(String(wrong));
  return part.map(textOfCodePoint).join('');
}

/**
 * Java's `new String(bytes)`, which reads them as UTF-8, or `new String(bytes, offset, count)`.
 * @throws StringIndexOutOfBoundsException if the range is not within the array
 */
export function textOfBytes(bytes: number[] | null, offset = 0, count = notNull(bytes).length): string {
  const part = Uint8Array.from(partOf(notNull(bytes), offset, count));
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(withSurrogatesSpoiled(part));
}

/** Java gives one replacement character for an encoded surrogate, where TextDecoder gives one for each byte. */
function withSurrogatesSpoiled(bytes: Uint8Array): Uint8Array {
  if (!bytes.includes(0xed)) return bytes;
  const startsAt = (i: number) => bytes[i] === 0xed && bytes[i + 1] >> 5 === 0b101;
  return bytes
    .map((byte, i) => (startsAt(i) ? 0xff : byte))
    .filter((_, i) => !startsAt(i - 1) && !(startsAt(i - 2) && bytes[i] >> 6 === 0b10));
}

function partOf<T>(items: T[], offset: number, count: number): T[] {
  if (offset >= 0 && count >= 0 && offset + count <= items.length) return items.slice(offset, offset + count);
  throw new StringIndexOutOfBoundsException(
    `Range [${offset}, ${offset} + ${count}) out of bounds for length ${items.length}`,
  );
}
