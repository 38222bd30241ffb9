// Hands the port its input a line at a time, as a keyboard does. harness/Input.java does the same for the original.
import { BUDGET } from './format.js';

const NEW_LINE = 10;
const CHUNK_BYTES = 2 ** 16;

export class LineByLine {
  #waiting: Uint8Array = new Uint8Array();
  #position = 0;
  #noted = -1;
  #isInLine = false;
  #linesLeft = BUDGET.input;

  /** `onWanted` is told where each line starts, and where the input ends, when the program first asks for that. */
  constructor(private readonly onWanted: (position: number) => void) {}

  /** Fills some of a buffer, from a source that does the same. */
  read(buffer: Uint8Array, source: (chunk: Uint8Array) => number): number {
    if (this.#waiting.length === 0) {
      if (this.#linesLeft === 0) return source(buffer);
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      this.#waiting = chunk.subarray(0, source(chunk));
    }
    const isNew = (!this.#isInLine || this.#waiting.length === 0) && this.#position > this.#noted;
    if (isNew && this.#linesLeft > 0) {
      this.#linesLeft--;
      this.#noted = this.#position;
      this.onWanted(this.#position);
    }
    const line = (this.#linesLeft > 0 && this.#waiting.indexOf(NEW_LINE) + 1) || this.#waiting.length;
    const bytes = this.#waiting.subarray(0, Math.min(line, buffer.length));
    buffer.set(bytes);
    this.#waiting = this.#waiting.subarray(bytes.length);
    this.#position += bytes.length;
    this.#isInLine = bytes.at(-1) !== NEW_LINE;
    return bytes.length;
  }
}
