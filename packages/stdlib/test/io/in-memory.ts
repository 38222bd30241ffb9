import { Reader } from '../../src/io/reader.js';
import { Tokenizer } from '../../src/io/tokenizer.js';

/** A reader on a function that returns the next bytes, or none at the end. */
export function readerOn(source) {
  const tokenizer = new Tokenizer(source, 'the input');
  return new Reader((call) => tokenizer.servingCall('In', call));
}

/** A reader on bytes that arrive `size` at a time. */
export function readerOf(content, size = 65536) {
  const bytes = Buffer.from(content);
  let position = 0;
  return readerOn(() => {
    position += size;
    return bytes.subarray(position - size, position);
  });
}
