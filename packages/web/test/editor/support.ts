// A small course, its site, and what a student does there.
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect } from 'vitest';
import { eventually, needBrowser, newPage } from '../../../../test/support/browser.js';
import { REPO, scratchFolder } from '../../../../test/support/programs.js';
import { DESKTOP, press, textOf } from '../pages.js';
import { host, stdlibWeb } from '../support.js';

const IMPORT = "import { StdDraw, StdIn, StdOut, StdRandom } from '@course/stdlib';\n";
export const withImport = (body) => IMPORT + body;
export const STARTER = withImport('// Add the numbers.\n');
export const SOLUTION = withImport(`let sum = 0;
while (!StdIn.isEmpty()) sum += StdIn.readInt();
StdOut.println(sum + ' ' + StdRandom.uniformInt(1000) + ' ' + Math.random());
StdDraw.filledSquare(0.5, 0.5, sum / 96);`);

export const COURSE = {
  'week1/assignment.json': JSON.stringify({
    title: 'Adding',
    defaults: { program: 'Sum.ts', timeout: 60 },
    tests: [
      { name: 'Two numbers', input: '3 9', points: 2 },
      { name: 'No numbers', judge: ['status'] },
      { name: 'SECRET TEST', input: '20 7 13', hidden: true },
    ],
  }),
  'week1/Sum.ts': `${SOLUTION}\n// SECRET MODEL\n`,
  'week1/README.md': 'SECRET NOTES',
  'week1/starter/Sum.ts': STARTER,
  'week1/handout.md':
    '# Adding\n\nAdd up the numbers. Use `<b>` <script>alert(1)</script>\n\n![A cat](my%20cat.png)\n',
  'examples/Greet.ts': `// Greet: says hello.\n//\n//   npx stdlib-run Greet.ts Ada < name.txt\n${IMPORT}StdOut.println(process.argv[2] + StdIn.readLine());`,
  'examples/name.txt': ' Lovelace\n',
  'examples/notes.txt': 'SECRET NEIGHBOUR',
};

const top = realpathSync(mkdtempSync(path.join(os.tmpdir(), 'stdlib-course-')));
afterAll(() => rmSync(top, { recursive: true, force: true }));

/** Writes a course's files into a new folder, in which the library resolves. */
export function writeCourse(files) {
  const folder = path.join(mkdtempSync(path.join(top, 'course-')), 'CS 1');
  for (const name of ['node_modules/@course', 'week1'])
    mkdirSync(path.join(folder, name), { recursive: true });
  symlinkSync(
    path.join(REPO, 'packages/stdlib'),
    path.join(folder, 'node_modules/@course/stdlib'),
    'junction',
  );
  cpSync(path.join(REPO, 'examples/assets/cat.png'), path.join(folder, 'week1/my cat.png'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

export async function build(files) {
  const folder = writeCourse(files);
  const site = path.join(folder, '../site');
  const { status, stdout, stderr } = await stdlibWeb(folder, ['--course', '.', '--out', site]);
  expect([status, stderr]).toEqual([0, '']);
  return { folder, site, stdout };
}

let built;
/** The site of `COURSE`, built once for a test file. */
export function course() {
  built ??= build(COURSE);
  return built;
}

/** Copies a site, less the type checker and the reference, which take long to load. */
export function lightCopy(site, to = scratchFolder()) {
  cpSync(site, to, { recursive: true, filter: (file) => !/\.bin$|reference-/.test(path.basename(file)) });
  return to;
}

export const filesOf = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));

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

/** Hosts the course, and opens its assignment. */
export async function openAssignment(context, { isLight = false, screen = DESKTOP } = {}) {
  needBrowser(context);
  const { site } = await course();
  const folder = isLight ? lightCopy(site) : site;
  const hosted = await host(folder);
  const page = await goTo(await newPage(context, screen), hosted.url + ASSIGNMENT);
  return { ...hosted, folder, page };
}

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
  await expectCode(page, text);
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
