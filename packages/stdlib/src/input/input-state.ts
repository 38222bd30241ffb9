import type { MouseEvent, WindowEvent } from './events.js';

/** Once this many typed characters wait, further ones are dropped. */
const MOST_TYPED = 1 << 16;
/** How long a program that has seen a click may take to ask where it was. */
const LOCATING_MS = 1000;
/** The mouse button is kept as one more key, with a code that no key has. */
const MOUSE_BUTTON = 'mouse';

type Key = number | typeof MOUSE_BUTTON;

/** A place of the mouse. */
export type MousePosition = Pick<MouseEvent, 'x' | 'y' | 'user'>;

/** A click that was over before the program saw it. */
interface Click {
  position: MousePosition;
  keepUntil: number;
  isSeen: boolean;
  isLocated: boolean;
}

/**
 * One window's keyboard and mouse. A tap can begin and end between two frames of a game, so it is kept until it is seen.
 * If it is a click, then for that one frame the mouse is where the click was.
 */
export class InputState {
  private mouse: MousePosition = { x: 0, y: 0, user: true };
  private lastPress = this.mouse;
  private click: Click | undefined;
  /** A program that only follows the mouse has no use for clicks. */
  private wantsClicks = false;
  private typed = '';
  /** The keys that are down, and whether the program has seen each. */
  private readonly held = new Map<Key, boolean>();
  /** The taps that the program has not seen, and when each is forgotten. */
  private taps = new Map<Key, number>();

  constructor(private readonly clock: () => number) {}

  /** If the event ends a tap that the program has not seen, the tap is kept until the clock reaches `keepUntil`. */
  apply(event: WindowEvent, keepUntil = Number.NEGATIVE_INFINITY): void {
    if ('x' in event) this.mouse = event;
    if (event.type === 'mouseDown') [this.lastPress, this.click] = [event, undefined];
    if (event.type === 'mouseUp' && this.held.get(MOUSE_BUTTON) === false)
      this.click = { position: this.lastPress, keepUntil, isSeen: false, isLocated: false };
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
    const { taps, click } = this;
    [this.taps, this.click] = [new Map(), undefined];
    work();
    [this.taps, this.click] = [taps, click];
  }

  isKeyPressed(code: number): boolean {
    return this.poll(code);
  }

  isMousePressed(): boolean {
    this.wantsClicks = true;
    this.endFrame();
    const isPressed = this.poll(MOUSE_BUTTON);
    if (isPressed && this.click) {
      this.click.isSeen = true;
      this.click.keepUntil = this.clock() + LOCATING_MS;
    }
    return isPressed;
  }

  mousePosition(): MousePosition {
    const { click } = this;
    if (!click || !this.wantsClicks || this.clock() > click.keepUntil) return this.mouse;
    click.isLocated = true;
    return click.position;
  }

  /** Lets the mouse move on from a click that the program has dealt with. */
  endFrame(): void {
    if (this.click?.isSeen && this.click.isLocated) this.click = undefined;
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
