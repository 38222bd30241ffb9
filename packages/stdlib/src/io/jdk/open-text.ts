import { rejectObject } from '../../java/null-checks.js';
import { CHUNK_BYTES } from '../decoder.js';
import { openInput } from '../file-input.js';
import { standardTokenizer } from '../standard-input.js';
import { Tokenizer } from '../tokenizer.js';
import { InputStream, StandardInput, TAKE } from './input-stream.js';
import { JavaFile, openJavaFile } from './java-file.js';

/** The key of a reader's text, which another reader can go on with. */
export const TEXT: unique symbol = Symbol('text');

/** Text that is being read. */
export interface OpenText {
  /** Its tokenizer, which will name this method in its messages. */
  input(owner: string, call: string): Tokenizer;
  close(): void;
}

/** Opens a stream, a file or a reader. */
export function openText(method: string, source: unknown, choices: string): OpenText {
  if (source instanceof StandardInput) {
    const input = (owner: string, call: string) => {
      source.checkOpen();
      return standardTokenizer().calledBy(owner, call);
    };
    return { input, close: () => source.close() };
  }
  if (source instanceof InputStream)
    return textOf(new Tokenizer(() => source[TAKE](CHUNK_BYTES), 'the stream'), () => source.close());
  if (TEXT in Object(source)) return (source as { [TEXT]: OpenText })[TEXT];
  if (!(source instanceof JavaFile)) rejectObject(method, 'source', source, `be ${choices}`);
  const opened = openJavaFile(source, (name) => openInput(method, name));
  return textOf(new Tokenizer(opened.source, `"${source}"`), () => opened.close?.());
}

function textOf(tokenizer: Tokenizer, close: () => void): OpenText {
  return { input: (owner, call) => tokenizer.calledBy(owner, call), close };
}
