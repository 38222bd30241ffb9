import {
  IllegalArgumentException,
  IOException,
  UnsupportedOperationException,
} from '../../java/exceptions.js';
import { withJavaMessage } from '../../java/java-message.js';
import { notNull, type WritableArray } from '../../java/runtime-checks.js';
import { concat } from '../../runtime/bytes.js';
import { CHUNK_BYTES } from '../decoder.js';
import { standardBitInput } from '../standard-input.js';
import type { OutputStream } from './print-writer.js';
import { checkPart, signed } from './ranges.js';

/** The key of the method that all reading goes through. */
export const TAKE: unique symbol = Symbol('take');

/** Bytes to read, as `java.io.InputStream`: `System.in`, or a `FileInputStream`. Give one to a {@link Scanner} for text. */
export abstract class InputStream {
  /** The next byte, from 0 to 255, or -1 at the end. */
  read(): number;
  /** Fills an array, or `count` elements of it from `offset`. It returns how many bytes it read, or -1 at the end. */
  read(bytes: WritableArray<number>, offset?: number, count?: number): number;
  read(bytes?: WritableArray<number>, offset = 0, count?: number): number {
    if (bytes === undefined) return this[TAKE](1)[0] ?? -1;
    const most = count ?? notNull(bytes).length;
    checkPart(bytes, offset, most);
    const taken = this[TAKE](most);
    for (let i = 0; i < taken.length; i++) bytes[offset + i] = (taken[i] << 24) >> 24;
    return taken.length > 0 || most === 0 ? taken.length : -1;
  }

  /** All the bytes that are left, each from -128 to 127. */
  readAllBytes(): number[] {
    return signed(this.#upTo(Number.POSITIVE_INFINITY));
  }

  /** The next `count` bytes, or all that are left if those are fewer. */
  readNBytes(count: number): number[] {
    if (count < 0) throw new IllegalArgumentException('len < 0');
    return signed(this.#upTo(count));
  }

  /** Writes all that is left to an output, and returns how many bytes that was. */
  transferTo(output: OutputStream): bigint {
    notNull(output);
    const bytes = this.#upTo(Number.POSITIVE_INFINITY);
    output.write(bytes);
    return BigInt(bytes.length);
  }

  /** How many bytes are left. Standard input cannot tell, and throws `UnsupportedOperationException`. */
  abstract available(): number;

  /** Closes the input. */
  close(): void {}

  /** @internal Up to `most` bytes, in a new array. There are none only at the end. */
  abstract [TAKE](most: number): Uint8Array;

  #upTo(count: number): Uint8Array {
    const pieces: Uint8Array[] = [];
    for (let left = count; left > 0 && pieces.at(-1)?.length !== 0; left -= pieces[pieces.length - 1].length)
      pieces.push(this[TAKE](Math.min(left, CHUNK_BYTES)));
    return concat(pieces);
  }
}

/** `System.in`. */
export class StandardInput extends InputStream {
  #isClosed = false;

  override close(): void {
    this.#isClosed = true;
  }

  checkOpen(): void {
    if (!this.#isClosed) return;
    const problem =
      'System.in has been closed, by closing a Scanner or a reader on it. Close that only after the last read.';
    throw withJavaMessage(new IOException(problem), 'Stream closed');
  }

  available(): number {
    throw new UnsupportedOperationException(
      'System.in.available: this cannot be known. Read until read() gives -1.',
    );
  }

  [TAKE](most: number): Uint8Array {
    this.checkOpen();
    return standardBitInput().readBytes('System.in.read', most);
  }
}
