// What Java's buffered outputs hold back. A port that forgets to close one must lose what its original loses.
import { concat } from '../../runtime/bytes.js';
import { atExit } from '../../runtime/exit.js';
import { perRun } from '../../runtime/per-run.js';
import { notice } from '../../runtime/standard-streams.js';

export const DEFAULT_BUFFER_SIZE = 8192;

const unflushed = perRun(() => {
  const buffers = new Set<OutputBuffer>();
  atExit(() => {
    if (buffers.size > 0)
      notice('Warning: some output was still in a buffer, and is lost, as in Java. Call close() or flush().');
  });
  return buffers;
});

export class OutputBuffer {
  readonly #send: (bytes: Uint8Array) => void;
  readonly #capacity: number;
  #pieces: Uint8Array[] = [];
  #size = 0;

  constructor(send: (bytes: Uint8Array) => void, capacity = DEFAULT_BUFFER_SIZE) {
    this.#send = send;
    this.#capacity = capacity;
  }

  add(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    if (this.#size + bytes.length > this.#capacity) this.flush();
    if (this.#size === 0) unflushed().add(this);
    this.#pieces.push(bytes);
    this.#size += bytes.length;
    if (bytes.length >= this.#capacity) this.flush();
  }

  flush(): void {
    if (this.#size === 0) return;
    const bytes = concat(this.#pieces);
    [this.#pieces, this.#size] = [[], 0];
    unflushed().delete(this);
    this.#send(bytes);
  }
}
