// What file formats need of bytes, with no Buffer, which a browser lacks.

/** A number was to be read from past the end of some bytes. */
export class EndOfBytes extends Error {}

/** The pieces, one after another. */
export function concat(pieces: ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** The same memory, seen as bytes. */
export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

/** A short stretch of bytes as text, a character for each. It stops early at their end. */
export function textAt(bytes: Uint8Array, at: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(at, at + length));
}

/** The other way: a byte for each character. */
export function latin1(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

/** The unsigned number in `size` bytes, the highest first. */
export function readBigEndian(bytes: Uint8Array, at: number, size: number): number {
  if (at + size > bytes.length) throw new EndOfBytes();
  let value = 0;
  for (let i = at; i < at + size; i++) value = 256 * value + bytes[i];
  return value;
}

/** The unsigned number in `size` bytes, the lowest first. */
export function readLittleEndian(bytes: Uint8Array, at: number, size: number): number {
  if (at + size > bytes.length) throw new EndOfBytes();
  let value = 0;
  for (let i = at + size - 1; i >= at; i--) value = 256 * value + bytes[i];
  return value;
}

/** Numbers in `size` bytes each, up to 4, the highest first. */
export function toBigEndian(size: number, ...values: number[]): number[] {
  return values.flatMap((value) => toLittleEndian(size, value).reverse());
}

/** Numbers in `size` bytes each, up to 4, the lowest first. */
export function toLittleEndian(size: number, ...values: number[]): number[] {
  return values.flatMap((value) => Array.from({ length: size }, (_, i) => (value >>> (8 * i)) & 255));
}

/** Turns numbers of `size` bytes each from one order of bytes to the other, in place. */
export function swapByteOrder(bytes: Uint8Array, size: number): Uint8Array {
  for (let low = 0, high = size - 1; low < high; low++, high--) {
    for (let at = 0; at < bytes.length; at += size) {
      const byte = bytes[at + low];
      bytes[at + low] = bytes[at + high];
      bytes[at + high] = byte;
    }
  }
  return bytes;
}
