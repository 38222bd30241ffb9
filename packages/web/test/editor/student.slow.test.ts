// A student's way through a course's site. It is one test, because the type checker takes long to start.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { downloadBy, eventually, needBrowser, newPage } from '../../../../test/support/browser.js';
import { REPO, scratchFolder, studentEnv } from '../../../../test/support/programs.js';
import {
  DESKTOP,
  downloadFrom,
  expectColor,
  expectConsole,
  expectStatus,
  expectText,
  press,
  textOf,
} from '../pages.js';
import { host } from '../support.js';
import { ATTEMPTS, EVERY_KIND } from './attempts.js';
import { assetsOf, COURSE, SOLUTION, siteOf, theSeven, withImport, writeFiles } from './courses.js';
import {
  ASSIGNMENT,
  choose,
  codeIn,
  expectCode,
  goTo,
  offlineState,
  paste,
  reload,
  typeAtEnd,
  willPick,
} from './support.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** For what waits on the type checker's start, or on tests. */
const patiently = (check) => vi.waitFor(check, { timeout: 300_000, interval: 200 });
const checkerReady = (page) =>
  patiently(async () => expect(await textOf(page, '.mistakes p')).toMatch(/mistake/));

async function expectAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Resolves to what one of the commands prints. */
function node(cwd, command, ...args) {
  const script = path.join(REPO, `packages/${command}/bin/stdlib-${command}.js`);
  return new Promise((resolve) => {
    const done = (_, stdout, stderr) => resolve(stdout + stderr);
    execFile(process.execPath, [script, ...args], { cwd, env: studentEnv() }, done).stdin.end('3 9');
  });
}

/** The words of a page of feedback. Two renderers need not agree on each pixel of an edge. */
async function wordsOf(page, html) {
  const text = await page.evaluate(
    (html) => new DOMParser().parseFromString(html, 'text/html').body.textContent,
    html,
  );
  return text.replace(/[\d,]+ wrong pixels|distance is [\d.]+/g, 'some');
}

async function open(page, url, id) {
  await goTo(page, `${url}#/`, '.home');
  await page.locator(`a[href="#/${id}"]`).click();
  await goTo(page);
}

async function write(page) {
  await paste(page, 'const  r=0.1\n');
  for (const [typed, offered] of [
    ['StdDr', /^StdDraw/],
    ['.filledCi', /^filledCircle/],
  ]) {
    await typeAtEnd(page, typed);
    await expectText(page, '.cm-tooltip-autocomplete [aria-selected]', offered);
    await page.locator('.cm-tooltip-autocomplete [aria-selected]').click();
  }
  await typeAtEnd(page, '(0,0,r)');
  await choose(page, 'Format this file');
  await expectCode(
    page,
    "import { StdDraw } from '@course/stdlib';\nconst r = 0.1;\nStdDraw.filledCircle(0, 0, r);\n",
  );
  await page.locator('.cm-content').getByText('filledCircle').hover();
  await expectText(page, '.description', /^filledCircle\(x: number, y: number, radius: number\).*circle/s);
}

async function share(page, url) {
  await press(page, 'New file');
  await expectAccessible(page);
  await page.keyboard.type('Names\n');
  await expectCode(page, '');
  await paste(
    page,
    "export const names = ['indexedDB', 'caches', 'Worker', 'BroadcastChannel', 'storage', 'serviceWorker'];",
  );
  await press(page, 'Sum.ts');
  const looking = `import { names } from './Names.ts';
const reached = names.filter((name) => name in globalThis || name in Reflect.get(globalThis, 'navigator'));
console.log('reached:' + reached);`;
  await paste(page, looking);
  await choose(page, 'Share by link');
  const link = await page.locator('dialog input').inputValue();
  await press(page.locator('dialog'), 'Close');
  await paste(page, '// later');

  await page.goto(link);
  await expectCode(page, looking);
  await typeAtEnd(page, 'x');
  expect([await codeIn(page), await textOf(page, '.status')]).toEqual([looking, undefined]);
  await press(page, 'Run');
  await expectConsole(page, 'reached:\n');
  await press(page, 'Keep a copy to edit');
  await eventually(() => expect(page.url()).toContain('#/my/Adding'));
  await page.goto(url + ASSIGNMENT);
  await expectCode(page, '// later');
  await page.goto(link.slice(0, -5));
  await expectText(page, '.notice p', /cut short/);
}

