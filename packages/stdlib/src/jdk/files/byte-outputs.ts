// Java's streams of bytes to write.

import type { JavaFile } from '../../io/jdk/java-file.js';
import { Destination, fileDestination, type OutputStream } from '../../io/jdk/print-writer.js';
import { bytesIn, signed } from '../../io/jdk/ranges.js';
import { IllegalArgumentException, IOException } from '../../java/exceptions.js';
import { notNull } from '../../java/runtime-checks.js';
import { concat } from '../../runtime/bytes.js';
import { UTFDataFormatException } from '../exceptions.js';
import { textOfBytes } from '../text.js';
import { DEFAULT_BUFFER_SIZE, OutputBuffer } from './buffer.js';

/** Gathers bytes in memory, as `java.io.ByteArrayOutputStream`. */
export class ByteArrayOutputStream implements OutputStream {
  #pieces: Uint8Array[] = [];
  #size = 0;

  /** Starts empty. A number is Java's capacity, which is not needed. */
  constructor(capacity = 0) {
    if (capacity < 0) throw new IllegalArgumentException(`Negative initial size: ${capacity}`);
  }

  write(bytes: number | ArrayLike<number>, offset?: number, count?: number): void {
    const piece = bytesIn(bytes, offset, count);
    this.#pieces.push(piece);
    this.#size += piece.length;
  }

  /** How many bytes it has. */
  size(): number {
    return this.#size;
  }

  /** Forgets its bytes. */
  reset(): void {
    [this.#pieces, this.#size] = [[], 0];
  }

  /** Its bytes, each from -128 to 127. */
  toByteArray(): number[] {
    return signed(concat(this.#pieces));
  }

  /** Its bytes, read as UTF-8. */
  toString(): string {
    return textOfBytes(this.toByteArray());
  }

  flush(): void {}

  /** Does nothing. */
  close(): void {}
}

/** Writes bytes to a file, as `java.io.FileOutputStream`. After `close`, a write throws `IOException`. */
export class FileOutputStream implements OutputStream {
  #file: Destination | undefined;

  /**
   * Creates a file, emptying any that has that name unless `append` is true.
   * @throws FileNotFoundException if the file cannot be written
   */
  constructor(file: string | JavaFile, append?: boolean);
  /** @internal */
  constructor(file: Destination);
  constructor(file: string | JavaFile | Destination, append = false) {
    this.#file = file instanceof Destination ? file : fileDestination('new FileOutputStream', file, append);
  }

  write(bytes: number | ArrayLike<number>, offset?: number, count?: number): void {
    const method = 'FileOutputStream.write';
    const written = bytesIn(bytes, offset, count);
    if (!this.#file) throw new IOException('Stream Closed');
    this.#file.open(method).writeBytes(method, written);
  }

  flush(): void {}

  close(): void {
    this.#file?.close?.();
    this.#file = undefined;
  }
}

/** Writes to another stream, as `java.io.BufferedOutputStream`. Call `close` or `flush`, or the last bytes are lost. */
export class BufferedOutputStream implements OutputStream {
  readonly #target: OutputStream;
  readonly #buffer: OutputBuffer;

  /** Takes the stream, and how many bytes may wait. */
  constructor(target: OutputStream, size: number = DEFAULT_BUFFER_SIZE) {
    if (size <= 0) throw new IllegalArgumentException('Buffer size <= 0');
    this.#target = target;
    this.#buffer = new OutputBuffer((bytes) => target.write(bytes), size);
  }

  write(bytes: number | ArrayLike<number>, offset?: number, count?: number): void {
    this.#buffer.add(bytesIn(bytes, offset, count));
  }

  flush(): void {
    this.#buffer.flush();
    this.#target.flush();
  }

  close(): void {
    this.flush();
    this.#target.close();
  }
}

/** Writes numbers and strings as bytes, the highest first, as `java.io.DataOutputStream`. */
export class DataOutputStream implements OutputStream {
  readonly #target: OutputStream;

  /** Takes the stream to write to. */
  constructor(target: OutputStream) {
    this.#target = target;
  }

  write(bytes: number | ArrayLike<number>, offset?: number, count?: number): void {
    this.#target.write(bytes, offset, count);
  }

  flush(): void {
    this.#target.flush();
  }

  close(): void {
    this.flush();
    this.#target.close();
  }

  /** Writes one byte: 1 or 0. */
  writeBoolean(value: boolean): void {
    this.write(Number(value));
  }

  /** Writes one byte. */
  writeByte(value: number): void {
    this.#put(1, (view) => view.setInt8(0, value));
  }

  /** Writes a short in two bytes. */
  writeShort(value: number): void {
    this.#put(2, (view) => view.setInt16(0, value));
  }

  /** Writes a char's code in two bytes. */
  writeChar(value: number): void {
    this.#put(2, (view) => view.setUint16(0, value));
  }

  /** Writes an int in four bytes. */
  writeInt(value: number): void {
    this.#put(4, (view) => view.setInt32(0, value));
  }

  /** Writes a long in eight bytes. */
  writeLong(value: bigint): void {
    this.#put(8, (view) => view.setBigInt64(0, value));
  }

  /** Writes a float in four bytes. */
  writeFloat(value: number): void {
    this.#put(4, (view) => view.setFloat32(0, value));
  }

  /** Writes a double in eight bytes. */
  writeDouble(value: number): void {
    this.#put(8, (view) => view.setFloat64(0, value));
  }

  /** Writes each char of a string in two bytes. */
  writeChars(text: string): void {
    this.write(codesOf(text).flatMap((code) => [code >> 8, code]));
  }

  /** Writes the low byte of each char of a string. */
  writeBytes(text: string): void {
    this.write(codesOf(text));
  }

  /** Writes the length of a string, and then each char in one to three bytes. */
  writeUTF(text: string): void {
    const tail = (bits: number) => 0x80 | (bits & 63);
    const bytes = codesOf(text).flatMap((code) => {
      if (code > 0 && code < 0x80) return code;
      return code < 0x800
        ? [0xc0 | (code >> 6), tail(code)]
        : [0xe0 | (code >> 12), tail(code >> 6), tail(code)];
    });
    if (bytes.length > 0xffff)
      throw new UTFDataFormatException(`encoded string too long: ${bytes.length} bytes`);
    this.writeShort(bytes.length);
    this.write(bytes);
  }

  #put(size: number, fill: (view: DataView) => void): void {
    const bytes = new Uint8Array(size);
    fill(new DataView(bytes.buffer));
    this.write(bytes);
  }
}

function codesOf(text: string): number[] {
  return notNull(text)
    .split('')
    .map((c) => c.charCodeAt(0));
}
