import type { WebSocket } from 'ws';
import type { Bitmap } from '../../image/bitmap.js';
import { type InputEvent, toInputEvent } from '../../input/events.js';
import { HEARTBEAT, HEARTBEAT_MS, READY, REFUSED, type WindowState } from '../protocol.js';
import { encodeFrame } from './frame-encoding.js';

interface PageEvents {
  onReady(): void;
  onInput(event: InputEvent): void;
  /** There is no code if we sent the page away. */
  onGone(code?: number): void;
}

/** One connected page. It acknowledges each frame, so that a slow one can just miss some. */
export class PageConnection {
  private state: WindowState | undefined;
  private frame: Bitmap | undefined;
  private unpainted = 0;
  private isGone = false;
  private onCaughtUp = () => {};
  private readonly heartbeat = setInterval(() => this.socket.send(HEARTBEAT), HEARTBEAT_MS);

  constructor(
    private readonly socket: WebSocket,
    private readonly events: PageEvents,
  ) {
    socket.on('message', (data, isBinary) => this.receive(isBinary ? '' : String(data)));
    socket.on('error', () => this.leave());
    socket.on('close', (code) => this.leave(code));
  }

  isReady(): boolean {
    return this.unpainted === 0 && this.socket.bufferedAmount === 0;
  }

  sendState(state: WindowState): void {
    if (state !== this.state) this.socket.send(JSON.stringify(state));
    this.state = state;
    if (!state.isVisible) this.frame = undefined;
  }

  /** Returns whether the page lacked it. */
  sendFrame(frame: Bitmap): boolean {
    if (frame === this.frame) return false;
    this.socket.send(encodeFrame(frame, this.frame));
    this.frame = frame;
    this.unpainted++;
    return true;
  }

  /** Resolves once the page has painted all that it was sent, or has gone. */
  caughtUp(): Promise<void> {
    return new Promise((resolve) => {
      this.onCaughtUp = resolve;
      if (this.unpainted === 0) resolve();
    });
  }

  close(code: number, reason?: string): void {
    this.socket.close(code, reason);
    this.leave();
  }

  private leave(code?: number): void {
    if (this.isGone) return;
    this.isGone = true;
    clearInterval(this.heartbeat);
    this.onCaughtUp();
    this.events.onGone(code);
  }

  private receive(message: string): void {
    if (this.isGone) return;
    if (message === READY) {
      this.unpainted = Math.max(this.unpainted - 1, 0);
      if (this.unpainted === 0) this.onCaughtUp();
      this.events.onReady();
      return;
    }
    const event = toInputEvent(parseOrUndefined(message));
    if (event) this.events.onInput('x' in event ? { ...event, user: false } : event);
    // Refusing a page is not the user closing the window, so the program goes on.
    else this.close(REFUSED, 'Only keyboard and mouse events are accepted');
  }
}

function parseOrUndefined(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
