// Unbuffered text output. Ctrl-C runs no exit hook, so whatever was printed must already be written.
import fs from 'node:fs';
import { observers } from '../runtime/observers.js';
import { errorCode, isHosted, writeFully } from '../runtime/standard-streams.js';
import { isWindowsConsole } from '../runtime/windows-console.js';
import { Ascii } from './ascii.js';

/** Writes text to a file descriptor as UTF-8, byte for byte as Java's PrintWriter does. */
export class Output {
  /** Whether the last text left its line open, as a prompt does. */
  midLine = false;
  /** Runs before each text is written, so that buffered bytes can go first. */
  beforeText: (() => void) | undefined;
  readonly #descriptor: number;
  readonly #isWindowsConsole: boolean;
  readonly #fail: (method: string, error: unknown) => never;
  #held = '';

  constructor(descriptor: number, fail: (method: string, error: unknown) => never) {
    this.#descriptor = descriptor;
    this.#isWindowsConsole = isWindowsConsole(descriptor);
    this.#fail = fail;
  }

  /** Keeps text for the next write. Java does so with the part of a printf that came before its mistake. */
  readonly hold = (text: string): void => {
    this.#held += text;
  };

  /** Writes all of the text before it returns. The line end comes apart, since a joined string is slower to look through. */
  write(method: string, given: string, lineEnd = ''): void {
    const isAscii = this.#held === '' && Buffer.byteLength(given) === given.length;
    const text = isAscii ? given + lineEnd : this.#wholeCharacters(given + lineEnd);
    if (text === '') return;
    const size = isAscii ? text.length : Buffer.byteLength(text);
    this.beforeText?.();
    this.midLine = lineEnd === '' && text.charCodeAt(text.length - 1) !== Ascii.LF;
    if (this.#descriptor === 1) for (const observer of observers) observer.output?.(size);
    try {
      const written = isHosted(this.#descriptor) ? 0 : this.#tryWrite(text);
      if (written < size) writeFully(this.#descriptor, Buffer.from(text).subarray(written));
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

  /** The first half of an emoji waits for the second. Any other lone half prints as a question mark. */
  #wholeCharacters(given: string): string {
    const text = this.#held + given;
    this.#held = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : '';
    return text.slice(0, text.length - this.#held.length).replace(/\p{Surrogate}/gu, '?');
  }

  /** Nearly every write goes through at once, and a string is quicker to write than a Buffer is to make. */
  #tryWrite(text: string): number {
    if (this.#isWindowsConsole) return 0;
    try {
      return fs.writeSync(this.#descriptor, text);
    } catch (error) {
      if (errorCode(error) === 'EAGAIN' || errorCode(error) === 'EINTR') return 0;
      throw error;
    }
  }
}
