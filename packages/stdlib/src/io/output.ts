// Unbuffered text output. Ctrl-C runs no exit hook, so whatever was printed must already be written.
import fs from 'node:fs';
import { observers } from '../runtime/observers.js';
import { errorCode, isHosted, writeFully } from '../runtime/standard-streams.js';
import { consoleStream } from '../runtime/windows-console.js';

const SURROGATE = /[\ud800-\udfff]/;

/** Writes text to a file descriptor as UTF-8, byte for byte as Java's PrintWriter does. */
export class Output {
  /** Whether the last text left its line open, as a prompt does. */
  midLine = false;
  /** Runs before each text is written, so that buffered bytes can go first. */
  beforeText: (() => void) | undefined;
  readonly #descriptor: number;
  readonly #fail: (method: string, error: unknown) => never;
  #held = '';

  constructor(descriptor: number, fail: (method: string, error: unknown) => never) {
    this.#descriptor = descriptor;
    this.#fail = fail;
  }

  /** Keeps text for the next write. Java does so with the part of a printf that came before its mistake. */
  readonly hold = (text: string): void => {
    this.#held += text;
  };

  /** Writes all of the text before it returns. */
  write(method: string, given: string): void {
    let text = this.#held + given;
    this.#held = '';
    if (SURROGATE.test(text)) {
      // The first half of an emoji waits for the second. Any other lone half prints as a question mark.
      if (/[\ud800-\udbff]/.test(text.slice(-1))) [text, this.#held] = [text.slice(0, -1), text.slice(-1)];
      text = text.replace(/\p{Surrogate}/gu, '?');
    }
    if (text === '') return;
    this.beforeText?.();
    this.midLine = !text.endsWith('\n');
    if (this.#descriptor === 1) for (const observer of observers) observer.output?.(Buffer.byteLength(text));
    try {
      const written = isHosted(this.#descriptor) ? 0 : this.#tryWrite(text);
      if (written < Buffer.byteLength(text))
        writeFully(this.#descriptor, Buffer.from(text).subarray(written));
    } catch (error) {
      this.#fail(method, error);
    }
  }

  /** Writes all of the bytes before it returns. */
  writeBytes(method: string, bytes: Uint8Array): void {
    if (this.#descriptor === 1) for (const observer of observers) observer.output?.(bytes.length);
    try {
      writeFully(this.#descriptor, bytes);
    } catch (error) {
      this.#fail(method, error);
    }
  }

  /** Nearly every write goes through at once, and a string is quicker to write than a Buffer is to make. */
  #tryWrite(text: string): number {
    if (consoleStream(this.#descriptor)) return 0;
    try {
      return fs.writeSync(this.#descriptor, text);
    } catch (error) {
      if (errorCode(error) === 'EAGAIN' || errorCode(error) === 'EINTR') return 0;
      throw error;
    }
  }
}
