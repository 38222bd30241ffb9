// Keeps a display in a process that outlives the program, so that each new run takes over the last one's pages.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { WebSocket } from 'ws';
import { load } from '../../../runtime/node/modules.js';
import { BETWEEN_RUNS } from '../../protocol.js';
import { type Display, type DisplayEvents, forwarding, type Size } from './display.js';
import { LocalDisplay } from './local-display.js';
import { receiveCalls, sendCall } from './remote-display.js';

/** Windows that stay open, at the same addresses, from one run of a program to the next. */
export interface WindowHost {
  /** Add these to the environment of each run. Start a run only when the last has ended. */
  env: Record<string, string>;
  /** Closes the windows. */
  close(): void;
}

const EVENTS: Array<keyof DisplayEvents> = [
  'onOpening',
  'onRequest',
  'onConnected',
  'onMessage',
  'onGone',
  'onBrowserExit',
  'onFailure',
];

/** The display as one run sees it: a window's pages are the run's only once it has opened that window. */
class Run implements Display {
  private readonly windows = new Set<number>();

  constructor(
    private readonly socket: WebSocket,
    private readonly display: LocalDisplay,
  ) {}

  open(window: number, size?: Size): void {
    const isNew = !this.windows.has(window);
    const pages = isNew ? this.display.pagesOf(window) : [];
    // The user may have closed it since the last run.
    if (isNew && pages.length === 0) this.display.close(window);
    this.windows.add(window);
    this.display.open(window, size);
    for (const page of pages) this.report('onConnected', [window, page]);
  }

  close(window: number): void {
    this.display.close(window);
  }

  closeBrowser(): void {
    this.display.closeBrowser();
  }

  send(window: number, page: string, message: string | Int32Array): void {
    this.display.send(window, page, message);
  }

  refuse(window: number, page: string): void {
    this.display.refuse(window, page);
  }

  end(): void {
    for (const window of this.windows)
      for (const page of this.display.pagesOf(window)) this.send(window, page, BETWEEN_RUNS);
    this.windows.clear();
  }

  /** Passes an event on, unless it is of a window that is not this run's. Returns whether it did. */
  report(name: keyof DisplayEvents, args: unknown[]): boolean {
    const [window] = args;
    if (typeof window === 'number' && !this.windows.has(window)) return false;
    sendCall(this.socket, name, args);
    return true;
  }
}

/** Starts a host. It opens nothing until a run shows something, and needs this thread's event loop meanwhile. */
export async function hostWindows(): Promise<WindowHost> {
  let run: Run | undefined;
  const display: LocalDisplay = new LocalDisplay(
    forwarding<DisplayEvents>(EVENTS, (name, args) => {
      const isTaken = run?.report(name, args);
      if (name === 'onConnected' && !isTaken) display.send(...(args as [number, string]), BETWEEN_RUNS);
      // The next run starts afresh.
      if (name === 'onFailure') display.closeBrowser();
    }),
  );

  const { WebSocketServer }: typeof import('ws') = load('ws');
  const path = `/${randomBytes(16).toString('hex')}`;
  const runs = new WebSocketServer({ host: '127.0.0.1', port: 0, path, maxPayload: 0 });
  runs.on('connection', (socket) => {
    run?.end();
    const started = new Run(socket, display);
    run = started;
    receiveCalls(socket, started);
    socket.on('close', () => started.end());
  });
  await once(runs, 'listening');

  return {
    env: { STDLIB_WINDOW_HOST: `ws://127.0.0.1:${(runs.address() as AddressInfo).port}${path}` },
    close() {
      display.end();
      for (const socket of runs.clients) socket.terminate();
      runs.close();
    },
  };
}
