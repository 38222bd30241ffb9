// What a student does on a course's site.
import { expect } from 'vitest';
import { eventually, needBrowser, newPage } from '../../../../test/support/browser.js';
import { DESKTOP, press, textOf } from '../pages.js';
import { host } from '../support.js';
import { COURSE, lightCopy, siteOf } from './courses.js';

/** Goes to an address, and waits for the screen, which may take a reload. */
export async function goTo(page, url, selector = '.cm-content') {
  if (url) await page.goto(url, { waitUntil: 'commit' });
  await eventually(async () => expect(await textOf(page, selector)).toBeDefined());
  return page;
}

export async function reload(page, selector) {
  await page.evaluate(() => {
    document.querySelector('#screen').replaceChildren();
    setTimeout(() => location.reload());
  });
  await goTo(page, undefined, selector);
}

export const ASSIGNMENT = '#/assignment/week1';

/** Hosts the small course with no type checker, and opens its assignment. */
export async function openAssignment(context) {
  needBrowser(context);
  const { site } = await siteOf(COURSE);
  const { url } = await host(lightCopy(site));
  const page = await newPage(context, DESKTOP);
  return { url, page: await goTo(page, url + ASSIGNMENT) };
}

export const offlineState = (page) => page.evaluate(() => document.documentElement.dataset.offline);

export const codeIn = (page) =>
  page.evaluate(() => [...document.querySelectorAll('.cm-line')].map((line) => line.textContent).join('\n'));

export const expectCode = (page, text) => eventually(async () => expect(await codeIn(page)).toBe(text));

/** Replaces the open file's text, as pasting over it would. */
export async function paste(page, text) {
  await page.locator('.cm-content').focus();
  await page.keyboard.press('Control+a');
  await page.evaluate((text) => {
    const clipboardData = { getData: () => text };
    const event = Object.assign(new Event('paste', { bubbles: true, cancelable: true }), { clipboardData });
    document.querySelector('.cm-content').dispatchEvent(event);
  }, text);
  // Of a long file, the page holds only the lines near the cursor.
  await eventually(async () => expect((await codeIn(page)).slice(-200)).toBe(text.slice(-200)));
}

export async function typeAtEnd(page, text) {
  await page.locator('.cm-content').focus();
  await page.keyboard.press('Control+End');
  await page.keyboard.type(text);
}

export async function choose(page, name) {
  await press(page, 'More');
  await press(page.locator('#menu'), name);
}

/** Answers the next request for files. A driver can work the real dialog only in Chromium. */
export function willPick(page, name, bytes) {
  return page.evaluate(
    ([name, base64]) => {
      HTMLInputElement.prototype.click = function () {
        const list = new DataTransfer();
        list.items.add(new File([Uint8Array.from(atob(base64), (unit) => unit.charCodeAt(0))], name));
        this.files = list.files;
        setTimeout(() => this.dispatchEvent(new Event('change')));
      };
    },
    [name, Buffer.from(bytes).toString('base64')],
  );
}
