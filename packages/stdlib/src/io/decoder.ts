// Turns whatever bytes arrive into whole, valid UTF-8 characters, so that the tokenizer meets nothing else.
import { load } from '../runtime/modules.js';
import { notice } from '../runtime/standard-streams.js';

/** Waits for more bytes, and returns none at the end. They need only last until the next call. */
export type Source = (method: string) => Buffer;

/** How much a source gives at a time. */
export const CHUNK_BYTES = 64 * 1024;
const NOTHING = Buffer.alloc(0);

/** Wraps a source: drops its byte-order mark, converts UTF-16, and replaces what is not text with U+FFFD. */
export function decoded(source: Source, origin: string): Source {
  let encoding: 'utf-8' | 'utf-16le' | 'utf-16be' | undefined;
  let utf16: InstanceType<typeof TextDecoder> | undefined;
  let held: Buffer = NOTHING;
  let ended = false;
  let atStart = true;

  function decode(bytes: Buffer): Buffer {
    encoding ??= bytes.length < 2 && bytes[0] >= 0xfe && !ended ? undefined : encodingOf(bytes);
    if (encoding && encoding !== 'utf-8') {
      held = NOTHING;
      utf16 ??= new TextDecoder(encoding, { ignoreBOM: true });
      return Buffer.from(utf16.decode(bytes, { stream: !ended }));
    }
    const whole = !encoding ? 0 : ended ? bytes.length : wholeCharacters(bytes);
    held = Buffer.from(bytes.subarray(whole));
    return validated(bytes.subarray(0, whole), origin);
  }

  return (method) => {
    while (!ended) {
      const bytes = source(method);
      ended = bytes.length === 0;
      let text = decode(held.length > 0 ? Buffer.concat([held, bytes]) : bytes);
      if (atStart && text.length > 0) {
        atStart = false;
        if (text.toString('utf8', 0, 3) === '\ufeff') text = text.subarray(3);
      }
      if (text.length > 0) return text;
    }
    return NOTHING;
  };
}

function encodingOf([first, second]: Buffer) {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** How many bytes the UTF-8 character that starts with `lead` has. */
function characterLength(lead: number): number {
  return lead < 0xc0 ? 1 : Math.clz32(~lead << 24);
}

/** The length without a last character whose other bytes are still to come. */
function wholeCharacters(bytes: Buffer): number {
  for (let i = bytes.length - 1; i >= Math.max(bytes.length - 3, 0) && bytes[i] >= 0x80; i--) {
    if (bytes[i] >= 0xc0) return i + characterLength(bytes[i]) > bytes.length ? i : bytes.length;
  }
  return bytes.length;
}

function validated(bytes: Buffer, origin: string): Buffer {
  if ((load('node:buffer') as typeof import('node:buffer')).isUtf8(bytes)) return bytes;
  notice(
    `Warning: ${origin} has bytes that are not UTF-8, and they read as \ufffd. It was probably saved as ANSI or Latin-1: save it as UTF-8.`,
  );
  // Java counts an encoded surrogate as one fault, where Node counts three.
  const marked = bytes.toString('latin1').replace(/\xed[\xa0-\xbf][\x80-\xbf]?/g, '\xff');
  return Buffer.from(Buffer.from(marked, 'latin1').toString());
}
