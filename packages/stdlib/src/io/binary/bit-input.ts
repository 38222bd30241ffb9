// Takes bytes apart into bits, the most significant first.
import { NoSuchElementException } from '../../java/exceptions.js';
import type { ByteSource } from '../decoder.js';

const NOTHING = new Uint8Array(0);

/** The bits of a file, a download or standard input. It asks its source for more only when it has none. */
export class BitInput {
  /** What is being read, in words: `standard input`. */
  readonly origin: string;
  readonly #source: ByteSource;
  #bytes: Uint8Array = NOTHING;
  #position = 0;
  /** The low `#count` bits of this are what is left of a byte. */
  #bits = 0;
  #count = 0;
  #hasEnded = false;

  constructor(source: ByteSource, origin: string) {
    this.#source = source;
    this.origin = origin;
  }

  /** Whether no bit is left. */
  isEmpty(method: string): boolean {
    return this.#count === 0 && this.#position === this.#bytes.length && !this.#fill(method);
  }

  /** The next 1 to 32 bits. All 32 make a signed int. `total` is how many the whole value takes, for the message. */
  read(method: string, width: number, total = width): number {
    if (width <= 24) return this.#unpack(method, width, total);
    return (this.#unpack(method, width - 16, total) << 16) | this.#unpack(method, 16, total);
  }

  /** The next whole bytes, or none at the end. They last until the next read. */
  readChunk(method: string): Uint8Array {
    if (this.#position === this.#bytes.length) this.#fill(method);
    return this.takeUnread();
  }

  /** A copy of up to `most` whole bytes. It waits only if none has arrived. */
  readBytes(method: string, most: number): Uint8Array {
    if (most > 0 && this.#position === this.#bytes.length) this.#fill(method);
    const bytes = this.#bytes.slice(this.#position, this.#position + most);
    this.#position += bytes.length;
    return bytes;
  }

  /** Gives up the whole bytes that have arrived and have not been read. */
  takeUnread(): Uint8Array {
    const unread = this.#bytes.subarray(this.#position);
    this.#position = this.#bytes.length;
    return unread;
  }

  /** Drops what is left of a byte that has been partly read, and returns how many bits that was. */
  dropOddBits(): number {
    const count = this.#count;
    this.#count = 0;
    return count;
  }

  #unpack(method: string, width: number, total: number): number {
    let bits = this.#bits;
    let count = this.#count;
    for (; count < width; count += 8) {
      if (this.#position === this.#bytes.length && !this.#fill(method)) this.#runOut(method, total);
      bits = (bits << 8) | this.#bytes[this.#position++];
    }
    count -= width;
    this.#bits = bits & 0xff;
    this.#count = count;
    return (bits >> count) & ((1 << width) - 1);
  }

  #fill(method: string): boolean {
    if (this.#hasEnded) return false;
    this.#bytes = this.#source(method);
    this.#position = 0;
    this.#hasEnded = this.#bytes.length === 0;
    return !this.#hasEnded;
  }

  #runOut(method: string, wanted: number): never {
    this.#count = 0;
    throw new NoSuchElementException(
      `${method}: expected ${wanted === 1 ? '1 bit' : `${wanted} bits`}, but ${this.origin} has ended. ` +
        'Check isEmpty() first, and remember that up to 7 zeros fill the last byte.',
    );
  }
}
