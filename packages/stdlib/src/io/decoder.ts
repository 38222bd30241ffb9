// Turns whatever bytes arrive into whole, valid UTF-8 characters, so that the tokenizer meets nothing else.
import { encodingOf, textDecoder } from '../runtime/text.js';

/** Waits for more bytes, and returns none at the end. They need only last until the next call. */
export type Source = (method: string) => Buffer;

/** How much a source gives at a time. */
export const CHUNK_BYTES = 64 * 1024;

/** Wraps a source in the library's text decoder. */
export function decoded(source: Source, origin: string): Source {
  const { isAscii } = process.getBuiltinModule('node:buffer');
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
      if (text !== '') return Buffer.from(text);
    }
    return Buffer.alloc(0);
  };
}

/** Enough to hold a UTF-16 mark, which a pipe may deliver a byte at a time. */
function firstBytes(source: Source, method: string): Buffer {
  const bytes = source(method);
  return bytes.length === 1 && bytes[0] >= 0xfe ? Buffer.concat([Buffer.from(bytes), source(method)]) : bytes;
}
