// The HTML report, in a real browser.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { needChromium, needProgram } from '../../../test/support/needs.js';
import { compare, folderWith, pairOf, runTool } from './support/tool.js';

const MARKUP = '</td></script><img id=planted src=x onerror=alert(1)> &amp;';

async function openReport(context, folder) {
  const browser = await chromium.launch({ executablePath: needChromium(context) });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const [requests, errors] = [[], []];
  page.on('request', (request) => requests.push(request.url()));
  page.on('console', (message) => errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  const url = pathToFileURL(path.join(folder, 'out.html')).href;
  await page.goto(url);
  expect(requests.filter((request) => !request.startsWith('data:'))).toEqual([url]);
  expect(errors).toEqual([]);
  return page;
}

test('marks the lines, diffs the output, wipes between the pictures, and keeps text as text', async (context) => {
  const body = (colour, number) =>
    `StdOut.println("${MARKUP}");\nStdDraw.clear(Color.${colour});\nStdOut.println("n = ${number}"); StdAudio.play(0.5);`;
  const { folder } = await compare(context, pairOf(body('RED', 1), body('BLUE', 2)), [
    MARKUP,
    '--report',
    'out.html',
  ]);
  const page = await openReport(context, folder);
  const texts = (selector) => page.locator(selector).allTextContents();

  expect(await page.title()).toBe('Different: Dots.java and Dots.ts');
  expect(await texts('.difference dt')).toEqual(['Dots.java:4', 'Dots.ts:4']);
  expect(await texts('.sources .marked')).toEqual([
    '4',
    'StdDraw.clear(Color.RED);',
    '4',
    'StdDraw.clear(Color.BLUE);',
    '5',
    expect.any(String),
    '5',
    expect.any(String),
  ]);
  expect(await texts('.output mark')).toEqual(['1', '2']);
  expect(await page.locator('#planted').count()).toBe(0);
  for (const part of ['.sources', '.output', '.settings']) expect((await texts(part))[0]).toContain(MARKUP);
  expect(
    await page.locator('main img').evaluateAll((images) => images.map((image) => image.naturalWidth)),
  ).toEqual(Array(5).fill(1024));
  expect(await page.locator('audio').count()).toBe(2);

  const middleOfWipe = async () => {
    const shot = PNG.sync.read(await page.locator('.wipe').screenshot());
    const middle = 4 * (shot.width * (shot.height >> 1) + (shot.width >> 1));
    return [...shot.data.subarray(middle, middle + 3)];
  };
  await page.locator('input').fill('90');
  expect(await middleOfWipe()).toEqual([255, 0, 0]);
  const box = await page.locator('.wipe').boundingBox();
  await page.mouse.move(box.x + 0.9 * box.width, box.y + 20);
  await page.mouse.down();
  await page.mouse.move(box.x + 0.1 * box.width, box.y + 40, { steps: 3 });
  await page.mouse.up();
  expect(await middleOfWipe()).toEqual([0, 0, 255]);

  await page.locator('.zoom').first().click();
  expect(await page.locator('dialog img').boundingBox()).toMatchObject({ width: 1024, height: 1024 });
  await page.keyboard.press('Escape');
  expect(await page.locator('dialog').isVisible()).toBe(false);

  await page.setViewportSize({ width: 360, height: 740 });
  const overflows = (all) => all.map((element) => element.scrollWidth - element.clientWidth);
  expect(await page.locator('html, .listing').evaluateAll(overflows)).toEqual([0, 0, 0]);
});

test('a report on scenarios opens at the one that differs', async (context) => {
  needProgram(context, 'javac');
  const scenarios = [
    { name: 'even', args: [4] },
    { name: MARKUP, args: [5] },
  ];
  const cwd = folderWith({
    ...pairOf('StdOut.println(Integer.parseInt(args[0]) / 2);', 'StdOut.println(Number(args[0]) / 2);'),
    'scenarios.json': JSON.stringify([{ java: 'Dots.java', ts: 'Dots.ts', scenarios }]),
  });
  expect((await runTool(['--report', 'out.html'], { cwd })).status).toBe(1);
  const page = await openReport(context, cwd);
  expect(await page.locator('header').textContent()).toContain('1 of 2 scenarios agree');
  expect(await page.locator('details[open] > summary b').allTextContents()).toEqual([
    MARKUP,
    'Sources, side by side',
  ]);
});
