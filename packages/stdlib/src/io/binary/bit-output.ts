// Packs bits into bytes, the most significant first. A write for each byte would be too slow, so they are buffered.
import { after } from '#timers';
import { atExit } from '../../runtime/exit.js';
import { perRun } from '../../runtime/per-run.js';
import type { Output } from '../output.js';

const BUFFER_BYTES = 64 * 1024;

/** The outputs that have not been closed. The end of the program flushes them. */
const unclosed = perRun(() => new Set<BitOutput>());
const flushAtExit = perRun(() => atExit(flushAll));

/** The bits on their way to a file or to standard output. */
export class BitOutput {
  readonly #output: Output;
  readonly #owner: string;
  readonly #bytes = new Uint8Array(BUFFER_BYTES);
  #length = 0;
  /** The low `#count` bits of this do not fill a byte yet. */
  #bits = 0;
  #count = 0;
  #isSendScheduled = false;

  /** `owner` is the class that a failed write is blamed on. */
  constructor(output: Output, owner: string) {
    this.#output = output;
    this.#owner = owner;
    unclosed().add(this);
    flushAtExit();
  }

  /** Adds the low 1 to 32 bits of an int. */
  write(value: number, width: number): void {
    if (width > 24) this.#pack(value >>> 16, width - 16);
    this.#pack(value, width > 24 ? 16 : width);
  }

  /** Writes out the whole bytes. */
  send(): void {
    const length = this.#length;
    this.#length = 0;
    if (length > 0) this.#output.writeBytes(this.#owner, this.#bytes.subarray(0, length));
  }

  /** Fills the last byte with zeros, and writes out everything. */
  flush(): void {
    if (this.#count > 0) this.#pack(0, 8 - this.#count);
    this.send();
  }

  /** Flushes for the last time. */
  close(): void {
    unclosed().delete(this);
    this.flush();
  }

  #pack(value: number, width: number): void {
    const bits = (this.#bits << width) | (value & ((1 << width) - 1));
    let count = this.#count + width;
    this.#bits = bits & 0xff;
    this.#count = count & 7;
    if (count < 8) return;
    if (this.#length === 0) this.#sendAfterLastLine();
    for (; count >= 8; count -= 8) this.#bytes[this.#length++] = bits >> (count - 8);
    if (this.#length > BUFFER_BYTES - 4) this.send();
  }

  /** A program with a window lives on after its last line, and Ctrl-C then runs no exit hook. */
  #sendAfterLastLine(): void {
    if (this.#isSendScheduled) return;
    this.#isSendScheduled = true;
    after(0, () => {
      this.#isSendScheduled = false;
      this.send();
    });
  }
}

/** Writes out every output's whole bytes. Call it before reading, since the input may depend on them. */
export function sendBufferedBytes(): void {
  for (const output of unclosed()) output.send();
}

/** One output that fails does not cost the others their bytes. */
function flushAll(): void {
  const failures: unknown[] = [];
  for (const output of unclosed()) {
    try {
      output.flush();
    } catch (error) {
      failures.push(error);
    }
  }
  if (failures.length > 0) throw failures[0];
}
