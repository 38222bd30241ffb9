// Opens exported pages in a real browser.
import { expect } from 'vitest';
import { downloadBy, eventually, needBrowser, newPage } from '../../../test/support/browser.js';
import { publish } from './support.js';

export const DESKTOP = { viewport: { width: 1200, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, hasTouch: true };

/** The text of the first element that a selector finds in a page or a frame, if it is on show. */
export function textOf(page, selector) {
  return page.evaluate((selector) => {
    const element = document.querySelector(selector);
    return element?.checkVisibility() ? element.textContent : undefined;
  }, selector);
}

/** Waits until an element says this, or matches this. */
export function expectText(page, selector, text) {
  const expected = typeof text === 'string' ? text : expect.stringMatching(text);
  return eventually(async () => {
    const [actual, error] = [await textOf(page, selector), await textOf(page, '.error')];
    expect(actual, error).toEqual(expected);
  });
}

export const expectStatus = (page, text) => expectText(page, '.status', text);
/** All that the console shows, with what was typed. */
export const expectConsole = (page, text) => expectText(page, '[role=log]', text);

/** Takes a page to an address, and waits until its program has started, which may take a reload. */
export async function goTo(page, url) {
  await page.goto(url, { waitUntil: 'commit' });
  await expectStatus(page, /^(?!Loading)/);
  return page;
}

/** The same in a new page. */
export const visit = async (context, url, screen = DESKTOP) => goTo(await newPage(context, screen), url);

/** Exports a program as `publish` does, and visits it. */
export async function open(context, body, { screen, ...options } = {}) {
  needBrowser(context);
  const published = await publish(body, { isolates: true, ...options });
  return { ...published, page: await visit(context, published.url, screen) };
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** The name and the bytes of the file that a button downloads. */
export const downloadFrom = (page, button, within = page) => downloadBy(page, () => press(within, button));

/** The colour, as 'rrggbb', at some shares of the way across and down the nth canvas. */
export async function colorAt(page, across, down, nth = 0) {
  const bytes = await page.evaluate(
    ([across, down, nth]) => {
      const canvas = document.querySelectorAll('canvas')[nth];
      const copy = new OffscreenCanvas(1, 1).getContext('2d');
      copy.drawImage(canvas, -Math.floor(across * canvas.width), -Math.floor(down * canvas.height));
      return [...copy.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    },
    [across, down, nth],
  );
  return Buffer.from(bytes).toString('hex');
}

export function expectColor(page, across, down, color, nth = 0) {
  return eventually(async () => expect(await colorAt(page, across, down, nth)).toBe(color));
}
