// Turns whatever bytes arrive into whole, valid UTF-8 characters, so that the tokenizer meets nothing else.
import { isAscii, toUtf8 } from '#encoding';
import { concat } from '../runtime/bytes.js';
import { encodingOf, textDecoder } from '../runtime/text.js';

/** Waits for more bytes, and returns none at the end. They need only last until the next call. */
export type ByteSource = (method: string) => Uint8Array;

/** How much a source gives at a time. */
export const CHUNK_BYTES = 64 * 1024;

/** Wraps a source in the library's text decoder. */
export function decoded(source: ByteSource, origin: string): ByteSource {
  let encoding = '';
  let decode: ReturnType<typeof textDecoder> | undefined;
  let isBetweenCharacters = false;
  let ended = false;

  return (method) => {
    while (!ended) {
      const bytes = decode ? source(method) : firstBytes(source, method);
      ended = bytes.length === 0;
      // Decoding would not change ASCII, and would take as long as reading its numbers does.
      if (isBetweenCharacters && isAscii(bytes)) return bytes;
      encoding ||= encodingOf(bytes);
      decode ??= textDecoder(encoding, origin);
      const text = decode(bytes, ended);
      isBetweenCharacters = encoding === 'utf-8' && bytes[bytes.length - 1] < 0x80;
      if (text !== '') return toUtf8(text);
    }
    return new Uint8Array(0);
  };
}

/** Enough to hold a UTF-16 mark, which a pipe may deliver a byte at a time. */
function firstBytes(source: ByteSource, method: string): Uint8Array {
  const bytes = source(method);
  return bytes.length === 1 && bytes[0] >= 0xfe ? concat([Uint8Array.from(bytes), source(method)]) : bytes;
}
