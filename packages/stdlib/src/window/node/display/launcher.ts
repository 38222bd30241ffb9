import type { Failure } from '../thread-setup.js';
import { type Browser, startBrowser } from './browser.js';
import type { Size } from './display.js';

const CONNECT_TIMEOUT_MS = 15_000;

interface Request {
  window: number;
  address: string;
  size: Size;
}

/** Asks the one browser for windows, one at a time: launches that overlap can each start a browser of their own. */
export class Launcher {
  private browser: Browser | undefined;
  /** The first is being opened, and the others wait their turn. */
  private queue: Request[] = [];
  private readonly opened = new Set<number>();
  private timeout: NodeJS.Timeout | undefined;

  constructor(
    private readonly onFailure: (failure: Failure) => void,
    private readonly onExit: () => void,
  ) {}

  /** Opens a window, unless it is open or on its way. Returns whether it is an app window. */
  open(window: number, address: string, size: Size): boolean {
    if (!this.browser) {
      const browser = startBrowser(
        () => this.browser === browser && this.giveUp('no browser could be started'),
        () => this.browser === browser && this.onExit(),
      );
      this.browser = browser;
    }
    const isAsked = this.opened.has(window) || this.queue.some((request) => request.window === window);
    if (!isAsked && this.queue.push({ window, address, size }) === 1) this.launchNext();
    return this.browser.isOurs;
  }

  /** Says that a window's page has connected, so that the next can be opened. */
  noteConnected(window: number): void {
    this.opened.add(window);
    if (this.queue[0]?.window !== window) return;
    this.queue.shift();
    this.launchNext();
  }

  /** Says that a window is closed. It is too late to stop the one that is being opened. */
  forget(window: number): void {
    this.opened.delete(window);
    this.queue = this.queue.filter((request, place) => place === 0 || request.window !== window);
  }

  /** Ends a browser of our own, which gives its memory back. The next window starts another. */
  closeBrowser(): void {
    if (this.browser?.isOurs) this.opened.clear();
    this.browser?.close();
    this.browser = undefined;
    this.queue = [];
    clearTimeout(this.timeout);
  }

  private launchNext(): void {
    clearTimeout(this.timeout);
    const [request] = this.queue;
    if (!request) return;
    this.browser?.open(request.address, request.size);
    this.timeout = setTimeout(
      () => this.giveUp('the browser was started but never connected'),
      CONNECT_TIMEOUT_MS,
    );
  }

  /** One window that is slow to come must not close those that are open. */
  private giveUp(failure: Failure): void {
    if (this.queue.length === 0) return;
    if (this.opened.size > 0) this.noteConnected(this.queue[0].window);
    else this.onFailure(failure);
  }
}