async function runAndDebug(page) {
  await paste(page, withImport('while (!StdIn.isEmpty) StdIn.readInt();'));
  await expectText(page, '.mistakes li', /^Line 2StdIn.isEmpty is a method.* Write StdIn.isEmpty\(\)\.$/);
  await expectAccessible(page);
  await press(page, 'Run');
  await expectText(page, '.output .nothing', /has not run, because it has a mistake/);

  await paste(page, withImport("const a = [1];\nStdDraw.text(0.5, 0.5, 'hi');\nStdOut.println(a[1]);"));
  await page.keyboard.press('Control+Enter');
  await expectText(page, '.error', /^Sum.ts:4:18: ArrayIndexOutOfBoundsException/);
  await press(page, 'Go to line 4 of Sum.ts');

  await paste(page, 'while (true);');
  await press(page, 'Run');
  await expectStatus(page, 'Running');
  await typeAtEnd(page, ' // still typing');
  await press(page, 'Stop');
  await expectStatus(page, 'Stopped');

  await paste(
    page,
    withImport('for (let i = 1; i <= 2; i++) {\n  StdDraw.filledSquare(i / 3, 0.5, 0.1);\n}'),
  );
  await page.locator('.cm-lineNumbers').getByText('3', { exact: true }).click();
  await press(page, 'Run');
  await expectText(page, '.paused dl', 'i1');
  await expectStatus(page, 'Paused');
  await page.keyboard.press('Enter');
  await expectText(page, '.paused dl', 'i2');
  await expectColor(page, 1 / 3, 0.5, '000000');
  await expectColor(page, 2 / 3, 0.5, 'ffffff');
  await expectAccessible(page);
  await press(page, 'Continue');
  await expectColor(page, 2 / 3, 0.5, '000000');
  await expectText(page, ':focus', 'Run');
  await page.locator('.cm-lineNumbers').getByText('3', { exact: true }).click();
}

async function stepOverAndInto(page) {
  const lines = [
    'function count(n: number): number {if (n === 0) return 0;',
    '  return 1 + count(n - 1);',
    '}',
    'let total = count(2);',
    'total += count(3);',
    'console.log(total);',
  ];
  await paste(page, lines.join('\n'));
  await page.locator('.cm-lineNumbers').getByText('4', { exact: true }).click();
  await press(page, 'Run');
  await expectText(page, '.paused p', /line 4/);
  for (const [move, line, variables] of [
    ['Step over', 5, 'total2'],
    ['Step into', 1, 'n3total2'],
    ['Step over', 2, 'n3total2'],
    ['Step over', 6, 'total5'],
  ]) {
    await press(page, move);
    await expectText(page, '.paused p', `Paused before line ${line} of Sum.ts`);
    await expectText(page, '.paused dl', variables);
  }
  await press(page, 'Continue');
  await expectConsole(page, '5\n');
  await page.locator('.cm-lineNumbers').getByText('4', { exact: true }).click();
}

async function downloadAndOpen(page, url) {
  await paste(page, SOLUTION);
  const [, zip] = await downloadBy(page, () => choose(page, 'Download'));
  const folder = writeFiles(scratchFolder(), unzipSync(zip));
  expect(await node(folder, 'run', 'Sum.ts')).toMatch(/^12 /);
  expect(await node(folder, 'grade', 'check')).toContain('2 of 2 points');

  await goTo(page, `${url}#/`, '.home');
  await expectAccessible(page);
  await willPick(page, 'Again.zip', zip);
  await press(page, 'Open a zip');
  await expectCode(page, SOLUTION);
}

/** Expects stdlib-grade to say of the hand-in just what Check has said. */
async function checkAndHandIn(page, checks, points) {
  await press(page, 'Check');
  const shown = await patiently(() => page.evaluate(() => document.querySelector('iframe').srcdoc));
  const [name, zip] = await downloadFrom(page, 'Hand in');
  const folder = writeFiles(scratchFolder(), { [name]: zip, 'assignment.checks': checks });
  expect.soft(await node(folder, 'grade', 'check', name)).toContain(`: ${points} points.`);
  const graded = readFileSync(path.join(folder, 'feedback.html'), 'utf8');
  expect.soft(await wordsOf(page, shown)).toBe(await wordsOf(page, graded));
}

test('a student writes and shares, and then with no network debugs, checks and hands in, for the marks that Check showed', {
  timeout: 1_800_000,
}, async (context) => {
  needBrowser(context);
  const { site } = await siteOf({ ...theSeven(), ...COURSE, ...EVERY_KIND });
  const { url, close } = await host(site);
  const page = await goTo(await newPage(context, DESKTOP), url + ASSIGNMENT);
  await checkerReady(page);
  await write(page);
  await share(page, url);
  await patiently(async () => expect(await offlineState(page)).toBe('ready'));

  close();
  await open(page, url, 'assignment/week1');
  await reload(page);
  await checkerReady(page);
  await expectText(page, '.prose', /Use <b> <script>alert/);
  expect(await page.evaluate(() => document.querySelector('.prose img').naturalWidth)).toBeGreaterThan(0);
  await runAndDebug(page);
  await stepOverAndInto(page);
  await downloadAndOpen(page, url);

  await open(page, url, 'example/Greet');
  await press(page, 'Run');
  await expectConsole(page, 'Ada Lovelace\n');
  await press(page, 'Help');
  await expectText(page, '.prose', /Using this page.*Cheat sheet/s);
  await expectAccessible(page);

  const assets = assetsOf(site);
  for (const [name, work, points] of ATTEMPTS) {
    const id = `assignment/${name}`;
    await open(page, url, id);
    if (name !== 'box') await expectText(page, '.prose h2', await textOf(page, 'h1'));
    await paste(page, work);
    const { checks } = JSON.parse(assets.get(id));
    await checkAndHandIn(page, Buffer.from(assets.get(checks.asset), 'base64'), points);
  }
  await expectAccessible(page);
});
