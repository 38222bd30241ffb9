// One stream that is read both as text and as bits, as a file with a header is. Each reader takes a chunk at a time,
// so before it takes more, the other gives back what it has not read.
import { isAscii } from '#encoding';
import { IllegalStateException } from '../java/exceptions.js';
import { concat } from '../runtime/bytes.js';
import { BitInput } from './binary/bit-input.js';
import type { ByteSource } from './decoder.js';
import { Tokenizer } from './tokenizer.js';

const NOTHING = new Uint8Array(0);

/** A tokenizer and a bit input that never take each other's bytes. */
export class SharedInput {
  readonly text: Tokenizer;
  readonly bits: BitInput;
  readonly #source: ByteSource;
  /** What has arrived, and neither reader has. */
  #waiting: Uint8Array = NOTHING;
  /** What the tokenizer was last given, before it was decoded. */
  #lastText: Uint8Array = NOTHING;

  constructor(source: ByteSource, origin: string) {
    this.#source = source;
    this.text = new Tokenizer((method) => this.#nextText(method), origin);
    this.bits = new BitInput((method) => this.#nextBytes(method), origin);
  }

  /** Decoding would spoil binary data, so a chunk's ASCII start goes first, and the rest only if it is asked for. */
  #nextText(method: string): Uint8Array {
    const bytes = this.#next(method, this.bits.takeUnread());
    const length = isAscii(bytes) ? bytes.length : bytes.findIndex((byte) => byte >= 0x80) || bytes.length;
    this.#waiting = bytes.subarray(length);
    this.#lastText = bytes.subarray(0, length);
    return this.#lastText;
  }

  #nextBytes(method: string): Uint8Array {
    const unread = this.text.takeUnread();
    const overlap = Math.min(unread.length, this.#lastText.length);
    const given = this.#lastText.subarray(this.#lastText.length - overlap);
    if (given.some((byte, i) => byte !== unread[unread.length - overlap + i])) {
      throw new IllegalStateException(
        `${method}: these bytes of ${this.bits.origin} have already been decoded as text. Only ASCII text can come before binary data.`,
      );
    }
    return this.#next(method, unread);
  }

  #next(method: string, givenBack: Uint8Array): Uint8Array {
    const bytes = givenBack.length > 0 ? concat([givenBack, this.#waiting]) : this.#waiting;
    this.#waiting = NOTHING;
    return bytes.length > 0 ? bytes : this.#source(method);
  }
}
