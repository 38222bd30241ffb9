// The one place where bytes become text, for the library and the tools.
import { notice } from './standard-streams.js';

const REPLACEMENT = '\ufffd';
const UTF_16_MARKS: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' };

/** The encoding of bytes that start so: UTF-8, unless a byte-order mark says UTF-16. */
export function encodingOf(start: Uint8Array): string {
  return UTF_16_MARKS[start.subarray(0, 2).join()] ?? 'utf-8';
}

/**
 * Decodes one stream, a piece at a time, and drops its byte-order mark. What is not text becomes U+FFFD, with one
 * warning that names `origin`, if there is one.
 */
export function textDecoder(
  encoding: string,
  origin?: string,
): (bytes: Uint8Array, isLast: boolean) => string {
  const decoder = new TextDecoder(encoding);
  return (bytes, isLast) => {
    const text = decoder.decode(bytes, { stream: !isLast });
    if (origin && text.includes(REPLACEMENT) && !spellsReplacement(bytes)) {
      notice(
        `Warning: ${origin} has bytes that are not UTF-8, and they read as ${REPLACEMENT}. Open it in an editor, and save it as UTF-8.`,
      );
    }
    return text;
  };
}

/** Whether the text really has that character, in UTF-8. */
function spellsReplacement(bytes: Uint8Array): boolean {
  return bytes.some((byte, i) => byte === 0xef && bytes[i + 1] === 0xbf && bytes[i + 2] === 0xbd);
}

/** A whole file's text, as {@link textDecoder} gives it. */
export function decodeText(bytes: Uint8Array, origin?: string): string {
  return textDecoder(encodingOf(bytes), origin)(bytes, true);
}
