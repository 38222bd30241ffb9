import type { InputEvent, ToPage } from '@course/stdlib/page';
import { element, isInFrame } from './dom.js';
import { WindowCard } from './window-card.js';

interface WindowsOptions {
  name(): string;
  takesKeys(): boolean;
  onInput(window: number, event: InputEvent): void;
}

/** All of a program's windows, and which of them its keys go to. */
export class WindowsView {
  readonly root = element('<div class="windows"></div>');
  private readonly cards = new Map<number, WindowCard>();
  private lastUsed: number | undefined;
  private hasTakenFocus = false;

  constructor(private readonly options: WindowsOptions) {
    // After a click beside the picture, the keys still belong to the game.
    document.addEventListener('keydown', (event) => {
      const stage = this.active()?.[1].stage;
      if (event.target !== document.body || event.key === 'Tab' || !stage || !options.takesKeys()) return;
      stage.focus({ preventScroll: true });
      if (!stage.dispatchEvent(new KeyboardEvent('keydown', event))) event.preventDefault();
    });
  }

  get isAnyVisible(): boolean {
    return [...this.cards.values()].some(({ root }) => !root.hidden);
  }

  reset(): void {
    this.cards.clear();
    this.root.replaceChildren();
    this.hasTakenFocus = false;
  }

  show(message: Extract<ToPage, { type: 'window' | 'frame' }>): void {
    const card = this.cards.get(message.window) ?? this.addCard(message.window);
    if (message.type === 'frame') card.showFrame(message);
    else card.update(message.title, message.isVisible, message.takesInput);
    if (this.hasTakenFocus || card.root.hidden || !card.takesInput || !this.options.takesKeys()) return;
    this.hasTakenFocus = true;
    // A frame must not take the focus from the page round it.
    if (!isInFrame() || document.hasFocus()) card.stage.focus({ preventScroll: true });
  }

  /** Paints at once what would wait for the screen's next redraw. */
  flush(): void {
    for (const card of this.cards.values()) card.paint();
  }

  /** Sends a key of the on-screen keyboard to the window that was used last. */
  sendKey(event: InputEvent): void {
    const [id] = this.active() ?? [];
    if (id !== undefined) this.options.onInput(id, event);
  }

  private active(): [number, WindowCard] | undefined {
    const open = [...this.cards].filter(([, card]) => card.takesInput && !card.root.hidden);
    return open.find(([id]) => id === this.lastUsed) ?? open[0];
  }

  private addCard(id: number): WindowCard {
    const card = new WindowCard({
      program: this.options.name(),
      takesKeys: this.options.takesKeys,
      onInput: (event) => {
        if (event.type !== 'mouseMove') this.lastUsed = id;
        this.options.onInput(id, event);
      },
    });
    this.cards.set(id, card);
    this.root.append(card.root);
    return card;
  }
}
