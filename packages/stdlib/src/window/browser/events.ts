import type { WindowEvent } from '../../input/events.js';
import { mailbox } from '../../runtime/browser/inbox.js';
import { sendWhileBusy } from '../../runtime/browser/outbox.js';
import { realTime } from '../../runtime/browser/process.js';
import type { PageEvent, ToWorker } from '../../runtime/browser/protocol.js';
import { runTurn } from '../../runtime/browser/timers.js';
import type { LiveEvent, LiveEvents } from '../windows.js';

/** Without a listener or a poll, no one takes events away. */
const MOST_WAITING = 10_000;

/** The keys and clicks that the page sends: through the mailbox, or else in messages once the last line has run. */
export class PageEvents implements LiveEvents {
  private readonly waiting: LiveEvent[] = [];
  private listener: (() => void) | undefined;

  constructor() {
    addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
      if (data !== 'wake') this.add(data);
      if (this.listener) runTurn(this.listener);
    });
  }

  get hasListener(): boolean {
    return this.listener !== undefined;
  }

  peek(): LiveEvent | undefined {
    // A program may do nothing but poll.
    sendWhileBusy();
    if (this.waiting.length === 0) this.add(mailbox.takeEvent());
    return this.waiting[0];
  }

  remove(): void {
    this.waiting.shift();
  }

  onArrival(callback: () => void): void {
    this.listener = callback;
  }

  private add(sent: PageEvent | undefined): void {
    if (!sent || this.waiting.length === MOST_WAITING) return;
    const age = Math.max(0, Date.now() - sent.time);
    this.waiting.push({ window: sent.window, at: realTime() - age, event: sent.event as WindowEvent });
  }
}
