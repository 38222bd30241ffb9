// Opens programs' windows in real Chromium, or as a bare WebSocket.
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { afterAll, expect, onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';
import { needChromium } from '../../../../test/support/needs.js';
import { start } from '../../../../test/support/programs.js';

const PATIENCE = { timeout: 40_000, interval: 25 };
let browser;

afterAll(() => browser?.close());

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
  const executablePath = needChromium(context);
  browser ??= await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: { width: 600, height: 600 }, deviceScaleFactor: 2 });
  onTestFinished(() => page.context().close());
  await page.goto(address);
  await page.waitForFunction(() => document.querySelector('canvas').width > 0);
  return page;
}

/** Starts a program and opens its window. */
export async function open(context, body, options) {
  needChromium(context);
  const { program, address } = await serve(body, options);
  return { program, address, page: await visit(context, address) };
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
