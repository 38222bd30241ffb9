// How soon a course's site can be used: from a first visit to typing, and from Run to a picture.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import type { Job, Row } from '../job.js';
import { benchFile, runCommand } from '../processes.js';
import { median } from '../race.js';
import { findBrowser } from '../window.js';

const BYTES_PER_MS = 10e6 / 8 / 1000;
const ROUND_TRIP_MS = 40;
const PIECE = 16_384;
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** A host that compresses nothing, behind one line that all requests share. A browser cannot slow a service worker's. */
async function slowHost(folder: string): Promise<Server> {
  let freeAt = 0;
  const server = createServer(async ({ url = '' }, response) => {
    const name = url.replace(/\/$/, '/index.html');
    const file = path.join(folder, name);
    await sleep(ROUND_TRIP_MS);
    if (!existsSync(file)) return void response.writeHead(404).end();
    const bytes = readFileSync(file);
    response.writeHead(200, { 'content-type': TYPES[path.extname(name)] ?? 'text/plain' });
    for (let at = 0; at < bytes.length && !response.destroyed; at += PIECE) {
      const piece = bytes.subarray(at, at + PIECE);
      freeAt = Math.max(freeAt, performance.now()) + piece.length / BYTES_PER_MS;
      await sleep(freeAt - performance.now());
      response.write(piece);
    }
    response.end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Waits in the page, which looks on every frame. */
const until = (page: Page, condition: string) => page.waitForFunction(condition, null, { timeout: 600_000 });

function row(job: string, times: number[], most: number): Row {
  const time = median(times);
  const result = `${(time / most).toFixed(2)}× the limit`;
  return {
    job,
    ours: `${Math.round(time)} ms`,
    against: '',
    result,
    target: `under ${most} ms`,
    met: time < most,
  };
}

export const editor: Job = async (bench) => {
  if (bench.scaling) return [];
  const site = path.join(bench.folder, 'playground');
  await runCommand(process.execPath, [benchFile('../web/bin/stdlib-web.js'), '--course', '--out', site], {
    cwd: bench.folder,
  });
  const server = await slowHost(site);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const [visits, runs]: number[][] = [[], []];
    let page = await browser.newPage();
    for (let i = 0; i < bench.runs; i++) {
      await page.context().close();
      page = await browser.newPage();
      const visit = async () => {
        await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`, {
          waitUntil: 'commit',
        });
        await until(
          page,
          "document.querySelector('.cm-content')?.focus() ?? document.activeElement?.isContentEditable",
        );
        await page.keyboard.insertText('// typed ');
        await until(page, "document.querySelector('.cm-content').textContent.includes('// typed')");
      };
      visits.push(await timed(visit));
    }
    await until(page, "/mistake/.test(document.querySelector('.mistakes p').textContent)");
    for (let i = 0; i < bench.runs; i++) {
      // A change, so that each run is checked and compiled afresh.
      await page.locator('.cm-content').press('Enter');
      await page.evaluate("for (const old of document.querySelectorAll('canvas')) old.dataset.old = ''");
      const run = async () => {
        await page.keyboard.press('Control+Enter');
        await until(page, "document.querySelector('canvas:not([data-old])')?.checkVisibility()");
      };
      runs.push(await timed(run));
    }
    return [
      row("a course's site at 10 Mbit/s, from a first visit to typing", visits, 2000),
      row('there, from an edit and Run to the first frame', runs, 500),
    ];
  } finally {
    await browser.close();
    server.close().closeAllConnections();
  }
};
