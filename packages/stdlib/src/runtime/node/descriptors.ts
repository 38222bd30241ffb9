// Blocking reads and writes. Node leaves pipes and terminals non-blocking, so a write may have to be tried again.
import { closeSync, readSync, writeSync } from 'node:fs';
import { errorCode, type OpenFile } from '../open-file.js';
import { block } from '../waiting.js';

/** Whether an error only means "not yet". */
export function isTemporary(error: unknown): boolean {
  return errorCode(error) === 'EAGAIN' || errorCode(error) === 'EINTR';
}

/** The file that a descriptor is open on. */
export class Descriptor implements OpenFile {
  constructor(private readonly number: number) {}

  read(target: Uint8Array, offset?: number): number {
    return readSync(this.number, target, 0, target.length, offset ?? null);
  }

  write(bytes: Uint8Array, offset?: number): void {
    for (let done = 0; done < bytes.length; ) {
      try {
        const position = offset === undefined ? null : offset + done;
        done += writeSync(this.number, bytes, done, bytes.length - done, position);
      } catch (error) {
        if (!isTemporary(error)) throw error;
        block(1);
      }
    }
  }

  /** Nearly every write goes through at once, and a string is quicker to write than a Buffer is to make. */
  writeText(text: string, size: number): void {
    let done = 0;
    try {
      done = writeSync(this.number, text);
    } catch (error) {
      if (!isTemporary(error)) throw error;
    }
    if (done < size) this.write(Buffer.from(text).subarray(done));
  }

  close(): void {
    closeSync(this.number);
  }
}
