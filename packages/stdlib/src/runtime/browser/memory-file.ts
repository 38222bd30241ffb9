import type { FileChange } from './protocol.js';

/** A file's bytes. The worker has one for each file, and the page has a copy of each that the program writes. */
export class MemoryFile {
  size: number;

  constructor(private storage: Uint8Array = new Uint8Array()) {
    this.size = storage.length;
  }

  /** A view, which is good until the next change. */
  get bytes(): Uint8Array {
    return this.storage.subarray(0, this.size);
  }

  apply({ size, offset, bytes }: FileChange): void {
    if (size > this.storage.length) {
      const larger = new Uint8Array(Math.max(size, Math.ceil(1.5 * this.storage.length)));
      larger.set(this.bytes);
      this.storage = larger;
    }
    this.storage.fill(0, this.size, size);
    this.storage.set(bytes, offset);
    this.size = size;
  }
}
