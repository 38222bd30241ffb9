// Where tokens and lines end in valid UTF-8, by Java's rules. Each search stops at `end` if it finds nothing.
import { Ascii } from './ascii.js';

/** The white space that nearly all input uses. */
export function isPlainSpace(byte: number): boolean {
  return byte === Ascii.SPACE || byte === Ascii.LF || byte === Ascii.CR;
}

/** How many bytes of white space start at `i`: 0 for any other character. No-break spaces do not count. */
function spaceAt(bytes: Uint8Array, i: number): number {
  const byte = bytes[i];
  if (byte <= Ascii.SPACE) return byte >= 28 || (byte >= 9 && byte <= Ascii.CR) ? 1 : 0;
  if (byte < 0xe1 || byte > 0xe3) return 0;
  const code = ((byte & 15) << 12) | ((bytes[i + 1] & 63) << 6) | (bytes[i + 2] & 63);
  if (code >= 0x2000 && code <= 0x200a) return code === 0x2007 ? 0 : 3;
  return code === 0x1680 || code === 0x2028 || code === 0x2029 || code === 0x205f || code === 0x3000 ? 3 : 0;
}

/** How many bytes of a line end start at `i`: LF, CR, U+0085, U+2028 or U+2029. */
export function lineEndAt(bytes: Uint8Array, i: number): number {
  const byte = bytes[i];
  if (byte === Ascii.LF || byte === Ascii.CR) return 1;
  if (byte === 0xc2) return bytes[i + 1] === 0x85 ? 2 : 0;
  return byte === 0xe2 && bytes[i + 1] === 0x80 && bytes[i + 2] >> 1 === 0xa8 >> 1 ? 3 : 0;
}

/** The first position from `start` that is not white space. */
export function endOfSpace(bytes: Uint8Array, start: number, end: number): number {
  let i = start;
  while (i < end) {
    const byte = bytes[i];
    if (byte > Ascii.SPACE && byte < 0x80) break;
    const length = isPlainSpace(byte) ? 1 : spaceAt(bytes, i);
    if (length === 0) break;
    i += length;
  }
  return i;
}

/** The first position from `start` that is white space. */
export function endOfToken(bytes: Uint8Array, start: number, end: number): number {
  let i = start;
  for (; i < end; i++) {
    const byte = bytes[i];
    if (byte > Ascii.SPACE && byte < 0x80) continue;
    if (isPlainSpace(byte) || spaceAt(bytes, i) > 0) break;
  }
  return i;
}

/** The first position from `start` that ends a line. */
export function endOfLine(bytes: Uint8Array, start: number, end: number): number {
  let i = start;
  while (i < end && lineEndAt(bytes, i) === 0) i++;
  return i;
}
