import type { WebSocket } from 'ws';
import { type Bitmap, blankBitmap } from '../image/bitmap.js';
import type { WindowEvent } from '../input/events.js';
import { LOST, RECONNECTING, type WindowState } from './protocol.js';
import { Viewer } from './viewer.js';

/** How long the last page may be away before the window counts as closed, and how long if it is being reloaded. */
const AWAY_MS = 750;
const RELOADING_MS = 10_000;
const SHORTEST_FRAME_MS = 12;

/** What a window's pages do. */
interface ViewEvents {
  onSeen(): void;
  onInput(event: WindowEvent): void;
  onClosed(): void;
}

/** One window's content, and the pages that show it. */
export class View {
  /** Whether the program ends when the user closes this window. */
  endsProgram = false;
  /** By the name that each page gives itself, so that one that reconnects replaces its dead connection. */
  private readonly viewers = new Map<string, Viewer>();
  private getFrame: () => Bitmap = () => blankBitmap(0, 0);
  private frame: Bitmap | undefined;
  private lastPublished = 0;
  private publishTimer: NodeJS.Timeout | undefined;
  private closeTimer: NodeJS.Timeout | undefined;
  private isReloading = false;
  /** The last page went without a goodbye, as when a laptop sleeps, and is expected back. */
  private isLost = false;

  constructor(
    public state: WindowState,
    private readonly events: ViewEvents,
  ) {}

  update(changes: Partial<WindowState>): void {
    this.state = { ...this.state, ...changes };
    if (!this.state.isVisible) this.frame = undefined;
    this.publishSoon();
  }

  /** Says that the picture has changed. It is fetched only when a page is ready for it. */
  setFrame(getFrame: () => Bitmap, density: number): void {
    this.getFrame = getFrame;
    this.frame = undefined;
    if (density === this.state.density) this.publishSoon();
    else this.update({ density });
  }

  canvasSize(): { width: number; height: number } {
    const { width, height } = this.currentFrame();
    return { width: width / this.state.density, height: height / this.state.density };
  }

  /** A reload asks for the page first, and only then drops the old connection. */
  notePageRequest(): void {
    this.isReloading = true;
    if (this.closeTimer) this.closeUnlessBack();
  }

  /** A browser that quits may not say goodbye, and its pages will not be back. */
  noteBrowserExit(): void {
    if (this.isLost) this.closeUnlessBack();
  }

  connect(socket: WebSocket, page: string): void {
    this.viewers.get(page)?.close(RECONNECTING);
    const viewer = new Viewer(socket, {
      onReady: () => this.publishSoon(),
      onInput: this.events.onInput,
      onGone: (code) => {
        this.viewers.delete(page);
        this.events.onInput({ type: 'disconnect' });
        if (this.viewers.size > 0 || code === undefined) return;
        this.isLost = code === LOST || code === RECONNECTING;
        if (!this.isLost) this.closeUnlessBack();
      },
    });
    this.viewers.set(page, viewer);
    this.isReloading = false;
    this.cancelClosing();
    this.publishSoon();
    this.events.onSeen();
  }

  /** Sends the newest frame however far behind a page is, and resolves once every page has painted it. */
  async flush(): Promise<void> {
    const viewers = [...this.viewers.values()];
    for (const viewer of viewers) this.publishTo(viewer);
    await Promise.all(viewers.map((viewer) => viewer.caughtUp()));
  }

  /** Sends every page away, without that counting as the user closing the window. */
  disconnect(code: number): void {
    for (const viewer of this.viewers.values()) {
      viewer.sendState(this.state);
      viewer.close(code);
    }
    this.cancelClosing();
  }

  private closeUnlessBack(): void {
    clearTimeout(this.closeTimer);
    this.closeTimer = setTimeout(this.events.onClosed, this.isReloading ? RELOADING_MS : AWAY_MS);
  }

  private cancelClosing(): void {
    clearTimeout(this.closeTimer);
    this.closeTimer = undefined;
    this.isLost = false;
  }

  private currentFrame(): Bitmap {
    this.frame ??= this.getFrame();
    return this.frame;
  }

  private publishSoon(): void {
    if (this.publishTimer || this.viewers.size === 0) return;
    const publish = () => {
      this.publishTimer = undefined;
      for (const viewer of this.viewers.values()) if (viewer.isReady()) this.publishTo(viewer);
    };
    this.publishTimer = setTimeout(
      publish,
      Math.max(0, this.lastPublished + SHORTEST_FRAME_MS - performance.now()),
    );
  }

  private publishTo(viewer: Viewer): void {
    const start = performance.now();
    viewer.sendState(this.state);
    if (this.state.isVisible && viewer.sendFrame(this.currentFrame())) this.lastPublished = start;
  }
}
