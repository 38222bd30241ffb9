// Runs programs, and shows all that they do, inside any element. Its style is player.css.
import type { Crash, Job, SoundMessage, ToPage } from '@course/stdlib/page';
import type { Code, Features } from '../model.js';
import type { Assets } from './assets.js';
import { ConsoleView } from './console-view.js';
import { element, isInFrame } from './dom.js';
import { FilesView } from './files-view.js';
import { noInputAdvice } from './no-input.js';
import { Run } from './run.js';
import { ScreenKeyboard } from './screen-keyboard.js';
import { SoundView } from './sound-view.js';
import { WindowsView } from './windows-view.js';

/** A program that only sets listeners up has done so by now, and then takes input even with no shared memory. */
const LISTENER_SETUP_MS = 700;

export interface Program {
  name: string;
  job: Job;
  code: Code | Promise<Code>;
  features: Features;
}

/** One that is `listening` has run its last line, and still takes keys and clicks. */
export type Phase = 'loading' | 'running' | 'reading' | 'listening' | 'finished' | 'crashed' | 'stopped';

export interface Status {
  phase: Phase;
  /** The exit status, once it has finished. */
  status?: number;
  crash?: Crash;
}

export const isOver = (phase: Phase): boolean => ['finished', 'crashed', 'stopped'].includes(phase);

export class Player {
  private readonly windows: WindowsView = new WindowsView({
    name: () => this.program?.name ?? '',
    takesKeys: () => Boolean(this.program?.features.keys) && !isOver(this.phase),
    onInput: (window, event) => this.run?.sendEvent(window, event),
  });
  private readonly console = new ConsoleView(() => this.program?.name ?? '', {
    onInput: (bytes) => this.giveInput((run) => run.sendInput(bytes)),
    onEndOfInput: () => this.giveInput((run) => run.endInput()),
  });
  readonly keyboard: ScreenKeyboard = new ScreenKeyboard((event) => this.windows.sendKey(event));
  private readonly files = new FilesView();
  private readonly error = element('<pre class="error" role="alert" tabindex="0" hidden></pre>');
  private readonly advice = element('<p class="advice" role="alert" hidden></p>');
  private readonly nothing = element('<p class="nothing" hidden>The program left nothing to show.</p>');
  private readonly sound: SoundView;
  private hasRead = false;
  private program: Program | undefined;
  private run: Run | undefined;
  private phase: Phase = 'stopped';
  private adviceTimer: number | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly assets: Pick<Assets, 'forWorker' | 'text'>,
    private readonly onStatus: (status: Status) => void,
  ) {
    root.classList.add('player');
    this.sound = new SoundView({
      assets,
      isOver: () => isOver(this.phase),
      isInteractive: () => this.windows.isAnyVisible || this.hasRead,
      onError: (message) => this.console.write(2, new TextEncoder().encode(`${message}\n`)),
    });
    const { advice, error, windows, keyboard, files, nothing } = this;
    root.append(
      advice,
      error,
      windows.root,
      keyboard.root,
      this.console.root,
      nothing,
      files.root,
      this.sound.root,
    );
  }

  /** Stops any program that is running, and starts one. */
  async start(given: Program): Promise<void> {
    this.stop();
    const program = { ...given };
    this.program = program;
    this.root.classList.toggle('takes-mouse', program.features.mouse);
    this.hasRead = false;
    this.windows.reset();
    this.console.reset();
    this.error.hidden = this.advice.hidden = this.nothing.hidden = true;
    this.setStatus({ phase: 'loading' });
    const isWanted = () => this.program === program && this.phase === 'loading';
    try {
      const [code, assets] = await Promise.all([program.code, this.assets.forWorker()]);
      if (!isWanted()) return;
      const files = this.files.prepare(program.job, program.features.readsFiles && program.features.args);
      this.run = new Run({ job: { ...program.job, files }, code, ...assets }, (message) =>
        this.show(message),
      );
    } catch (error) {
      if (isWanted()) this.end({ phase: 'crashed', crash: { report: (error as Error).message } });
    }
  }

  stop(): void {
    this.sound.stop();
    if (!isOver(this.phase)) this.end({ phase: 'stopped' });
  }

  private show(message: ToPage): void {
    switch (message.type) {
      case 'started':
        this.setStatus({ phase: 'running' });
        if (!message.mailbox)
          this.adviceTimer = window.setTimeout(() => this.adviseOnKeys(), LISTENER_SETUP_MS);
        break;
      case 'output':
        for (const [descriptor, bytes] of message.pieces) this.console.write(descriptor, bytes);
        break;
      case 'sound':
        this.sound.receive(message as SoundMessage);
        break;
      case 'read':
        this.hasRead = true;
        if (!this.run?.isReading) break;
        if (crossOriginIsolated) this.console.askForInput();
        else this.advise('typed input');
        this.setStatus({ phase: 'reading' });
        break;
      case 'file':
        this.files.apply(message.path, message.change);
        break;
      case 'window':
      case 'frame':
        this.windows.show(message);
        break;
      case 'receiving':
        this.advice.hidden = true;
        break;
      case 'listening':
        this.setStatus({ phase: 'listening' });
        break;
      case 'ended':
        this.end({
          phase: message.crash ? 'crashed' : 'finished',
          status: message.status,
          crash: message.crash,
        });
    }
  }

  private giveInput(give: (run: Run) => void): void {
    if (!this.run) return;
    give(this.run);
    if (this.phase === 'reading' && !this.run.isReading) this.setStatus({ phase: 'running' });
  }

  private adviseOnKeys(): void {
    const { keys, mouse } = this.program?.features ?? {};
    const needs = [keys && 'the keyboard', mouse && 'the mouse'].filter(Boolean).join(' and ');
    if (needs && !this.run?.isReceiving) this.advise(needs);
  }

  private advise(needs: string): void {
    this.advice.replaceChildren(...noInputAdvice(this.program?.name ?? '', needs));
    this.advice.hidden = false;
  }

  private end(status: Status): void {
    this.run?.stop();
    this.run = undefined;
    clearTimeout(this.adviceTimer);
    this.windows.flush();
    this.console.finish();
    this.files.render();
    this.error.hidden = !status.crash;
    this.error.textContent = status.crash?.report ?? '';
    // From a frame, this would scroll the page round it.
    if (status.crash && !isInFrame()) this.error.scrollIntoView({ block: 'nearest' });
    const parts = [this.error, this.advice, this.files.root];
    const isUsed = this.windows.isAnyVisible || this.console.isInUse || this.sound.isUsed;
    this.nothing.hidden = isUsed || parts.some(({ hidden }) => !hidden);
    this.setStatus(status);
    this.sound.render();
  }

  private setStatus(status: Status): void {
    if (status.phase === this.phase) return;
    this.phase = status.phase;
    this.onStatus(status);
  }
}
