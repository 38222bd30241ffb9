import { Reader } from '../../src/io/reader.js';
import { Tokenizer } from '../../src/io/tokenizer.js';

/** A reader on a function that returns the next bytes, or none at the end. */
export function readerOn(source) {
  const tokenizer = new Tokenizer(source, 'the input');
  return new Reader((call) => tokenizer.calledBy('In', call));
}

/** A source whose bytes arrive `size` at a time. */
export function sourceOf(content, size) {
  const bytes = Buffer.from(content);
  let position = 0;
  return () => {
    position += size;
    return bytes.subarray(position - size, position);
  };
}

/** A reader on such a source. */
export const readerOf = (content, size = 65536) => readerOn(sourceOf(content, size));
