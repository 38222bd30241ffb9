import type { WebSocket } from 'ws';
import { CLOSED_BY_PROGRAM, ENDED, HEARTBEAT, HEARTBEAT_MS, RECONNECTING, REFUSED } from '../../protocol.js';
import type { Display, DisplayEvents, Size } from './display.js';
import { Launcher } from './launcher.js';
import { PageServer } from './server.js';

/** A server and a browser that belong to this process. */
export class LocalDisplay implements Display {
  /** By window, and then by name, so that a page that reconnects replaces its dead connection. */
  private readonly pages = new Map<number, Map<string, WebSocket>>();
  /** The windows that have been opened, and not closed since. */
  private readonly wanted = new Set<number>();
  private readonly server: PageServer;
  private readonly launcher: Launcher;

  constructor(private readonly events: DisplayEvents) {
    this.launcher = new Launcher(events.onFailure, events.onBrowserExit);
    this.server = new PageServer({
      has: (window) => this.pages.has(window),
      onRequest: events.onRequest,
      onSocket: (window, page, socket) => this.accept(window, page, socket),
    });
  }

  open(window: number, size?: Size): void {
    if (!this.pages.has(window)) this.pages.set(window, new Map());
    this.wanted.add(window);
    this.server.addressOf(window).then(
      (address) => {
        if (!this.wanted.has(window)) return;
        this.events.onOpening(
          window,
          address,
          size !== undefined && this.launcher.open(window, address, size),
        );
      },
      () => this.events.onFailure('this system does not allow a server on 127.0.0.1'),
    );
  }

  close(window: number, code = CLOSED_BY_PROGRAM): void {
    for (const page of this.pagesOf(window)) this.dismiss(window, page, code);
    this.wanted.delete(window);
    this.launcher.forget(window);
  }

  closeBrowser(): void {
    this.launcher.closeBrowser();
  }

  send(window: number, page: string, message: string | Int32Array): void {
    this.pages.get(window)?.get(page)?.send(message);
  }

  refuse(window: number, page: string): void {
    this.dismiss(window, page, REFUSED, 'Only keyboard and mouse events are accepted');
  }

  end(): void {
    for (const window of this.pages.keys()) this.close(window, ENDED);
    this.closeBrowser();
  }

  /** The names of the pages that show a window now. */
  pagesOf(window: number): string[] {
    return [...(this.pages.get(window)?.keys() ?? [])];
  }

  private accept(window: number, page: string, socket: WebSocket): void {
    this.dismiss(window, page, RECONNECTING);
    const sockets = this.pages.get(window) as Map<string, WebSocket>;
    sockets.set(page, socket);
    const isCurrent = () => sockets.get(page) === socket;
    const heartbeat = setInterval(() => socket.send(HEARTBEAT), HEARTBEAT_MS).unref();
    socket.on('message', (data, isBinary) => {
      if (isCurrent()) this.events.onMessage(window, page, isBinary ? '' : String(data));
    });
    socket.on('error', () => isCurrent() && this.remove(window, page));
    socket.on('close', (code) => {
      clearInterval(heartbeat);
      if (isCurrent()) this.remove(window, page, code);
    });
    this.launcher.noteConnected(window);
    this.events.onConnected(window, page);
  }

  private dismiss(window: number, page: string, code: number, reason?: string): void {
    this.pages.get(window)?.get(page)?.close(code, reason);
    this.remove(window, page);
  }

  private remove(window: number, page: string, code?: number): void {
    if (this.pages.get(window)?.delete(page)) this.events.onGone(window, page, code);
  }
}
