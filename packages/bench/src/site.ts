// Exports programs with stdlib-web, and opens them in a real browser.
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import type { Bench } from './job.js';
import { benchFile, runCommand } from './processes.js';
import { findBrowser } from './window.js';

const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** A site on a plain host, and a browser. */
export interface Visit {
  browser: Browser;
  url: string;
  /** The contents of the files that the host has sent. */
  sent: Buffer[];
}

/** Exports `programs/<name>.ts` into a new folder, and returns that. */
export async function exportProgram(bench: Bench, name: string, args: unknown[] = []): Promise<string> {
  const folder = mkdtempSync(path.join(bench.folder, name));
  const words = [benchFile('../web/bin/stdlib-web.js'), benchFile(`src/programs/${name}.ts`), ...args];
  await runCommand(process.execPath, [...words, '--out', folder], { cwd: bench.folder });
  return folder;
}

/** Hosts a folder and keeps a browser open, for as long as some work takes. */
export async function withSite<Result>(
  folder: string,
  work: (visit: Visit) => Promise<Result>,
): Promise<Result> {
  const sent: Buffer[] = [];
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const server = createServer(({ url = '' }, response) => {
    const file = path.join(folder, url.replace(/\/$/, '/index.html'));
    if (!existsSync(file)) return void response.writeHead(404).end();
    sent.push(readFileSync(file));
    response.writeHead(200, { 'content-type': TYPES[path.extname(file)] ?? 'text/plain' }).end(sent.at(-1));
  }).listen(0, '127.0.0.1');
  try {
    await once(server, 'listening');
    return await work({ browser, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, sent });
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
}
