import type { MouseEvent, WindowEvent } from './events.js';

/** Once this many typed characters wait, further ones are dropped. */
const MOST_TYPED = 1 << 16;
/** The mouse button is kept as one more key, with a code that no key has. */
const MOUSE_BUTTON = 'mouse';

type Key = number | typeof MOUSE_BUTTON;

/** One window's keyboard and mouse. A tap can begin and end between two frames of a game, so it is kept until it is seen. */
export class InputState {
  /** Where the mouse was last. */
  mouse: Pick<MouseEvent, 'x' | 'y' | 'user'> = { x: 0, y: 0, user: true };
  private typed = '';
  /** The keys that are down, and whether the program has seen each. */
  private readonly held = new Map<Key, boolean>();
  /** The taps that the program has not seen, and when each is forgotten. */
  private taps = new Map<Key, number>();

  constructor(private readonly clock: () => number) {}

  /** If the event ends a tap that the program has not seen, the tap is kept until the clock reaches `keepUntil`. */
  apply(event: WindowEvent, keepUntil = Number.NEGATIVE_INFINITY): void {
    if ('x' in event) this.mouse = event;
    const key = 'code' in event ? event.code : MOUSE_BUTTON;
    switch (event.type) {
      case 'keyTyped':
        if (this.typed.length < MOST_TYPED) this.typed += event.char;
        break;
      case 'keyDown':
      case 'mouseDown':
        // A held key repeats.
        if (!this.held.has(key)) this.held.set(key, false);
        this.taps.delete(key);
        break;
      case 'keyUp':
      case 'mouseUp':
        if (this.held.get(key) === false) this.taps.set(key, keepUntil);
        this.held.delete(key);
        break;
      case 'close':
      case 'disconnect':
        this.held.clear();
    }
  }

  /** Runs something that is to see only the keys that are really down. */
  withoutTaps(work: () => void): void {
    const { taps } = this;
    this.taps = new Map();
    work();
    this.taps = taps;
  }

  isKeyPressed(code: number): boolean {
    return this.poll(code);
  }

  isMousePressed(): boolean {
    return this.poll(MOUSE_BUTTON);
  }

  hasTyped(): boolean {
    return this.typed !== '';
  }

  takeTyped(): string {
    const char = this.typed[0];
    this.typed = this.typed.slice(1);
    return char;
  }

  /** Whether a key is down or was tapped. Either then counts as seen. */
  private poll(key: Key): boolean {
    if (this.held.has(key)) {
      this.held.set(key, true);
      return true;
    }
    const keptUntil = this.taps.get(key);
    if (keptUntil === undefined) return false;
    this.taps.delete(key);
    return this.clock() <= keptUntil;
  }
}
