import { setTimeout as delay } from 'node:timers/promises';
import { type Bitmap, blankBitmap } from '../../../image/bitmap.js';
import type { WindowEvent } from '../../../input/events.js';
import { notice } from '../../../runtime/standard-streams.js';
import type { ErrorReport, Outcome, WindowState } from '../../protocol.js';
import type { Display, DisplayEvents } from '../display/display.js';
import { LocalDisplay } from '../display/local-display.js';
import { remoteDisplay } from '../display/remote-display.js';
import type { Failure, ThreadSetup } from '../thread-setup.js';
import { ManagedWindow } from './managed-window.js';

/** A program that draws and exits at once must not leave an address that leads nowhere. */
const ADDRESS_DELAY_MS = 250;
/** How long an exit waits for a page, which paints nothing while it is in the background. */
const LAST_FRAME_MS = 1000;
const LONGEST_PRINTED_TITLE = 80;
const HOW_TO_END = {
  listening: 'The program is listening to its window. Close the window, or press Ctrl-C, to end it.',
  finished: 'The program has finished. Close its window, or press Ctrl-C, to end it.',
  failed: 'The window shows how far the program got. Close it, or press Ctrl-C, to end the program.',
};

interface ManagerEvents {
  onConnected(): void;
  onInput(id: number, event: WindowEvent): void;
  onClosed(endsProgram: boolean, isRunning: boolean): void;
  onStopped(): void;
  onFailure(failure: Failure): void;
}

/** Opens and closes the program's windows, each known by an id. Its public methods are the program's commands. */
export class WindowManager {
  private readonly windows = new Map<number, ManagedWindow>();
  /** The windows that show a picture. They take no input, and the program sends the pixels anew at each show. */
  private readonly pictures = new Set<number>();
  private readonly display: Display;
  /** What every window says of the program. */
  private progress: Pick<WindowState, 'outcome' | 'error'> = { outcome: 'running' };
  private hasPrintedAddress = false;
  private hasConnected = false;
  private isOver = false;

  constructor(
    private readonly setup: Pick<ThreadSetup, 'mode' | 'program' | 'host'>,
    private readonly events: ManagerEvents,
  ) {
    const reports: DisplayEvents = {
      onOpening: (id, address, isAppWindow) => void this.noteOpening(id, address, isAppWindow),
      onRequest: (id) => this.find(id).notePageRequest(),
      onConnected: (id, page) => this.noteConnected(id, page),
      onMessage: (id, page, message) => this.find(id).noteMessage(page, message),
      onGone: (id, page, code) => this.find(id).noteGone(page, code),
      onBrowserExit: () => this.noteBrowserExit(),
      onFailure: (failure) => this.fail(failure),
    };
    this.display = setup.host ? remoteDisplay(setup.host, reports) : new LocalDisplay(reports);
  }

  setTitle(id: number, title: string): void {
    this.find(id).update({ title });
  }

  setLocation(id: number, x: number, y: number): void {
    this.find(id).update({ location: [x, y] });
  }

  setEndsProgram(id: number, endsProgram: boolean): void {
    this.find(id).endsProgram = endsProgram;
  }

  setOutcome(outcome: Outcome): void {
    this.updateAll({ outcome });
    this.sayHowToEnd();
  }

  setError(error: ErrorReport): void {
    this.updateAll({ error });
  }

  setDrawing(id: number, getFrame: () => Bitmap, density: number): void {
    this.find(id).setFrame(getFrame, density);
  }

  setPicture(id: number, bitmap: Bitmap): void {
    this.pictures.add(id);
    this.find(id).setFrame(() => bitmap, 1);
  }

  setVisible(id: number, isVisible: boolean): void {
    const window = this.find(id);
    if (isVisible && !this.isOver) {
      window.update({ isVisible, wasClosed: false });
      this.display.open(id, this.setup.mode === 'auto' ? window.canvasSize() : undefined);
    }
    // A window of our own goes away. A tab stays, blank, so that it can come back.
    else if (window.state.isAppWindow) this.close(id);
    else this.hide(id);
  }

