// A phone's own keyboard has no arrows, and never says that a key is held.
import type { InputEvent } from '@course/stdlib/page';
import { element } from './dom.js';

interface Key {
  label: string;
  /** For a screen reader, where the label is a sign. */
  name?: string;
  /** AWT's. */
  code: number;
  /** What it types, without Shift and with it. */
  types?: [string, string];
}

const SHIFT: Key = { label: '⇧', name: 'Shift', code: 16 };

/** AWT's code for each of these keys is that of its capital. */
const typing = (plain: string, shifted = plain.toUpperCase()): Key[] =>
  [...plain].map((label, i) => ({
    label,
    code: label.toUpperCase().charCodeAt(0),
    types: [label, shifted[i]],
  }));

const special = (label: string, name: string, char: string): Key => ({
  label,
  name,
  code: char.charCodeAt(0),
  types: [char, char],
});

/** What a game needs comes first, nearest to the picture. */
const ROWS: Key[][] = [
  [
    { label: '←', name: 'Left', code: 37 },
    { label: '↑', name: 'Up', code: 38 },
    { label: '↓', name: 'Down', code: 40 },
    { label: '→', name: 'Right', code: 39 },
    special('Space', 'Space', ' '),
    special('Enter', 'Enter', '\n'),
  ],
  typing('1234567890', '!@#$%^&*()'),
  typing('qwertyuiop'),
  [...typing('asdfghjkl'), ...typing(';', ':')],
  [SHIFT, ...typing('zxcvbnm'), special('⌫', 'Backspace', '\b')],
  [special('Esc', 'Esc', '\x1b'), ...typing('-=[],./', '_+{}<>?')],
];

export class ScreenKeyboard {
  readonly root = element('<div class="keyboard" role="group" aria-label="On-screen keyboard" hidden></div>');
  private readonly buttons = new Map<Key, HTMLElement>();
  private isShifted = false;

  constructor(private readonly send: (event: InputEvent) => void) {
    for (const keys of ROWS) {
      const row = element('<div></div>');
      row.append(...keys.map((key) => this.addButton(key)));
      this.root.append(row);
    }
    this.label();
    // Holding a key must not open a menu.
    this.root.addEventListener('contextmenu', (event) => event.preventDefault());
  }

  private addButton(key: Key): HTMLElement {
    // Whoever can press Tab has a keyboard already.
    const button = element('<button type="button" tabindex="-1"></button>');
    if (key.name) button.ariaLabel = key.name;
    button.addEventListener('pointerdown', (event) => {
      event.preventDefault();
      button.setPointerCapture(event.pointerId);
      this.press(key, button);
    });
    button.addEventListener('lostpointercapture', () => this.release(key, button));
    // A screen reader clicks with no pointer.
    button.addEventListener('click', (event) => {
      if (event.detail !== 0 || event.pointerType) return;
      this.press(key, button);
      this.release(key, button);
    });
    this.buttons.set(key, button);
    return button;
  }

  private press(key: Key, button: HTMLElement): void {
    if (key === SHIFT) {
      this.isShifted = !this.isShifted;
      this.send({ type: this.isShifted ? 'keyDown' : 'keyUp', code: key.code });
      this.label();
      return;
    }
    button.classList.add('held');
    this.send({ type: 'keyDown', code: key.code });
    if (key.types) this.send({ type: 'keyTyped', char: key.types[Number(this.isShifted)] });
  }

  private release(key: Key, button: HTMLElement): void {
    if (key === SHIFT) return;
    button.classList.remove('held');
    this.send({ type: 'keyUp', code: key.code });
  }

  private label(): void {
    for (const [key, button] of this.buttons) {
      button.textContent = key.name || !key.types ? key.label : key.types[Number(this.isShifted)];
      if (key === SHIFT) button.ariaPressed = String(this.isShifted);
    }
  }
}
