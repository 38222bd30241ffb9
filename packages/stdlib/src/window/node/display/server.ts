import { randomBytes, randomUUID, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { WebSocket } from 'ws';
import { entryFile, load } from '../../../runtime/node/modules.js';
import { pageMarkup } from './page-markup.js';

const LONGEST_MESSAGE = 1024;
/** Any port will do, since a forwarded one differs from ours. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

interface ServedWindows {
  has(window: number): boolean;
  onRequest(window: number): void;
  onSocket(window: number, page: string, socket: WebSocket): void;
}

/** Serves each window as a page on 127.0.0.1, under an address that only the user is told. */
export class PageServer {
  private readonly secret = randomBytes(16).toString('hex');
  private port: Promise<number> | undefined;

  constructor(private readonly windows: ServedWindows) {}

  /** The address of a window. The server starts when the first is asked for. */
  async addressOf(window: number): Promise<string> {
    this.port ??= this.listen();
    return `http://127.0.0.1:${await this.port}/${this.secret}/${window || ''}`;
  }

  private async listen(): Promise<number> {
    const { WebSocketServer }: typeof import('ws') = load('ws');
    const sockets = new WebSocketServer({ noServer: true, maxPayload: LONGEST_MESSAGE });
    const server = createServer((request, response) => this.servePage(request, response));
    server.on('upgrade', (request, socket, head) => {
      const window = request.headers.origin ? this.admit(request) : undefined;
      const name = /\?page=(\w+)$/.exec(request.url ?? '')?.[1] ?? randomUUID();
      if (window !== undefined)
        sockets.handleUpgrade(request, socket, head, (webSocket) =>
          this.windows.onSocket(window, name, webSocket),
        );
      else socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    // A host's process can end once its pages have gone.
    server.unref();
    return (server.address() as AddressInfo).port;
  }

  /** The window that a request may see, if any. */
  private admit({ method, url = '', headers: { host = '', origin } }: IncomingMessage): number | undefined {
    const [, secret, window] = /^\/([\da-f]{32})\/(\d*)(?:\?.*)?$/.exec(url) ?? [];
    const isOurs =
      method === 'GET' && LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
    const knowsSecret =
      secret !== undefined && timingSafeEqual(Buffer.from(secret), Buffer.from(this.secret));
    return isOurs && knowsSecret && this.windows.has(Number(window)) ? Number(window) : undefined;
  }

  private servePage(request: IncomingMessage, response: ServerResponse): void {
    const window = this.admit(request);
    if (window === undefined) {
      response
        .writeHead(403, { 'Content-Type': 'text/plain' })
        .end('Use the whole address that the program printed.\n');
      return;
    }
    this.windows.onRequest(window);
    const nonce = randomBytes(16).toString('hex');
    response.writeHead(200, {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': `default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; img-src data:; connect-src ws://${request.headers.host?.replace('[::1]', '*')}; frame-ancestors 'none'`,
      'Referrer-Policy': 'same-origin',
      'Cache-Control': 'no-store',
      Connection: 'close',
    });
    response.end(pageMarkup(nonce, readFileSync(entryFile('page'), 'utf8')));
  }
}
