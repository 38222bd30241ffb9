import type { Bitmap } from '../image/bitmap.js';
import type { InputState } from '../input/input-state.js';
import { notice } from '../runtime/standard-streams.js';
import { type Browser, openBrowser } from './browser.js';
import { CLOSED_BY_PROGRAM, ENDED } from './protocol.js';
import { PageServer } from './server.js';
import { type Failure, STD_DRAW_WINDOW, type ThreadSetup } from './shared-state.js';
import { View } from './view.js';

const CONNECT_TIMEOUT_MS = 15_000;

interface DesktopEvents {
  onSeen(): void;
  onClosed(window: number): void;
  onFailure(failure: Failure): void;
}

/** Opens and closes the program's windows. Its public methods are the program's commands. */
export class Desktop {
  private readonly views = new Map<number, View>();
  private readonly browsers = new Map<View, Browser>();
  private readonly server = new PageServer((window) => this.views.get(window));
  private isOver = false;

  constructor(
    private readonly mode: ThreadSetup['mode'],
    private readonly input: InputState,
    private readonly events: DesktopEvents,
  ) {}

  setTitle(window: number, title: string): void {
    this.view(window).update({ title });
  }

  setDrawing(getFrame: () => Bitmap, density: number): void {
    this.view(STD_DRAW_WINDOW).setFrame(getFrame, density);
  }

  setPicture(window: number, bitmap: Bitmap): void {
    this.view(window).setFrame(() => bitmap, 1);
  }

  setVisible(window: number, isVisible: boolean): void {
    const view = this.view(window);
    view.update({ isVisible: isVisible && !this.isOver });
    if (view.state.isVisible) void this.open(window, view);
    // A window of our own goes away. A tab stays, blank, so that it can come back.
    else if (this.browsers.get(view)?.isOurs) this.close(window);
  }

  isVisible(window: number): boolean {
    return this.view(window).state.isVisible;
  }

  isAnyVisible(): boolean {
    return [...this.views.values()].some((view) => view.state.isVisible);
  }

  close(window: number, code: number = CLOSED_BY_PROGRAM): void {
    const view = this.view(window);
    view.update({ isVisible: false });
    view.disconnect(code);
    this.browsers.get(view)?.close();
    this.browsers.delete(view);
  }

  /** Leaves this thread idle for good. */
  stop(): void {
    this.isOver = true;
    for (const window of this.views.keys()) this.close(window, ENDED);
  }

  private view(window: number): View {
    let view = this.views.get(window);
    if (!view) {
      view = new View(window === STD_DRAW_WINDOW ? this.input : undefined, this.events.onSeen, () =>
        this.noteClosed(window),
      );
      this.views.set(window, view);
    }
    return view;
  }

  private noteClosed(window: number): void {
    const wasVisible = this.isVisible(window);
    this.close(window);
    if (wasVisible) this.events.onClosed(window);
  }

  private async open(window: number, view: View): Promise<void> {
    const address = await this.server.addressOf(window).catch(() => undefined);
    if (!view.state.isVisible || this.browsers.has(view)) return;
    if (!address) return this.fail('this system does not allow a server on 127.0.0.1');
    if (this.mode === 'link') return notice(`The window is at ${address}`);

    const failUnlessSeen = (failure: Failure) => {
      if (this.browsers.get(view) === browser && !view.hasBeenSeen) this.fail(failure);
    };
    const browser = openBrowser(address, view.canvasSize(), () =>
      failUnlessSeen('no browser could be started'),
    );
    this.browsers.set(view, browser);
    setTimeout(() => failUnlessSeen('the browser was started but never connected'), CONNECT_TIMEOUT_MS);
  }

  private fail(failure: Failure): void {
    this.stop();
    this.events.onFailure(failure);
  }
}
