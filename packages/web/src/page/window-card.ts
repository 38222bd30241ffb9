import {
  fileNameFor,
  type InputEvent,
  PictureView,
  savePicture,
  type ToPage,
  watchKeyboard,
  watchMouse,
} from '@course/stdlib/page';
import { element, part, setText } from './dom.js';

const MARKUP = `
  <div class="window card" hidden>
    <div class="card-head">
      <h2></h2>
      <button type="button" class="quiet save-picture">Save picture</button>
    </div>
    <div class="stage"><canvas width="0" height="0" role="img"></canvas></div>
  </div>`;

type Frame = Extract<ToPage, { type: 'frame' }>;

interface CardOptions {
  program: string;
  onInput(event: InputEvent): void;
  /** Whether the program reads keys now. If not, they are the browser's. */
  takesKeys(): boolean;
}

/** Frees their memory now, by sending it nowhere. Chromium's garbage collector would let 200 MB of them pile up. */
function discard(frames: Frame[]): void {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(
    null,
    frames.map(({ words }) => words.buffer),
  );
  port1.close();
}

/** One of a program's windows. */
export class WindowCard {
  readonly root = element(MARKUP);
  readonly stage = part(this.root, '.stage');
  takesInput = false;
  private readonly canvas = part<HTMLCanvasElement>(this.root, 'canvas');
  private readonly picture = new PictureView(this.canvas, () => this.updateLayout());
  private readonly unpainted: Frame[] = [];
  private title = '';
  private isVisible = false;

  constructor(private readonly options: CardOptions) {
    const send = (event: InputEvent) => this.takesInput && options.onInput(event);
    // Tab always moves on, so that a keyboard's user is never trapped in a game.
    this.stage.addEventListener(
      'keydown',
      (event) => event.key === 'Tab' && event.stopImmediatePropagation(),
    );
    watchKeyboard(this.stage, { send, save: () => this.save(), isWanted: options.takesKeys });
    watchMouse(this.canvas, () => this.picture.size(), send);
    const button = part(this.root, '.save-picture');
    button.addEventListener('click', () => this.save());
    // With the focus, it would take a game's Space and Enter.
    button.addEventListener('mousedown', (event) => event.preventDefault());
  }

  update(title: string, isVisible: boolean, takesInput: boolean): void {
    [this.title, this.isVisible, this.takesInput] = [title, isVisible, takesInput];
    const name = title.trim() || this.options.program;
    setText(part(this.root, 'h2'), name);
    this.canvas.setAttribute('aria-label', `The picture in the window ${name}`);
    if (takesInput && this.options.takesKeys()) {
      Object.assign(this.stage, {
        tabIndex: 0,
        role: 'application',
        ariaLabel: `${name}, which takes your keys`,
      });
    }
    this.updateLayout();
  }

  /** A program may make frames faster than the page can paint them, so it paints only when the screen is redrawn. */
  showFrame(frame: Frame): void {
    if (this.unpainted.length === 0) requestAnimationFrame(() => this.paint());
    if (frame.isKeyFrame) discard(this.unpainted.splice(0));
    this.unpainted.push(frame);
    // The first gives the window its size, even in a tab that is out of sight.
    if (this.canvas.width === 0) this.paint();
  }

  paint(): void {
    const frames = this.unpainted.splice(0);
    this.picture.show(frames);
    discard(frames);
  }

  private updateLayout(): void {
    const { width, height } = this.picture.size();
    this.root.style.setProperty('--width', String(width));
    this.root.style.setProperty('--height', String(height));
    this.root.hidden = !this.isVisible || width === 0;
  }

  private save(): void {
    void savePicture(this.canvas, fileNameFor(this.title, this.options.program));
  }
}
