// `#encoding` in a worker.

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const NOT_ASCII = /[^\0-\x7f]/;
/** A call can take only so many arguments. */
const CHARACTERS_A_CALL = 8192;

/** Whether every byte is below 128. */
export function isAscii(bytes: Uint8Array): boolean {
  for (let i = 0; i < bytes.length; i++) if (bytes[i] > 127) return false;
  return true;
}

/** Text as UTF-8. */
export function toUtf8(text: string): Uint8Array {
  return encoder.encode(text);
}

/** How many bytes text takes as UTF-8. */
export function utf8Length(text: string): number {
  return NOT_ASCII.test(text) ? toUtf8(text).length : text.length;
}

/** The way to decode any range of some bytes of UTF-8. It keeps a byte-order mark. */
export function utf8Ranges(bytes: Uint8Array): (start: number, end: number) => string {
  return (start, end) => decoder.decode(bytes.subarray(start, end));
}

/** One character for each byte. TextDecoder's latin1 is really Windows-1252. */
export function fromLatin1(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += CHARACTERS_A_CALL)
    text += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(at, at + CHARACTERS_A_CALL));
  return text;
}
