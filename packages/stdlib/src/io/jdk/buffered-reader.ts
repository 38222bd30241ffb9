import { IOException } from '../../java/exceptions.js';
import { withJavaMessage } from '../../java/java-message.js';
import type { Tokenizer } from '../tokenizer.js';
import { type InputStream, type OpenText, openText } from './input-stream.js';
import type { JavaFile } from './java-file.js';

/** Reads lines, as `java.io.BufferedReader` does. It needs no `InputStreamReader` or `FileReader` around its source. */
export class BufferedReader {
  #text: OpenText | undefined;

  /**
   * Opens `System.in` or a file.
   * @throws FileNotFoundException if the file cannot be opened
   */
  constructor(source: InputStream | JavaFile) {
    this.#text = openText('new BufferedReader', source, 'System.in or a JavaFile');
  }

  /** The rest of the current line, without its line end, or null if the input has ended. */
  readLine(): string | null {
    const input = this.#input('readLine');
    let start = '';
    for (let line = input.nextLine(); line !== null; line = input.nextLine()) {
      if (!input.endedAtSeparator()) return start + line;
      start += input.token();
    }
    return start || null;
  }

  /** The code of the next char, or -1 if the input has ended. */
  read(): number {
    return this.#input('read').nextChar()?.charCodeAt(0) ?? -1;
  }

  /** Closes the input. Any read after this throws `IOException`. */
  close(): void {
    this.#text?.close();
    this.#text = undefined;
  }

  #input(call: string): Tokenizer {
    if (this.#text) return this.#text.input('BufferedReader', call);
    throw withJavaMessage(
      new IOException(`BufferedReader.${call}: this input has been closed.`),
      'Stream closed',
    );
  }
}
