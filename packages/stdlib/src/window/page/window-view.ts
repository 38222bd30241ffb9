// One window, inside any element of any page. It knows nothing of how states and frames arrive.
import type { InputEvent } from '../../input/events.js';
import type { ErrorReport, WindowState } from '../protocol.js';
import { watchKeyboard } from './keyboard.js';
import { watchMouse } from './mouse.js';
import { PictureView } from './picture-view.js';
import { fileNameFor, savePicture } from './save-picture.js';

const CONFIRMATION_MS = 4000;
const MARKUP = `
  <div class="stage"><canvas width="0" height="0" role="img"></canvas></div>
  <div class="footer">
    <div class="bar">
      <p role="status"></p>
      <button type="button" class="dismiss" title="Hide the error" hidden>Hide</button>
      <button type="button" class="save" title="Save the picture (Ctrl+S)" aria-keyshortcuts="Control+S" hidden>Save</button>
    </div>
    <pre role="alert" hidden><span class="message" tabindex="0"></span><span class="trace" tabindex="0"></span></pre>
  </div>`;
const ERROR_TEXTS = {
  program: 'The program has failed.',
  listener: 'A listener has failed. The program goes on.',
  timer: 'update() has failed, so the timer has stopped.',
};

interface ViewOptions {
  /** Where its keys arrive: the whole page, or an element that can have the focus. */
  keyboard: GlobalEventHandlers;
  onInput(event: InputEvent): void;
  /** The picture or the footer has a new size. */
  onResize(): void;
}

/** The picture, with its keys and mouse, over a footer with the status, Save and any error. Its style is WINDOW_STYLE. */
export class WindowView {
  private readonly picture: PictureView;
  private readonly canvas: HTMLCanvasElement;
  private state: WindowState | undefined;
  /** Why the program is no longer there. */
  private absence: string | undefined;
  private confirmation: { text: string; timer: number } | undefined;
  /** The error in the footer, and the last that the user hid, as JSON. */
  private shownError: string | undefined;
  private hiddenError: string | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly options: ViewOptions,
  ) {
    root.classList.add('window');
    root.insertAdjacentHTML('afterbegin', MARKUP);
    this.canvas = this.part('canvas') as HTMLCanvasElement;
    this.picture = new PictureView(this.canvas, options.onResize);
    this.onPress('.save', () => this.save());
    this.onPress('.dismiss', () => {
      this.hiddenError = this.shownError;
      this.render();
    });
    const send = options.onInput;
    watchKeyboard(options.keyboard, { send, save: () => this.save(), isWanted: () => this.takesKeys() });
    watchMouse(this.canvas, () => this.picture.size(), send);
  }

  setState(state: WindowState): void {
    const wasIdle = !this.takesKeys();
    if (!state.error) this.hiddenError = undefined;
    this.state = state;
    this.absence = undefined;
    this.canvas.setAttribute('aria-label', `The picture in the window ${state.title || state.program}`);
    // With the focus, a button would take a game's Space and Enter.
    if (wasIdle && this.takesKeys()) this.root.querySelector<HTMLElement>(':focus')?.blur();
    this.render();
  }

  showFrame(words: Int32Array): void {
    this.picture.show([{ words, density: this.state?.density ?? 1 }]);
  }

  /** Says that the program has gone, until the next state. The picture stays as it is. */
  showAbsence(text: string): void {
    this.absence = text;
    this.render();
  }

  /** The picture's full size, and the height that goes below it. */
  measure(): { width: number; height: number; footer: number } {
    return { ...this.picture.size(), footer: this.part('.footer').offsetHeight };
  }

  private part(selector: string): HTMLElement {
    return this.root.querySelector(selector) as HTMLElement;
  }

  private onPress(button: string, action: () => void): void {
    this.part(button).addEventListener('click', action);
    // A click must not give it the focus either.
    this.part(button).addEventListener('mousedown', (event) => event.preventDefault());
  }

  private takesKeys(): boolean {
    const { isVisible, outcome } = this.state ?? {};
    return !this.absence && isVisible === true && (outcome === 'running' || outcome === 'listening');
  }

  private async save(): Promise<void> {
    if (!this.state?.isVisible) return;
    const name = fileNameFor(this.state.title, this.state.program);
    const isSaved = await savePicture(this.canvas, name);
    clearTimeout(this.confirmation?.timer);
    this.confirmation = {
      text: isSaved ? `${name} is in your downloads.` : 'The browser could not save the picture.',
      timer: setTimeout(() => {
        this.confirmation = undefined;
        this.render();
      }, CONFIRMATION_MS),
    };
    this.render();
  }

  private render(): void {
    const { isVisible = false, error: latest } = this.state ?? {};
    const error = JSON.stringify(latest) === this.hiddenError ? undefined : latest;
    const status = this.confirmation?.text ?? this.status(error);
    // A screen reader would repeat a text that is set again.
    if (this.part('p').textContent !== status) this.part('p').textContent = status;
    this.canvas.hidden = this.part('.save').hidden = !isVisible;
    if (JSON.stringify(error) !== this.shownError) this.showError(error);
  }

  private status(error: ErrorReport | undefined): string {
    const { isVisible, wasClosed, outcome } = this.state ?? {};
    if (wasClosed) return 'The window was closed.';
    if (outcome === 'failed') return ERROR_TEXTS.program;
    if (this.absence || !outcome) return this.absence ?? '';
    if (!isVisible) return 'The program has hidden this window.';
    if (error) return ERROR_TEXTS[error.source];
    return outcome === 'finished' ? 'The program has finished.' : '';
  }

  private showError(error: ErrorReport | undefined): void {
    this.shownError = JSON.stringify(error);
    this.part('pre').hidden = !error;
    this.part('.dismiss').hidden = !error || error.source === 'program';
    this.part('.message').textContent = error ? `${error.message}\n` : '';
    this.part('.trace').textContent = error?.trace ?? '';
    this.picture.fit();
    this.options.onResize();
  }
}
