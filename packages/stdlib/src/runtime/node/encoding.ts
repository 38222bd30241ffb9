// `#encoding` on Node. Buffer is several times as quick as TextEncoder and TextDecoder on a word or a line.
import buffer from 'node:buffer';

const bufferOn = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** Whether every byte is below 128. */
export function isAscii(bytes: Uint8Array): boolean {
  return buffer.isAscii(bytes);
}

/** Text as UTF-8. */
export function toUtf8(text: string): Uint8Array {
  return Buffer.from(text);
}

/** How many bytes text takes as UTF-8. */
export function utf8Length(text: string): number {
  return Buffer.byteLength(text);
}

/** The way to decode any range of some bytes of UTF-8. It keeps a byte-order mark. */
export function utf8Ranges(bytes: Uint8Array): (start: number, end: number) => string {
  const all = bufferOn(bytes);
  return (start, end) => all.toString('utf8', start, end);
}

/** One character for each byte. */
export function fromLatin1(bytes: Uint8Array): string {
  return bufferOn(bytes).toString('latin1');
}
