import type { Axis } from '../viewport.js';
import { type InputEvent, KEY_CODES } from './events.js';

/** Typed characters wait in a ring of this size. Once it is full, further ones are dropped. */
const TYPED_CAPACITY = 1 << 16;

// Slots of the flags.
const MOUSE_BUTTON = 0;
const MOUSE_IN_PIXELS = 1;
const TYPED_WRITTEN = 2;
const TYPED_TAKEN = 3;

/** The keyboard and the mouse, in memory that the window's thread writes while the program reads. */
export class InputState {
  private readonly position: Float64Array;
  private readonly flags: Int32Array;
  private readonly typed: Uint16Array;
  private readonly keys: Uint8Array;

  constructor(readonly memory = new SharedArrayBuffer(32 + 2 * TYPED_CAPACITY + KEY_CODES)) {
    this.position = new Float64Array(memory, 0, 2);
    this.flags = new Int32Array(memory, 16, 4);
    this.typed = new Uint16Array(memory, 32, TYPED_CAPACITY);
    this.keys = new Uint8Array(memory, 32 + 2 * TYPED_CAPACITY);
  }

  apply(event: InputEvent): void {
    if ('code' in event) Atomics.store(this.keys, event.code, Number(event.type === 'keyDown'));
    else if ('char' in event) this.type(event.char);
    else {
      this.position.set([event.x, event.y]);
      Atomics.store(this.flags, MOUSE_IN_PIXELS, Number(!event.user));
      if (event.type !== 'mouseMove')
        Atomics.store(this.flags, MOUSE_BUTTON, Number(event.type === 'mouseDown'));
    }
  }

  releaseAll(): void {
    this.keys.fill(0);
    Atomics.store(this.flags, MOUSE_BUTTON, 0);
  }

  isKeyPressed(code: number): boolean {
    return code >= 0 && code < KEY_CODES && Atomics.load(this.keys, code) === 1;
  }

  isMousePressed(): boolean {
    return Atomics.load(this.flags, MOUSE_BUTTON) === 1;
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