  isVisible(id: number): boolean {
    return this.find(id).state.isVisible;
  }

  isAnyVisible(): boolean {
    return [...this.windows.values()].some((window) => window.state.isVisible);
  }

  close(id: number): void {
    this.hide(id);
    this.find(id).prepareToClose();
    if (this.isOver) return;
    this.display.close(id);
    if (!this.isAnyVisible()) this.display.closeBrowser();
  }

  /** Lets the pages paint their last frames, and leaves this thread idle for good. */
  stop(): void {
    if (this.setup.mode === 'link' && !this.hasConnected && this.isAnyVisible())
      this.fail('the program ended before its address was opened');
    this.isOver = true;
    const painted = Promise.all([...this.windows.values()].map((window) => window.flush()));
    void Promise.race([painted, delay(LAST_FRAME_MS)]).then(() => {
      this.closeAll();
      this.events.onStopped();
    });
  }

  private closeAll(): void {
    this.isOver = true;
    for (const window of this.windows.values()) window.prepareToClose();
    this.display.end();
    for (const id of this.windows.keys()) this.hide(id);
  }

  private updateAll(changes: Partial<typeof this.progress>): void {
    this.progress = { ...this.progress, ...changes };
    for (const window of this.windows.values()) window.update(changes);
  }

  private sayHowToEnd(): void {
    const { outcome } = this.progress;
    if (outcome !== 'running' && (this.hasPrintedAddress || this.hasConnected)) notice(HOW_TO_END[outcome]);
  }

  private hide(id: number): void {
    this.find(id).update({ isVisible: false });
    if (this.pictures.has(id)) this.find(id).setFrame(() => blankBitmap(0, 0), 1);
  }

  private find(id: number): ManagedWindow {
    let window = this.windows.get(id);
    if (!window) {
      const { program } = this.setup;
      const state = {
        title: '',
        program,
        isVisible: false,
        wasClosed: false,
        isAppWindow: false,
        density: 1,
      };
      window = new ManagedWindow(id, { ...state, ...this.progress }, this.display, {
        onInput: (event) => this.pictures.has(id) || this.events.onInput(id, event),
        onClosed: () => this.noteClosed(id),
      });
      this.windows.set(id, window);
    }
    return window;
  }

  private async noteOpening(id: number, address: string, isAppWindow: boolean): Promise<void> {
    const window = this.find(id);
    window.update({ isAppWindow });
    if (this.setup.mode !== 'link') return;
    await delay(ADDRESS_DELAY_MS);
    if (!window.state.isVisible || this.isOver) return;
    const title = window.state.title.replace(/\p{Cc}/gu, ' ').trim() || window.state.program;
    notice(`[${title.slice(0, LONGEST_PRINTED_TITLE)}] The window is at ${address}`);
    this.hasPrintedAddress = true;
    this.sayHowToEnd();
  }

  private noteConnected(id: number, page: string): void {
    this.find(id).noteConnected(page);
    this.hasConnected = true;
    this.sayHowToEnd();
    this.events.onConnected();
    const { isAppWindow, isVisible } = this.find(id).state;
    // The program hid it while the browser was still opening it.
    if (isAppWindow && !isVisible) this.close(id);
  }

  private noteBrowserExit(): void {
    for (const window of this.windows.values()) window.noteBrowserExit();
  }

  private noteClosed(id: number): void {
    const window = this.find(id);
    const wasVisible = window.state.isVisible;
    window.update({ wasClosed: wasVisible || window.state.wasClosed });
    this.close(id);
    if (wasVisible)
      this.events.onClosed(window.endsProgram, this.progress.outcome !== 'failed' && !this.isOver);
  }

  private fail(failure: Failure): void {
    this.closeAll();
    this.events.onFailure(failure);
  }
}
