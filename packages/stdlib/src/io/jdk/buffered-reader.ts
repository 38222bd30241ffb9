import { IOException } from '../../java/exceptions.js';
import { withJavaMessage } from '../../java/java-message.js';
import { notNull, type WritableArray } from '../../java/runtime-checks.js';
import type { Tokenizer } from '../tokenizer.js';
import type { InputStream } from './input-stream.js';
import type { JavaFile } from './java-file.js';
import { type OpenText, openText, TEXT } from './open-text.js';
import { checkPart } from './ranges.js';

/** Reads lines, as `java.io.BufferedReader` does. It needs no `InputStreamReader` or `FileReader` around its source. */
export class BufferedReader {
  #text: OpenText | undefined;

  /**
   * Opens a stream such as `System.in`, a file, or another reader.
   * @throws FileNotFoundException if the file cannot be opened
   */
  constructor(source: InputStream | JavaFile | BufferedReader) {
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
  read(): number;
  /** Fills an array, or `count` elements of it from `offset`. It returns how many chars it read, or -1 at the end. */
  read(chars: WritableArray<string>, offset?: number, count?: number): number;
  read(chars?: WritableArray<string>, offset = 0, count?: number): number {
    const input = this.#input('read');
    if (chars === undefined) return input.nextChar()?.charCodeAt(0) ?? -1;
    const most = count ?? notNull(chars).length;
    checkPart(chars, offset, most);
    let filled = 0;
    while (filled < most) {
      const c = input.nextChar();
      if (c === null) return filled || -1;
      chars[offset + filled++] = c;
    }
    return filled;
  }

  /** Whether any input is left. At a keyboard, it waits to find out. */
  ready(): boolean {
    return this.#input('ready').hasMore();
  }

  /** Closes the input. Any read after this throws `IOException`. */
  close(): void {
    this.#text?.close();
    this.#text = undefined;
  }

  /** @internal */
  get [TEXT](): OpenText {
    return { input: (owner, call) => this.#input(call).calledBy(owner, call), close: () => this.close() };
  }

  #input(call: string): Tokenizer {
    if (this.#text) return this.#text.input('BufferedReader', call);
    throw withJavaMessage(
      new IOException(`BufferedReader.${call}: this input has been closed.`),
      'Stream closed',
    );
  }
}
