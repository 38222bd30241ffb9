import type { Descriptor } from '@course/stdlib/page';
import { download, element, isInFrame, part, pickFileWith, setText } from './dom.js';
import { Transcript } from './transcript.js';

/** The most of standard output that is kept for saving. */
const MOST_SAVED_MB = 32;
const MARKUP = `
  <section class="console card" aria-label="Console">
    <div class="card-head">
      <h2>Console</h2>
      <p class="cut"></p>
      <button type="button" class="quiet save-output" hidden>Save output</button>
    </div>
    <pre role="log" aria-label="Output"></pre>
    <form hidden>
      <textarea rows="1" aria-label="Input" placeholder="Type or paste, then Enter" enterkeyhint="send"
        autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false"></textarea>
      <button class="primary">Send</button>
      <span class="more">
        <button type="button" class="quiet give" title="Send a file as the rest of the input">Give a file</button>
        <button type="button" class="quiet end" title="Ctrl+D" aria-keyshortcuts="Control+D">End input</button>
      </span>
    </form>
  </section>`;

interface ConsoleEvents {
  onInput(bytes: Uint8Array): void;
  onEndOfInput(): void;
}

/** Standard output and error, and a line for standard input. */
export class ConsoleView {
  readonly root = element(MARKUP);
  private readonly form = part<HTMLFormElement>(this.root, 'form');
  private readonly field = part<HTMLTextAreaElement>(this.root, 'textarea');
  private readonly saveButton = part(this.root, '.save-output');
  private readonly transcript = new Transcript(part(this.root, 'pre'), () => this.showTruncationNotice());
  private decoders = newDecoders();
  private savedOutput: Uint8Array[] = [];
  private printed = 0;
  private hasInputEnded = false;

  constructor(
    name: () => string,
    private readonly events: ConsoleEvents,
  ) {
    this.setInUse(false);
    this.saveButton.addEventListener('click', () => download(`${name()}.out.txt`, this.savedOutput));
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.send(`${this.field.value}\n`.replace(/\n\n$/, '\n'));
      this.field.focus();
    });
    this.field.addEventListener('keydown', (event) => this.handleKey(event));
    this.field.addEventListener('input', () => this.fitField());
    part(this.root, '.end').addEventListener('click', () => this.endInput());
    pickFileWith(part(this.root, '.give'), (file) => void this.give(file));
  }

  get isInUse(): boolean {
    return !this.root.classList.contains('unused');
  }

  /** Gets ready for a new run. */
  reset(): void {
    this.setInUse(false);
    this.form.hidden = this.saveButton.hidden = true;
    this.transcript.clear();
    setText(part(this.root, '.cut'), '');
    [this.decoders, this.savedOutput, this.printed, this.hasInputEnded] = [newDecoders(), [], 0, false];
  }

  write(descriptor: Descriptor, bytes: Uint8Array): void {
    if (!this.isInUse) this.setInUse(true);
    const kind = descriptor === 1 ? 'stdout' : 'stderr';
    this.transcript.add(kind, this.decoders[kind].decode(bytes, { stream: true }));
    if (descriptor !== 1) return;
    this.printed += bytes.length;
    if (this.printed <= MOST_SAVED_MB * 2 ** 20) this.savedOutput.push(bytes);
    this.saveButton.hidden = false;
  }

  /** Offers the line for input. */
  askForInput(): void {
    this.transcript.render();
    if (this.hasInputEnded || !this.form.hidden) return;
    this.setInUse(true);
    this.form.hidden = false;
    if (!isInFrame()) this.field.focus();
  }

  /** Call when the program has ended. */
  finish(): void {
    for (const kind of ['stdout', 'stderr'] as const) this.transcript.add(kind, this.decoders[kind].decode());
    this.transcript.render();
    this.closeForm();
  }

  /** Unused, it is only out of sight: a screen reader would not announce the text of a log that has just appeared. */
  private setInUse(isInUse: boolean): void {
    this.root.classList.toggle('unused', !isInUse);
    part(this.root, 'pre').tabIndex = isInUse ? 0 : -1;
  }

  private handleKey(event: KeyboardEvent): void {
    const isEnter = event.key === 'Enter' && !event.shiftKey && !event.isComposing;
    const isEnd = event.key === 'd' && event.ctrlKey;
    if (isEnter || isEnd) event.preventDefault();
    if (isEnter) this.form.requestSubmit();
    if (isEnd) this.endInput();
  }

  private fitField(): void {
    this.field.rows = this.field.value.split('\n', 5).length;
  }

  private send(text: string): void {
    this.field.value = '';
    this.fitField();
    this.transcript.add('typed', text);
    this.events.onInput(new TextEncoder().encode(text));
  }

  private async give(file: File): Promise<void> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (this.form.hidden) return;
    this.field.value = '';
    this.transcript.add('typed', `< ${file.name}\n`);
    this.events.onInput(bytes);
    this.endInput();
  }

  private endInput(): void {
    this.send(this.field.value);
    this.closeForm();
    this.events.onEndOfInput();
  }

  private closeForm(): void {
    if (this.form.contains(document.activeElement)) part(this.root, 'pre').focus({ preventScroll: true });
    this.hasInputEnded = this.form.hidden = true;
  }

  private showTruncationNotice(): void {
    const saved =
      this.printed > MOST_SAVED_MB * 2 ** 20 ? `, and the first ${MOST_SAVED_MB} MB can be saved` : '';
    setText(part(this.root, '.cut'), `Only the end is shown${saved}.`);
  }
}

function newDecoders(): Record<'stdout' | 'stderr', TextDecoder> {
  const options = { ignoreBOM: true };
  return { stdout: new TextDecoder('utf-8', options), stderr: new TextDecoder('utf-8', options) };
}
