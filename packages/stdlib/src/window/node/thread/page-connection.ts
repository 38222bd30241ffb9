import type { Bitmap } from '../../../image/bitmap.js';
import { encodeFrame } from '../../frame-encoding.js';
import type { WindowState } from '../../protocol.js';

/** What one page has been sent. It acknowledges each frame, so that a slow one can just miss some. */
export class PageConnection {
  private state: WindowState | undefined;
  private frame: Bitmap | undefined;
  private unpainted = 0;
  private onCaughtUp = () => {};

  constructor(private readonly send: (message: string | Int32Array) => void) {}

  isReady(): boolean {
    return this.unpainted === 0;
  }

  sendState(state: WindowState): void {
    if (state !== this.state) this.send(JSON.stringify(state));
    this.state = state;
    if (!state.isVisible) this.frame = undefined;
  }

  /** Returns whether the page lacked it. */
  sendFrame(frame: Bitmap): boolean {
    if (frame === this.frame) return false;
    this.send(encodeFrame(frame, this.frame));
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

  notePainted(): void {
    this.unpainted = Math.max(this.unpainted - 1, 0);
    if (this.unpainted === 0) this.onCaughtUp();
  }

  noteGone(): void {
    this.onCaughtUp();
  }
}
