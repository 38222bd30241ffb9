// Opens programs' windows in a real browser, or as a bare WebSocket.
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, firefox } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { findProgram, need, needChromium } from '../../../../test/support/needs.js';
import { start } from '../../../../test/support/programs.js';

const SCREEN = { viewport: { width: 600, height: 600 }, deviceScaleFactor: 2 };
const PATIENCE = { timeout: 40_000, interval: 25 };
/** `npm run test:firefox` runs the tests of the page in Firefox. */
export const IS_FIREFOX = inject('browser') === 'firefox';
let browser;
let downloadsPath;

afterAll(async () => {
  await (await browser)?.close();
  if (downloadsPath) rmSync(downloadsPath, { recursive: true });
});

/** The path of the browser that this run tests. */
export function needBrowser(context) {
  if (!IS_FIREFOX) return needChromium(context);
  return need(context, findProgram('firefox-esr') ?? findProgram('firefox'), 'Firefox on the PATH');
}

function launch(executablePath) {
  if (!IS_FIREFOX) return chromium.launch({ executablePath });
  downloadsPath = mkdtempSync(path.join(os.tmpdir(), 'stdlib-downloads-'));
  // This channel drives a stock Firefox, through WebDriver BiDi.
  return firefox.launch({ executablePath, downloadsPath, channel: 'moz-firefox' });
}

/** Retries a check until it holds. */
export const eventually = (check) => vi.waitFor(check, PATIENCE);

/** The addresses that a program has printed, once there are that many. */
export function addressesOf(program, count = 1) {
  return eventually(() => {
    const addresses = program.stderr.match(/http:\/\/127\S+(?=\n)/g);
    expect(addresses ?? [], program.stderr).toHaveLength(count);
    return addresses;
  });
}

/** Starts a program in link mode. */
export async function serve(body, options = {}) {
  const program = start(body, { ...options, env: { STDLIB_WINDOW: 'link', ...options.env } });
  const [address] = await addressesOf(program);
  return { program, address };
}

/** Opens an address on a high-density screen, and waits for its first frame. */
export async function visit(context, address) {
  browser ??= launch(needBrowser(context));
  const page = await (await browser).newPage(SCREEN);
  onTestFinished(() => page.context().close());
  await page.goto(address);
  await page.waitForFunction(() => document.querySelector('canvas').width > 0);
  return page;
}

/** Starts a program and opens its window. */
export async function open(context, body, options) {
  needBrowser(context);
  const { program, address } = await serve(body, options);
  return { program, address, page: await visit(context, address) };
}

/** The name and the bytes of the PNG file that a key makes the browser download. */
export async function downloadWith(page, key) {
  if (!IS_FIREFOX) {
    const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press(key)]);
    return [download.suggestedFilename(), readFileSync(await download.path())];
  }
  // Firefox does not tell its driver of a download that a page has made itself.
  await page.keyboard.press(key);
  return eventually(() => {
    const [name] = readdirSync(downloadsPath);
    const bytes = readFileSync(path.join(downloadsPath, name));
    expect([path.extname(name), bytes.subarray(-8, -4).toString()]).toEqual(['.png', 'IEND']);
    return [name, bytes];
  });
}

/** Waits for the line below the picture to say this. */
export function expectStatus(page, text) {
  return eventually(async () => expect(await page.textContent('p')).toBe(text));
}

/** A pixel of the page's canvas, as 'rrggbbaa'. */
export async function pixelOn(page, x, y) {
  const read = ([x, y]) => [
    ...document.querySelector('canvas').getContext('2d').getImageData(x, y, 1, 1).data,
  ];
  return Buffer.from(await page.evaluate(read, [x, y])).toString('hex');
}

export function expectPixel(page, x, y, color) {
  return eventually(async () => expect(await pixelOn(page, x, y)).toBe(color));
}

/** Connects as the page would. `frames` collects what the server sends. */
export async function connect(address, options = {}) {
  const socket = new WebSocket(address, { origin: new URL(address).origin, ...options });
  socket.frames = [];
  socket.on('message', (data, isBinary) => isBinary && socket.frames.push(data));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return socket;
}
