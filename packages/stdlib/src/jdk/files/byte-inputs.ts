// Java's streams of bytes to read.
import { fileInfo } from '#files';
import { openInput } from '../../io/file-input.js';
import { InputStream, TAKE } from '../../io/jdk/input-stream.js';
import { JavaFile, openJavaFile } from '../../io/jdk/java-file.js';
import { checkPart } from '../../io/jdk/ranges.js';
import { IllegalArgumentException, IOException } from '../../java/exceptions.js';
import { notNull, type WritableArray } from '../../java/runtime-checks.js';
import { concat } from '../../runtime/bytes.js';
import { EOFException, UTFDataFormatException } from '../exceptions.js';

/** Reads the bytes of an array, as `java.io.ByteArrayInputStream`. */
export class ByteArrayInputStream extends InputStream {
  readonly #bytes: ArrayLike<number>;
  readonly #end: number;
  #position: number;

  /** Reads all of an array, or `count` bytes of it from `offset`. */
  constructor(bytes: ArrayLike<number>, offset = 0, count: number = notNull(bytes).length) {
    super();
    [this.#bytes, this.#position, this.#end] = [
      bytes,
      offset,
      Math.min(offset + count, notNull(bytes).length),
    ];
  }

  available(): number {
    return this.#end - this.#position;
  }

  /** @internal */
  [TAKE](most: number): Uint8Array {
    return Uint8Array.from({ length: Math.min(most, this.available()) }, () => this.#bytes[this.#position++]);
  }
}

/** Reads the bytes of a file, as `java.io.FileInputStream`. After `close`, a read throws `IOException`. */
export class FileInputStream extends InputStream {
  #file: ReturnType<typeof openInput> | undefined;
  #ready: Uint8Array = new Uint8Array(0);
  #left: number;

  /**
   * Opens a file.
   * @throws FileNotFoundException if it cannot
   */
  constructor(file: string | JavaFile) {
    super();
    this.#file = openJavaFile(new JavaFile(file), (name) => openInput('new FileInputStream', name));
    this.#left = fileInfo(String(file))?.size ?? 0;
  }

  available(): number {
    this[TAKE](0);
    return Math.max(this.#left, this.#ready.length);
  }

  override close(): void {
    this.#file?.close?.();
    this.#file = undefined;
  }

  /** @internal */
  [TAKE](most: number): Uint8Array {
    if (!this.#file) throw new IOException('Stream Closed');
    const pieces: Uint8Array[] = [];
    for (let wanted = most; wanted > 0; ) {
      if (this.#ready.length === 0) this.#ready = this.#file.source('FileInputStream.read');
      if (this.#ready.length === 0) break;
      const piece = this.#ready.slice(0, wanted);
      this.#ready = this.#ready.subarray(piece.length);
      this.#left -= piece.length;
      wanted -= piece.length;
      pieces.push(piece);
    }
    return pieces.length === 1 ? pieces[0] : concat(pieces);
  }
}

/** Reads another stream, as `java.io.BufferedInputStream`. Every stream here is buffered already. */
export class BufferedInputStream extends InputStream {
  readonly #source: InputStream;

  /** Takes the stream, and Java's size of buffer, which is not needed. */
  constructor(source: InputStream, size = 1) {
    super();
    if (size <= 0) throw new IllegalArgumentException('Buffer size <= 0');
    this.#source = source;
  }

  available(): number {
    return this.#source.available();
  }

  override close(): void {
    this.#source?.close();
  }

  /** @internal */
  [TAKE](most: number): Uint8Array {
    if (!this.#source) throw new IOException('Stream closed');
    return this.#source[TAKE](most);
  }
}

/** Reads what a {@link DataOutputStream} wrote. Each method throws `EOFException` if too few bytes are left. */
export class DataInputStream extends BufferedInputStream {
  /** Fills an array, or `count` elements of it from `offset`. */
  readFully(bytes: WritableArray<number>, offset = 0, count: number = notNull(bytes).length): void {
    checkPart(bytes, offset, count);
    const found = this.readNBytes(count);
    for (const [i, byte] of found.entries()) bytes[offset + i] = byte;
    if (found.length < count) throw new EOFException();
  }

  /** One byte, as true unless it is 0. */
  readBoolean(): boolean {
    return this.readByte() !== 0;
  }

  /** One byte, from -128 to 127. */
  readByte(): number {
    return this.#next(1).getInt8(0);
  }

  /** One byte, from 0 to 255. */
  readUnsignedByte(): number {
    return this.#next(1).getUint8(0);
  }

  /** Two bytes, as a short. */
  readShort(): number {
    return this.#next(2).getInt16(0);
  }

  /** Two bytes, from 0 to 65535. */
  readUnsignedShort(): number {
    return this.#next(2).getUint16(0);
  }

  /** Four bytes, as an int. */
  readInt(): number {
    return this.#next(4).getInt32(0);
  }

  /** Eight bytes, as a long. */
  readLong(): bigint {
    return this.#next(8).getBigInt64(0);
  }

  /** Four bytes, as a float. */
  readFloat(): number {
    return this.#next(4).getFloat32(0);
  }

  /** Eight bytes, as a double. */
  readDouble(): number {
    return this.#next(8).getFloat64(0);
  }

  /** Two bytes, as a char. */
  readChar(): string {
    return String.fromCharCode(this.readUnsignedShort());
  }

  /** A string that `writeUTF` wrote. */
  readUTF(): string {
    const bytes = new Uint8Array(this.#next(this.readUnsignedShort()).buffer);
    let text = '';
    for (let i = 0; i < bytes.length; ) {
      const ones = Math.clz32(~(bytes[i] << 24));
      const rest = bytes.subarray(i + 1, i + Math.max(ones, 1));
      if (ones === 1 || ones > 3 || rest.length < ones - 1 || rest.some((byte) => byte >> 6 !== 0b10))
        throw new UTFDataFormatException(`malformed input around byte ${i}`);
      text += String.fromCharCode(
        rest.reduce((code, byte) => (code << 6) | (byte & 63), bytes[i] & (127 >> ones)),
      );
      i += 1 + rest.length;
    }
    return text;
  }

  #next(count: number): DataView {
    const bytes = new Int8Array(count);
    this.readFully(bytes);
    return new DataView(bytes.buffer);
  }
}
