/** One thing that the keyboard or mouse did. Positions are canvas pixels from the upper left, unless `user` is set. */
export type InputEvent =
  { type: 'keyDown' | 'keyUp'; code: number } | { type: 'keyTyped'; char: string } | MouseEvent;

export interface MouseEvent {
  type: 'mouseMove' | 'mouseDown' | 'mouseUp';
  x: number;
  y: number;
  user?: boolean;
  /** The button is not the left one. */
  secondary?: boolean;
}

/** What can happen in a window. `disconnect` says that its page has gone, so no key is down any more. */
export type WindowEvent = InputEvent | { type: 'close' } | { type: 'disconnect' };

/** AWT's key codes are all below this. */
const KEY_CODES = 0x10000;

/** The event that a parsed message spells, or undefined if it is malformed. */
export function toInputEvent(message: unknown): InputEvent | undefined {
  const { type, code, char, x, y, user, secondary } = Object(message) as Record<string, unknown>;
  switch (type) {
    case 'keyDown':
    case 'keyUp':
      return typeof code === 'number' && Number.isInteger(code) && code >= 0 && code < KEY_CODES
        ? { type, code }
        : undefined;
    case 'keyTyped':
      return typeof char === 'string' && [...char].length === 1 ? { type, char } : undefined;
    case 'mouseMove':
    case 'mouseDown':
    case 'mouseUp':
      if (typeof x !== 'number' || typeof y !== 'number' || !Number.isFinite(x + y)) return undefined;
      return { type, x, y, user: user === true, secondary: secondary === true };
    default:
      return undefined;
  }
}
