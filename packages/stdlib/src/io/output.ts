// Unbuffered text output. Ctrl-C runs no exit hook, so whatever was printed must already be written.
import { utf8Length } from '#encoding';
import type { Sink } from '../runtime/open-file.js';
import { Ascii } from './ascii.js';

/** Writes text as UTF-8, byte for byte as Java's PrintWriter does. */
export class Output {
  /** Whether the last text left its line open, as a prompt does. */
  midLine = false;
  /** Runs before each text is written, so that buffered bytes can go first. */
  beforeText: (() => void) | undefined;
  readonly #sink: Sink;
  readonly #fail: (method: string, error: unknown) => never;
  readonly #onWrite: ((byteCount: number) => void) | undefined;
  #held = '';

  constructor(
    sink: Sink,
    fail: (method: string, error: unknown) => never,
    onWrite?: (byteCount: number) => void,
  ) {
    this.#sink = sink;
    this.#onWrite = onWrite;
    this.#fail = fail;
  }

  /** Keeps text for the next write. Java does so with the part of a printf that came before its mistake. */
  readonly hold = (text: string): void => {
    this.#held += text;
  };

  /** Writes all of the text before it returns. The line end comes apart, since a joined string is slower to look through. */
  write(method: string, given: string, lineEnd = ''): void {
    const isAscii = this.#held === '' && utf8Length(given) === given.length;
    const text = isAscii ? given + lineEnd : this.#wholeCharacters(given + lineEnd);
    if (text === '') return;
    const size = isAscii ? text.length : utf8Length(text);
    this.beforeText?.();
    this.midLine = lineEnd === '' && text.charCodeAt(text.length - 1) !== Ascii.LF;
    this.#onWrite?.(size);
    try {
      this.#sink.writeText(text, size);
    } catch (error) {
      this.#fail(method, error);
    }
  }

  /** Writes what has been kept for the next write, since there will be none. */
  finish(method: string): void {
    const text = this.#held.replace(/\p{Surrogate}/gu, '?');
    this.#held = '';
    this.write(method, text);
  }

  /** Writes all of the bytes before it returns. */
  writeBytes(method: string, bytes: Uint8Array): void {
    this.#onWrite?.(bytes.length);
    try {
      this.#sink.write(bytes);
    } catch (error) {
      this.#fail(method, error);
    }
  }

  /** The first half of an emoji waits for the second. Any other lone half prints as a question mark. */
  #wholeCharacters(given: string): string {
    const text = this.#held + given;
    this.#held = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : '';
    return text.slice(0, text.length - this.#held.length).replace(/\p{Surrogate}/gu, '?');
  }
}
