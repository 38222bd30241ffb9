// A student's way through a course's site.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import { expect, test, vi } from 'vitest';
import { downloadBy, eventually } from '../../../../test/support/browser.js';
import { REPO, scratchFolder, studentEnv } from '../../../../test/support/programs.js';
import {
  downloadFrom,
  expectColor,
  expectConsole,
  expectStatus,
  expectText,
  press,
  textOf,
} from '../pages.js';
import {
  ASSIGNMENT,
  choose,
  codeIn,
  course,
  expectCode,
  goTo,
  openAssignment,
  paste,
  reload,
  SOLUTION,
  typeAtEnd,
  willPick,
  withImport,
} from './support.js';

const SLOW = { timeout: 900_000 };
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** For what waits on the type checker's start. */
const patiently = (check) => vi.waitFor(check, { timeout: 300_000, interval: 200 });
const checkerReady = (page) =>
  patiently(async () => expect(await textOf(page, '.mistakes p')).toMatch(/mistake/));

async function expectAccessible(page) {
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

async function check(page) {
  await press(page, 'Check');
  const total = () =>
    page.evaluate(
      () => document.querySelector('iframe').contentDocument.querySelector('.total b').textContent,
    );
  return patiently(total);
}

function node(cwd, command, ...args) {
  const script = path.join(REPO, `packages/${command}/bin/stdlib-${command}.js`);
  const running = promisify(execFile)(process.execPath, [script, ...args], { cwd, env: studentEnv() });
  running.child.stdin.end('3 9');
  return running;
}

test(
  'with no network, a student writes, debugs, checks and hands in, and gets the marks that Check showed',
  SLOW,
  async (context) => {
    const { page, url, close } = await openAssignment(context);
    await patiently(async () =>
      expect(await page.evaluate(() => document.documentElement.dataset.offline)).toBe('ready'),
    );
    close();
    await reload(page);
    await checkerReady(page);
    await expectText(page, '.prose', /Use <b> <script>alert/);
    expect(await page.evaluate(() => document.querySelector('.prose img').naturalWidth)).toBeGreaterThan(0);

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
    await press(page, 'Step');
    await expectText(page, '.paused dl', 'i2');
    await expectColor(page, 1 / 3, 0.5, '000000');
    await expectColor(page, 2 / 3, 0.5, 'ffffff');
    await expectAccessible(page);
    await press(page, 'Continue');
    await expectColor(page, 2 / 3, 0.5, '000000');
    await page.locator('.cm-lineNumbers').getByText('3', { exact: true }).click();

    await paste(page, SOLUTION.replace('/ 96', '/ 48'));
    expect(await check(page)).toMatch(/^1\D+3$/);
    await paste(page, `${SOLUTION}\nStdDraw.filledSquare(0.125, 0.125, 1 / 256);`);
    expect(await check(page)).toMatch(/^1\D+1$/);
    await expectText(page, '.tests li', /^Two numbers: .*a browser cannot tell/);
    await paste(page, SOLUTION);
    expect(await check(page)).toMatch(/^3\D+3$/);
    const [name, zip] = await downloadFrom(page, 'Hand in');
    const handedIn = scratchFolder();
    writeFileSync(path.join(handedIn, name), zip);
    const { stdout } = await node(
      handedIn,
      'grade',
      'check',
      name,
      '--assignment',
      path.join((await course()).folder, 'week1'),
    );
    // The hidden test has the fourth point.
    expect(stdout).toMatch(/\b4\D+4\b/);

    const [, folderZip] = await downloadBy(page, () => choose(page, 'Download'));
    const folder = scratchFolder();
    for (const [file, bytes] of Object.entries(unzipSync(folderZip))) {
      mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
      writeFileSync(path.join(folder, file), bytes);
    }
    expect((await node(folder, 'run', 'Sum.ts')).stdout).toMatch(/^12 /);
    expect((await node(folder, 'grade', 'check')).stdout).toMatch(/\b3\D+3\b/);

    await goTo(page, `${url}#/`, '.home');
    await expectAccessible(page);
    await willPick(page, 'Again.zip', folderZip);
    await press(page, 'Open a zip');
    await expectCode(page, SOLUTION);

    await goTo(page, `${url}#/example/Greet`);
    await expectText(page, 'h1', 'Greet');
    await press(page, 'Run');
    await expectConsole(page, 'Ada Lovelace\n');
    await press(page, 'Help');
    await expectText(page, '.prose', /Using this page.*Cheat sheet/s);
    await expectAccessible(page);
  },
);

test(
  'the editor completes, imports, explains and lays out, and a shared program reaches no storage',
  SLOW,
  async (context) => {
    const { page, url } = await openAssignment(context);
    await checkerReady(page);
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
    await choose(page, 'Lay out this file');
    await expectCode(
      page,
      "import { StdDraw } from '@course/stdlib';\nconst r = 0.1;\nStdDraw.filledCircle(0, 0, r);\n",
    );
    await page.locator('.cm-content').getByText('filledCircle').hover();
    await expectText(page, '.description', /^filledCircle\(x: number, y: number, radius: number\).*circle/s);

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
  },
);
