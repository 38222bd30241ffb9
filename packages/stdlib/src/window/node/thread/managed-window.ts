import { type Bitmap, blankBitmap } from '../../../image/bitmap.js';
import { toInputEvent, type WindowEvent } from '../../../input/events.js';
import { LOST, READY, RECONNECTING, type WindowState } from '../../protocol.js';
import type { Display, Size } from '../display/display.js';
import { PageConnection } from './page-connection.js';

/** How long the last page may be away before the window counts as closed, and how long if it is being reloaded. */
const AWAY_MS = 750;
const RELOADING_MS = 10_000;
const SHORTEST_FRAME_MS = 12;

/** What a window's pages do. */
interface WindowEvents {
  onInput(event: WindowEvent): void;
  onClosed(): void;
}

/** One window's content, and the pages that show it. */
export class ManagedWindow {
  /** Whether the program ends when the user closes this window. */
  endsProgram = false;
  /** By name. */
  private readonly pages = new Map<string, PageConnection>();
  private getFrame: () => Bitmap = () => blankBitmap(0, 0);
  private frame: Bitmap | undefined;
  private lastPublished = 0;
  private publishTimer: NodeJS.Timeout | undefined;
  private closeTimer: NodeJS.Timeout | undefined;
  private isReloading = false;
  /** The last page went without a goodbye, as when a laptop sleeps, and is expected back. */
  private isLost = false;

  constructor(
    private readonly id: number,
    public state: WindowState,
    private readonly display: Display,
    private readonly events: WindowEvents,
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

  canvasSize(): Size {
    const { width, height } = this.currentFrame();
    return { width: width / this.state.density, height: height / this.state.density };
  }

  /** A reload asks for the page first, and only then drops the old connection. */
  notePageRequest(): void {
    this.isReloading = true;
    if (this.closeTimer) this.startCloseTimer();
  }

  /** A browser that quits may not say goodbye, and its pages will not be back. */
  noteBrowserExit(): void {
    if (this.isLost) this.startCloseTimer();
  }

  noteConnected(name: string): void {
    this.pages.set(name, new PageConnection((message) => this.display.send(this.id, name, message)));
    this.isReloading = false;
    this.cancelCloseTimer();
    this.publishSoon();
  }

  noteMessage(name: string, message: string): void {
    if (message === READY) {
      this.pages.get(name)?.notePainted();
      this.publishSoon();
      return;
    }
    const event = toInputEvent(parseOrUndefined(message));
    if (event) this.events.onInput('x' in event ? { ...event, user: false } : event);
    // Refusing a page is not the user closing the window, so the program goes on.
    else this.display.refuse(this.id, name);
  }

  noteGone(name: string, code?: number): void {
    this.pages.get(name)?.noteGone();
    this.pages.delete(name);
    this.events.onInput({ type: 'disconnect' });
    if (this.pages.size > 0 || code === undefined) return;
    this.isLost = code === LOST || code === RECONNECTING;
    if (!this.isLost) this.startCloseTimer();
  }

  /** Sends the newest frame however far behind a page is, and resolves once every page has painted it. */
  async flush(): Promise<void> {
    const pages = [...this.pages.values()];
    for (const page of pages) this.publishTo(page);
    await Promise.all(pages.map((page) => page.caughtUp()));
  }

  /** Call before the pages are sent away, which does not count as the user closing the window. */
  prepareToClose(): void {
    for (const page of this.pages.values()) {
      page.sendState(this.state);
      page.noteGone();
    }
    this.pages.clear();
    this.cancelCloseTimer();
  }

  /** The window counts as closed unless a page connects in time. */
  private startCloseTimer(): void {
    clearTimeout(this.closeTimer);
    this.closeTimer = setTimeout(this.events.onClosed, this.isReloading ? RELOADING_MS : AWAY_MS);
  }

  private cancelCloseTimer(): void {
    clearTimeout(this.closeTimer);
    this.closeTimer = undefined;
    this.isLost = false;
  }

  private currentFrame(): Bitmap {
    this.frame ??= this.getFrame();
    return this.frame;
  }

  private publishSoon(): void {
    if (this.publishTimer || this.pages.size === 0) return;
    const publish = () => {
      this.publishTimer = undefined;
      for (const page of this.pages.values()) if (page.isReady()) this.publishTo(page);
    };
    this.publishTimer = setTimeout(
      publish,
      Math.max(0, this.lastPublished + SHORTEST_FRAME_MS - performance.now()),
    );
  }

  private publishTo(page: PageConnection): void {
    const start = performance.now();
    page.sendState(this.state);
    if (this.state.isVisible && page.sendFrame(this.currentFrame())) this.lastPublished = start;
  }
}

function parseOrUndefined(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
