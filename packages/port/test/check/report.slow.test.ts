// The report, in a real browser.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { needChromium, needProgram } from '../../../../test/support/needs.js';
import { folderWith, program, runPort } from '../support.js';
import { filesOf } from './support.js';

const PATIENTLY = { timeout: 60_000 };
const MARKUP = '</pre><img id=planted src=x>';
const textOf = (...parts) => Object.values(program(...parts))[0];
const never = Array.from({ length: 70 }, (_, i) => `StdOut.println(${i});`).join('\n');

const COURSE = {
  'java/one/Say.java': textOf(
    'Say',
    `StdOut.println("${MARKUP}");\nStdOut.println("-".repeat(3000) + "end");`,
  ),
  'java/two/Say.java': textOf('Say', 'StdOut.println("two");'),
  'java/Rare.java': textOf('Rare', `if (args[0].hashCode() == 123456789) {\n${never}\n}`),
  'java/Fetch.java': textOf('Fetch', 'StdOut.println(new In("https://example.invalid/").readAll());'),
  'java/Window.java': textOf('Window', 'new javax.swing.JFrame();'),
};

test('a teacher can read it, move through it by keyboard, and trust it after an edit', {
  timeout: 900_000,
}, async (context) => {
  needProgram(context, 'javac');
  const browser = await chromium.launch({ executablePath: needChromium(context) });
  onTestFinished(() => browser.close());
  const cwd = folderWith(COURSE);
  const { at, edit } = filesOf(cwd);
  await runPort(['java', '--out', 'ts'], cwd);
  const page = await (
    await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'] })
  ).newPage();
  const errors = [];
  page.on('console', (message) => errors.push(message.text())).on('pageerror', (error) => errors.push(error));
  await page.goto(pathToFileURL(at('ts/checks/report.html')).href);
  const texts = (selector) => page.locator(selector).allTextContents();
  expect(await texts('#same summary b')).toEqual(['one/Say.java', 'two/Say.java']);

  edit('ts/one/Say.ts', 'end', 'END');
  await runPort(['java', '--out', 'ts'], cwd);
  await page.reload();
  expect(await texts('nav > *')).toEqual([
    '1 different',
    '1 refused',
    '1 not checked',
    '1 partly checked',
    '1 same',
  ]);
  expect(await texts('#not-checked summary b')).toEqual(['Fetch.java']);
  expect((await texts('.difference'))[0]).toMatch(/-end.*-END/s);
  expect(await texts('#different .code .differs')).toEqual([
    expect.stringContaining('"end"'),
    expect.stringContaining('END'),
  ]);
  expect(await page.locator('#planted').count()).toBe(0);

  await page.locator('header button').click();
  await expect
    .poll(() => page.evaluate('navigator.clipboard.readText()'), PATIENTLY)
    .toBe('npx stdlib-port java --out ts');

  await page.locator('#partly-checked summary').first().focus();
  await page.keyboard.press('Enter');
  await page.locator('#partly-checked .code').first().waitFor();
  await page.keyboard.press('Tab');
  expect(await page.evaluate('document.activeElement.className')).toBe('code');
  const pageDown = () =>
    page.keyboard.press('PageDown').then(() => page.evaluate('document.activeElement.scrollTop'));
  await expect.poll(pageDown, PATIENTLY).toBeGreaterThan(500);
  for (const pane of await page.locator('#partly-checked .code').all())
    expect(await pane.locator('mark').count()).toBe(70);

  await page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })");
  await page.evaluate(fs.readFileSync(createRequire(import.meta.url).resolve('axe-core'), 'utf8'));
  expect(errors).toEqual([]);
  for (const [colorScheme, width] of [
    ['light', 1300],
    ['dark', 320],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width);
    expect(await page.evaluate('axe.run().then(({ violations }) => violations)')).toEqual([]);
  }
});
