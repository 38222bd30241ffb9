import { setTimeout as delay } from 'node:timers/promises';
import { type Bitmap, blankBitmap } from '../../image/bitmap.js';
import type { WindowEvent } from '../../input/events.js';
import { notice } from '../../runtime/standard-streams.js';
import { Launcher } from '../browser/launcher.js';
import { CLOSED_BY_PROGRAM, ENDED, type Outcome } from '../protocol.js';
import type { Failure, ThreadSetup } from '../thread-setup.js';
import { PageServer } from './server.js';
import { View } from './view.js';

/** A program that draws and exits at once must not leave an address that leads nowhere. */
const ADDRESS_DELAY_MS = 250;
/** How long an exit waits for a page, which paints nothing while it is in the background. */
const LAST_FRAME_MS = 1000;
const HOW_TO_END = {
  listening: 'The program is listening to its window. Close the window, or press Ctrl-C, to end it.',
  finished: 'The program has finished. Close its window, or press Ctrl-C, to end it.',
  failed: 'The window shows how far the program got. Close it, or press Ctrl-C, to end the program.',
};

interface DesktopEvents {
  onConnected(): void;
  onInput(window: number, event: WindowEvent): void;
  onClosed(endsProgram: boolean, isRunning: boolean): void;
  onStopped(): void;
  onFailure(failure: Failure): void;
}

/** Opens and closes the program's windows, each known by an id. Its public methods are the program's commands. */
export class Desktop {
  private readonly views = new Map<number, View>();
  /** The windows that show a picture. They take no input, and the program sends the pixels anew at each show. */
  private readonly pictures = new Set<number>();
  private readonly server = new PageServer((window) => this.views.get(window));
  private readonly launcher = new Launcher(
    (failure) => this.fail(failure),
    () => this.noteBrowserExit(),
  );
  private outcome: Outcome = { is: 'running' };
  private hasPrintedAddress = false;
  private hasConnected = false;
  private isOver = false;

  constructor(
    private readonly mode: ThreadSetup['mode'],
    private readonly program: string,
    private readonly events: DesktopEvents,
  ) {}

  setTitle(window: number, title: string): void {
    this.view(window).update({ title });
  }

  setLocation(window: number, x: number, y: number): void {
    this.view(window).update({ location: [x, y] });
  }

  setEndsProgram(window: number, endsProgram: boolean): void {
    this.view(window).endsProgram = endsProgram;
  }

  setOutcome(outcome: Outcome): void {
    this.outcome = outcome;
    for (const view of this.views.values()) view.update({ outcome });
    this.sayHowToEnd();
  }

  setDrawing(window: number, getFrame: () => Bitmap, density: number): void {
    this.view(window).setFrame(getFrame, density);
  }

  setPicture(window: number, bitmap: Bitmap): void {
    this.pictures.add(window);
    this.view(window).setFrame(() => bitmap, 1);
  }

  setVisible(window: number, isVisible: boolean): void {
    const view = this.view(window);
    if (isVisible && !this.isOver) {
      view.update({ isVisible });
      void this.open(window, view);
    }
    // A window of our own goes away. A tab stays, blank, so that it can come back.
    else if (view.state.isAppWindow) this.close(window);
    else this.hide(window);
  }

  isVisible(window: number): boolean {
    return this.view(window).state.isVisible;
  }

  isAnyVisible(): boolean {
    return [...this.views.values()].some((view) => view.state.isVisible);
  }

  close(window: number): void {
    this.hide(window);
    this.view(window).disconnect(CLOSED_BY_PROGRAM);
    this.launcher.forget(window);
    if (!this.isAnyVisible()) this.launcher.closeBrowser();
  }

  /** Lets the pages paint their last frames, and leaves this thread idle for good. */
  stop(): void {
    if (this.mode === 'link' && !this.hasConnected && this.isAnyVisible())
      this.fail('the program ended before its address was opened');
    this.isOver = true;
    const painted = Promise.all([...this.views.values()].map((view) => view.flush()));
    void Promise.race([painted, delay(LAST_FRAME_MS)]).then(() => {
      this.closeAll();
      this.events.onStopped();
    });
  }

  private closeAll(): void {
    this.isOver = true;
    for (const [window, view] of this.views) {
      view.disconnect(ENDED);
      this.close(window);
    }
  }

  private sayHowToEnd(): void {
    if (this.outcome.is !== 'running' && (this.hasPrintedAddress || this.hasConnected))
      notice(HOW_TO_END[this.outcome.is]);
  }

  private hide(window: number): void {
    this.view(window).update({ isVisible: false });
    if (this.pictures.has(window)) this.view(window).setFrame(() => blankBitmap(0, 0), 1);
  }

  private view(window: number): View {
    let view = this.views.get(window);
    if (!view) {
      view = new View(
        {
          title: '',
          program: this.program,
          isVisible: false,
          isAppWindow: false,
          density: 1,
          outcome: this.outcome,
        },
        {
          onConnected: () => this.noteConnected(window),
          onInput: (event) => this.pictures.has(window) || this.events.onInput(window, event),
          onClosed: () => this.noteClosed(window),
        },
      );
      this.views.set(window, view);
    }
    return view;
  }

  private noteConnected(window: number): void {
    this.launcher.noteConnected(window);
    this.hasConnected = true;
    this.sayHowToEnd();
    this.events.onConnected();
    const { isAppWindow, isVisible } = this.view(window).state;
    // The program hid it while the browser was still opening it.
    if (isAppWindow && !isVisible) this.close(window);
  }

  private noteBrowserExit(): void {
    for (const view of this.views.values()) view.noteBrowserExit();
  }

  private noteClosed(window: number): void {
    const wasVisible = this.isVisible(window);
    this.close(window);
    if (wasVisible)
      this.events.onClosed(this.view(window).endsProgram, this.outcome.is !== 'failed' && !this.isOver);
  }

  private async open(window: number, view: View): Promise<void> {
    const address = await this.server.addressOf(window).catch(() => undefined);
    if (this.mode === 'link') await delay(ADDRESS_DELAY_MS);
    if (!view.state.isVisible || this.isOver) return;
    if (!address) this.fail('this system does not allow a server on 127.0.0.1');
    else if (this.mode === 'link') {
      notice(`The window is at ${address}`);
      this.hasPrintedAddress = true;
      this.sayHowToEnd();
    } else if (!this.launcher.has(window))
      view.update({ isAppWindow: this.launcher.open(window, address, view.canvasSize()) });
  }

  private fail(failure: Failure): void {
    this.closeAll();
    this.events.onFailure(failure);
  }
}
