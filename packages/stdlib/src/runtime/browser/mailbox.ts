// The shared memory through which a page reaches a program that never returns to its event loop. Both sides use this file.
import type { PageEvent } from './protocol.js';

const [EVENTS_PUT, EVENTS_TAKEN, INPUT_LENGTH] = [0, 1, 2];
const HEADER_BYTES = 16;
/** Each event is its length and its JSON, in 16-bit units. The number of slots is a power of two. */
const [SLOTS, SLOT_UNITS] = [256, 256];
const NO_INPUT = -1;

/** The most of standard input that is handed over at once. */
export const INPUT_BYTES = 65_536;
export const MAILBOX_BYTES = HEADER_BYTES + 2 * SLOTS * SLOT_UNITS + INPUT_BYTES;

/** A queue of events, and room for one piece of standard input. The page puts, and the worker takes. */
export class Mailbox {
  private readonly cells: Int32Array;
  private readonly slots: Uint16Array;
  private readonly input: Uint8Array;

  constructor(readonly memory: ArrayBufferLike) {
    this.cells = new Int32Array(memory, 0, HEADER_BYTES / 4);
    this.slots = new Uint16Array(memory, HEADER_BYTES, SLOTS * SLOT_UNITS);
    this.input = new Uint8Array(memory, HEADER_BYTES + this.slots.byteLength, INPUT_BYTES);
  }

  /** Returns false if the queue is full. */
  putEvent(event: PageEvent): boolean {
    if (this.eventCount() === SLOTS) return false;
    const json = JSON.stringify(event);
    const slot = this.slot(EVENTS_PUT);
    slot[0] = json.length;
    for (let i = 0; i < json.length; i++) slot[1 + i] = json.charCodeAt(i);
    Atomics.add(this.cells, EVENTS_PUT, 1);
    return true;
  }

  takeEvent(): PageEvent | undefined {
    if (this.eventCount() === 0) return undefined;
    const slot = this.slot(EVENTS_TAKEN);
    const json = String.fromCharCode(...slot.subarray(1, 1 + slot[0]));
    Atomics.add(this.cells, EVENTS_TAKEN, 1);
    return JSON.parse(json);
  }

  /** The worker calls this before it asks for input. */
  clearInput(): void {
    Atomics.store(this.cells, INPUT_LENGTH, NO_INPUT);
  }

  /** No bytes at all mean the end of the input. */
  putInput(bytes: Uint8Array): void {
    this.input.set(bytes);
    Atomics.store(this.cells, INPUT_LENGTH, bytes.length);
  }

  /** The bytes, once the page has put some. They are good until the next `clearInput`. */
  takeInput(): Uint8Array | undefined {
    const length = Atomics.load(this.cells, INPUT_LENGTH);
    return length === NO_INPUT ? undefined : this.input.subarray(0, length);
  }

  private eventCount(): number {
    return (Atomics.load(this.cells, EVENTS_PUT) - Atomics.load(this.cells, EVENTS_TAKEN)) | 0;
  }

  private slot(counter: number): Uint16Array {
    const start = (Atomics.load(this.cells, counter) & (SLOTS - 1)) * SLOT_UNITS;
    return this.slots.subarray(start, start + SLOT_UNITS);
  }
}
