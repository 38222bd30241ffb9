// Messages to the page. A program can print or draw far faster than a page can show it, so changes go in batches.
import type { ToPage } from './protocol.js';

/** A little less than a frame of the screen. */
const INTERVAL_MS = 12;
/** While the program is busy, sending takes no more than this share of its time. */
const BUSY_SHARE = 0.2;

/** The program gets timers of its own under this name. */
const realTimeout = setTimeout.bind(globalThis);
const unsent = new Set<Outbox>();
let hasTimer = false;

/** Sends a message at once. */
export function post(message: ToPage, transfer: Transferable[] = []): void {
  postMessage(message, transfer);
}

/** Something that the page keeps a copy of, such as the output or a picture. */
export class Outbox {
  /** When the time that sending has cost will have been earned back. */
  private paidAt = 0;
  private lastIdleSend = Number.NEGATIVE_INFINITY;

  /** After a quiet spell, `burst` changes go one by one, in case the program then never gives us another turn. */
  constructor(
    private readonly post: () => void,
    private readonly burst: number,
  ) {}

  /** Says that there is something new to send. */
  mark(): void {
    unsent.add(this);
    this.sendIfAffordable();
    if (!hasTimer) sendFromEventLoop(0);
  }

  sendIfAffordable(): void {
    if (performance.now() >= this.paidAt - this.burst * INTERVAL_MS) this.send();
  }

  /** For a moment when the program has nothing better to do. Returns the milliseconds after which to try again. */
  sendIfIdle(): number {
    if (!unsent.has(this)) return Number.POSITIVE_INFINITY;
    const early = this.lastIdleSend + INTERVAL_MS - performance.now();
    if (early > 0) return early;
    this.lastIdleSend = performance.now();
    this.send();
    return Number.POSITIVE_INFINITY;
  }

  send(): void {
    if (!unsent.delete(this)) return;
    const start = performance.now();
    this.post();
    const cost = Math.max(INTERVAL_MS, (performance.now() - start) / BUSY_SHARE);
    this.paidAt = Math.min(Math.max(this.paidAt, start), start + this.burst * INTERVAL_MS) + cost;
  }
}

function sendFromEventLoop(delay: number): void {
  hasTimer = Number.isFinite(delay);
  if (hasTimer) realTimeout(() => sendFromEventLoop(sendBeforeWait()), delay);
}

/** Call often while the program is busy. It costs next to nothing if all has been sent. */
export function sendWhileBusy(): void {
  if (unsent.size > 0) for (const outbox of [...unsent]) outbox.sendIfAffordable();
}

/** Call as the program starts to wait. Returns the longest that it may wait before it calls this again. */
export function sendBeforeWait(): number {
  return Math.min(...[...unsent].map((outbox) => outbox.sendIfIdle()));
}

/** Brings the page up to date, whatever that costs. */
export function sendAll(): void {
  for (const outbox of [...unsent]) outbox.send();
}
