import type { InputEvent } from '../../input/events.js';

/** `keyCode` follows the keyboard's layout as AWT's codes do, and differs from them only for these keys. */
const AWT_CODES: Record<number, number> = {
  13: 10, // Enter
  44: 154, // Print Screen
  45: 155, // Insert
  46: 127, // Delete
  91: 157, // Meta, left
  92: 157, // Meta, right
  93: 525, // Context Menu
  173: 45, // Minus, in Firefox
  186: 59, // Semicolon
  187: 61, // Equals
  188: 44, // Comma
  189: 45, // Minus
  190: 46, // Period
  191: 47, // Slash
  219: 91, // Open bracket
  220: 92, // Backslash
  221: 93, // Close bracket
  225: 65406, // AltGr
};
const VK_META = 157;

const TYPED_BY_NAME = new Map([
  ['Enter', '\n'],
  ['Backspace', '\b'],
  ['Tab', '\t'],
  ['Escape', '\x1b'],
  ['Delete', '\x7f'],
]);

function awtCode({ key, keyCode }: KeyboardEvent): number {
  return key === 'Meta' ? VK_META : (AWT_CODES[keyCode] ?? keyCode);
}

function typedBy({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): string | undefined {
  if (metaKey) return undefined;
  // Windows reports AltGr as Ctrl with Alt.
  if (ctrlKey && !altKey && /^[a-z]$/i.test(key)) return String.fromCharCode(key.charCodeAt(0) & 31);
  return [...key].length === 1 ? key : TYPED_BY_NAME.get(key);
}

/** Reloading, closing, zooming, full screen and the developer tools stay the browser's. */
function belongsToBrowser({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return /^F(4|5|11|12)$/.test(key) || ((ctrlKey || metaKey) && /^[rwqi0=+-]$/i.test(key));
}

/** Copying the text of an error stays the browser's too. */
function isCopying({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey) && key === 'c' && getSelection()?.isCollapsed === false;
}

interface KeyboardUse {
  send(event: InputEvent): void;
  /** Called on Ctrl+S or Cmd+S. */
  save(): void;
  /** Whether the program takes keys. If not, they are the browser's, so that Tab moves the focus. */
  isWanted(): boolean;
}

/** Reports, with AWT's codes, the keys that reach an element or the whole page. */
export function watchKeyboard(target: GlobalEventHandlers, { send, save, isWanted }: KeyboardUse): void {
  /** The code of each physical key that is down. Both Shift keys share one. */
  const held = new Map<string, number>();

  function release(physicalKey: string): void {
    const code = held.get(physicalKey);
    held.delete(physicalKey);
    if (code !== undefined && ![...held.values()].includes(code)) send({ type: 'keyUp', code });
  }

  function releaseAll(): void {
    for (const physicalKey of held.keys()) release(physicalKey);
  }

  target.addEventListener('keydown', (event) => {
    const isSave = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === 's';
    if (isSave || (isWanted() && !belongsToBrowser(event) && !isCopying(event))) event.preventDefault();
    if (isSave) {
      if (!event.repeat) save();
      return;
    }
    // A held key repeats, as it does for Java's listeners.
    const code = held.get(event.code) ?? awtCode(event);
    held.set(event.code, code);
    send({ type: 'keyDown', code });
    const char = typedBy(event);
    if (char) send({ type: 'keyTyped', char });
  });
  // A Mac reports no releases while Command is down.
  target.addEventListener('keyup', (event) => (event.key === 'Meta' ? releaseAll() : release(event.code)));
  target.addEventListener('blur', releaseAll);
  document.addEventListener('visibilitychange', releaseAll);
}
