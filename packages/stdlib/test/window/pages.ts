// Opens programs' windows in a real browser, or as a bare WebSocket.
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import {
  downloadBy,
  eventually,
  IS_FIREFOX,
  needBrowser,
  newPage,
} from '../../../../test/support/browser.js';
import { start } from '../../../../test/support/programs.js';

export { eventually, IS_FIREFOX, needBrowser };

const SCREEN = { viewport: { width: 600, height: 600 }, deviceScaleFactor: 2 };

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
  const page = await newPage(context, SCREEN);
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
export const downloadWith = (page, key) => downloadBy(page, () => page.keyboard.press(key));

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
