import type { WebSocket } from 'ws';
import { type Bitmap, blankBitmap } from '../image/bitmap.js';
import { toInputEvent, type WindowEvent } from '../input/events.js';
import { encodeFrame } from './frame-encoding.js';
import { READY, type WindowState } from './protocol.js';

/** How long the last page may be away before the window counts as closed, and how long if it is being reloaded. */
const AWAY_MS = 750;
const RELOADING_MS = 10_000;
const SHORTEST_FRAME_MS = 12;
const POLICY_VIOLATION = 1008;

/** One connected page. It gets a message only when it has acknowledged the last, so a slow one just misses frames. */
interface Viewer {
  socket: WebSocket;
  isReady: boolean;
  state?: WindowState;
  frame?: Bitmap;
}

/** What a window's pages do. */
interface ViewEvents {
  onSeen(): void;
  onInput(event: WindowEvent): void;
  onClosed(): void;
}

/** One window's content, and the pages that show it. */
export class View {
  state: WindowState = { title: '', isVisible: false, isAppWindow: false, density: 1 };
  /** Whether the program ends when the user closes this window. */
  endsProgram = false;
  private readonly viewers = new Set<Viewer>();
  private getFrame: () => Bitmap = () => blankBitmap(0, 0);
  private frame: Bitmap | undefined;
  private lastPublished = 0;
  private publishTimer: NodeJS.Timeout | undefined;
  private closeTimer: NodeJS.Timeout | undefined;
  private isReloading = false;
  private isLost = false;

  constructor(private readonly events: ViewEvents) {}

  update(changes: Partial<WindowState>): void {
    this.state = { ...this.state, ...changes };
    if (!this.state.isVisible) this.dropFrames();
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

  /** A browser that quits may not say goodbye, so its lost pages will not be back. */
  noteBrowserExit(): void {
    if (this.isLost) this.closeUnlessBack();
  }

  connect(socket: WebSocket): void {
    const viewer: Viewer = { socket, isReady: true };
    this.viewers.add(viewer);
    this.isReloading = false;
    this.cancelClosing();
    socket.on('message', (data, isBinary) => this.receive(viewer, isBinary ? '' : String(data)));
    socket.on('error', () => this.viewers.delete(viewer));
    socket.on('close', () => {
      if (!this.viewers.delete(viewer)) return;
      this.events.onInput({ type: 'disconnect' });
      if (this.viewers.size === 0) this.closeUnlessBack();
    });
    this.publishSoon();
    this.events.onSeen();
  }

  /** Sends every page away, without that counting as the user closing the window. */
  disconnect(code: number): void {
    for (const viewer of this.viewers) {
      this.sendState(viewer);
      viewer.socket.close(code);
    }
    if (this.viewers.size > 0) this.events.onInput({ type: 'disconnect' });
    this.viewers.clear();
    this.cancelClosing();
  }

  private receive(viewer: Viewer, message: string): void {
    if (!this.viewers.has(viewer)) return;
    if (message === READY) {
      viewer.isReady = true;
      this.publishSoon();
      return;
    }
    const event = toInputEvent(parseOrUndefined(message));
    if (event) this.events.onInput('x' in event ? { ...event, user: false } : event);
    else {
      // Refusing a page is not the user closing the window, so the program goes on.
      this.viewers.delete(viewer);
      viewer.socket.close(POLICY_VIOLATION, 'Only keyboard and mouse events are accepted');
    }
  }

  private closeUnlessBack(): void {
    clearTimeout(this.closeTimer);
    this.closeTimer = setTimeout(this.events.onClosed, this.isReloading ? RELOADING_MS : AWAY_MS);
  }

  private cancelClosing(): void {
    clearTimeout(this.closeTimer);
    this.closeTimer = undefined;
  }

  private dropFrames(): void {
    this.frame = undefined;
    for (const viewer of this.viewers) viewer.frame = undefined;
  }

  private currentFrame(): Bitmap {
    this.frame ??= this.getFrame();
    return this.frame;
  }

  private publishSoon(): void {
    if (this.publishTimer || this.viewers.size === 0) return;
    this.publishTimer = setTimeout(
      () => {
        this.publishTimer = undefined;
        for (const viewer of this.viewers)
          if (viewer.isReady && viewer.socket.bufferedAmount === 0) this.publishTo(viewer);
      },
      Math.max(0, this.lastPublished + SHORTEST_FRAME_MS - performance.now()),
    );
  }

  private sendState(viewer: Viewer): void {
    if (viewer.state !== this.state) viewer.socket.send(JSON.stringify(this.state));
    viewer.state = this.state;
  }

  private publishTo(viewer: Viewer): void {
    this.sendState(viewer);
    if (!this.state.isVisible || viewer.frame === this.currentFrame()) return;
    this.lastPublished = performance.now();
    viewer.socket.send(encodeFrame(this.currentFrame(), viewer.frame));
    viewer.frame = this.frame;
    viewer.isReady = false;
  }
}

function parseOrUndefined(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
