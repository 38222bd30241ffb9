import type { Axis } from '../draw/viewport.js';
import { type InputEvent, KEY_CODES } from './events.js';

/** Typed characters wait in a ring of this size. Once it is full, further ones are dropped. */
const TYPED_CAPACITY = 1 << 16;

// Slots of the flags.
const MOUSE_IN_PIXELS = 0;
const TYPED_WRITTEN = 1;
const TYPED_TAKEN = 2;

/** The mouse button is kept as one more key. */
const MOUSE_BUTTON = KEY_CODES;

// The states of a key. A tap can begin and end between two frames of a game, so it is kept until the program has seen it.
const UP = 0;
const DOWN = 1;
const DOWN_UNSEEN = 2;
const TAPPED_UNSEEN = 3;

/** The keyboard and the mouse, in memory that the window's thread writes while the program reads. */
export class InputState {
  private readonly position: Float64Array;
  private readonly flags: Int32Array;
  private readonly typed: Uint16Array;
  private readonly keys: Uint8Array;

  constructor(readonly memory = new SharedArrayBuffer(32 + 2 * TYPED_CAPACITY + KEY_CODES + 1)) {
    this.position = new Float64Array(memory, 0, 2);
    this.flags = new Int32Array(memory, 16, 4);
    this.typed = new Uint16Array(memory, 32, TYPED_CAPACITY);
    this.keys = new Uint8Array(memory, 32 + 2 * TYPED_CAPACITY);
  }

  apply(event: InputEvent): void {
    if ('char' in event) this.type(event.char);
    if ('x' in event) {
      this.position.set([event.x, event.y]);
      Atomics.store(this.flags, MOUSE_IN_PIXELS, Number(!event.user));
    }
    const key = keyOf(event);
    if (event.type.endsWith('Down')) Atomics.store(this.keys, key, DOWN_UNSEEN);
    if (event.type.endsWith('Up') && !this.change(key, DOWN_UNSEEN, TAPPED_UNSEEN))
      this.change(key, DOWN, UP);
  }

  /** Drops the tap that an event ended, if the program has not seen it by now. */
  forgetTap(event: InputEvent): void {
    this.change(keyOf(event), TAPPED_UNSEEN, UP);
  }

  releaseAll(): void {
    this.keys.fill(UP);
  }

  isKeyPressed(code: number): boolean {
    return code >= 0 && code < KEY_CODES && this.see(code);
  }

  isMousePressed(): boolean {
    return this.see(MOUSE_BUTTON);
  }

  /** The mouse's x (0) or y (1) in the program's coordinates. */
  mousePosition(index: 0 | 1, axis: Axis): number {
    return Atomics.load(this.flags, MOUSE_IN_PIXELS)
      ? axis.fromPixel(this.position[index])
      : this.position[index];
  }

  hasTyped(): boolean {
    return this.typedCount() > 0;
  }

  takeTyped(): string {
    const unit = this.typed[this.flags[TYPED_TAKEN] & (TYPED_CAPACITY - 1)];
    Atomics.add(this.flags, TYPED_TAKEN, 1);
    return String.fromCharCode(unit);
  }

  private see(key: number): boolean {
    if (Atomics.load(this.keys, key) === UP) return false;
    if (!this.change(key, DOWN_UNSEEN, DOWN)) this.change(key, TAPPED_UNSEEN, UP);
    return true;
  }

  private change(key: number, from: number, to: number): boolean {
    return Atomics.compareExchange(this.keys, key, from, to) === from;
  }

  private typedCount(): number {
    return (Atomics.load(this.flags, TYPED_WRITTEN) - Atomics.load(this.flags, TYPED_TAKEN)) | 0;
  }

  private type(char: string): void {
    for (let i = 0; i < char.length && this.typedCount() < TYPED_CAPACITY; i++) {
      this.typed[this.flags[TYPED_WRITTEN] & (TYPED_CAPACITY - 1)] = char.charCodeAt(i);
      Atomics.add(this.flags, TYPED_WRITTEN, 1);
    }
  }
}

function keyOf(event: InputEvent): number {
  return 'code' in event ? event.code : MOUSE_BUTTON;
}
