// The preview. It serves the site from memory, so nothing else on the disk can be asked for, and only to this computer.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { Refusal } from '@course/run';
import type { Site } from './site.js';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
/** Another site could make its own name lead here. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

function requestedFile(url = ''): string {
  try {
    return decodeURIComponent(url.split('?')[0].slice(1)).replace(/(^|\/)$/, '$1index.html');
  } catch {
    return '';
  }
}

function answer(site: Site, request: IncomingMessage, response: ServerResponse): void {
  const name = requestedFile(request.url);
  const content = site.files.get(name);
  if (!OWN_HOST.test(request.headers.host ?? '')) response.writeHead(403).end();
  else if (site.files.has(`${name}/index.html`))
    response.writeHead(302, { location: `/${encodeURIComponent(name)}/` }).end();
  else if (content === undefined) response.writeHead(404).end('Not found');
  else
    response
      .writeHead(200, { 'content-type': `${TYPES[path.extname(name)] ?? 'text/plain'}; charset=utf-8` })
      .end(content);
}

/** Serves a site until the process ends, and returns its address. With no port it takes any that is free. */
export async function serve(site: Site, port = 0): Promise<string> {
  const server = createServer((request, response) => answer(site, request, response)).listen(
    port,
    '127.0.0.1',
  );
  try {
    await once(server, 'listening');
  } catch (error) {
    const cause = Object(error).code === 'EADDRINUSE' ? 'another program has it' : (error as Error).message;
    throw new Refusal(`Port ${port} cannot be used: ${cause}. Leave --port out, or choose another.`);
  }
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
