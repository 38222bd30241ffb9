// Pages on disk and in frames, where no memory can be shared, and pages that lack some of their parts.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { eventually, needBrowser, newPage } from '../../../test/support/browser.js';
import { DESKTOP, expectColor, expectConsole, expectStatus, expectText, textOf, visit } from './pages.js';
import { folderWith, host, publish } from './support.js';

/** The frame in which a page of another site shows an address. */
async function visitInFrame(context, url, attributes = '') {
  const markup = `<!doctype html><iframe src="${url}" width="900" height="700" ${attributes}></iframe>`;
  const handout = await host(folderWith({ 'index.html': markup }));
  const page = await newPage(context, DESKTOP);
  await page.goto(handout.url.replace('127.0.0.1', 'localhost'));
  const frame = await eventually(() => page.frames()[1] ?? expect.unreachable());
  await expectStatus(frame, /^(?!Loading)/);
  return frame;
}

const PLACES = {
  'from a file': (context, { fileUrl }) => visit(context, fileUrl),
  'in a frame': (context, { url }) => visitInFrame(context, url),
  'in a sandboxed frame': (context, { url }) => visitInFrame(context, url, 'sandbox="allow-scripts"'),
};

test.for(Object.keys(PLACES))(
  '%s, a program draws, waits, prints and reads its files',
  async (place, context) => {
    needBrowser(context);
    const published = await publish(
      `const picture = new Picture(1, 1);
     picture.set(0, 0, Color.BLACK);
     picture.save('black.png');
     StdDraw.picture(0.25, 0.5, 'black.png', 0.2, 0.2);
     StdDraw.text(0.5, 0.9, 'Hello');
     const watch = new Stopwatch();
     StdDraw.pause(200);
     console.log(watch.elapsedTime() >= 0.19, new In('word.txt').readString(), StdIn.readInt());
     while (true) StdDraw.pause(20);`,
      { files: { 'word.txt': 'fig', 'in.txt': '7' }, words: ['--input', 'in.txt'] },
    );
    const page = await PLACES[place](context, published);
    await expectConsole(page, 'true fig 7\n');
    await expectColor(page, 0.25, 0.5, '000000');
    expect([await page.evaluate(() => crossOriginIsolated), await textOf(page, '.advice')]).toEqual([
      false,
      undefined,
    ]);
  },
);

test.for([
  ['typed input', "StdOut.print('Age? '); StdIn.readInt();"],
  ['the keyboard', 'StdDraw.clear(); while (!StdDraw.hasNextKeyTyped()) StdDraw.pause(20);'],
])('a program that needs %s says what to do', async ([needs, body], context) => {
  needBrowser(context);
  const published = await publish(body);
  const start = `This program needs ${needs}, which it cannot get`;
  await expectText(
    await visit(context, published.fileUrl),
    '.advice',
    `${start} from a file on disk: put this folder on a web host, or preview it with npx stdlib-web Program.ts --serve.`,
  );
  const frame = await visitInFrame(context, published.url);
  await expectText(frame, '.advice', `${start} inside another page: open it in its own tab.`);
  const link = await frame.evaluate(() =>
    ['href', 'target'].map((name) => document.querySelector('.advice a')[name]),
  );
  expect(link).toEqual([published.url, '_blank']);
});

test('a program of listeners takes its input even from a file', async (context) => {
  needBrowser(context);
  const { fileUrl } = await publish(
    'new Draw().addListener({ keyTyped(key: string) { StdOut.print(key); } });',
  );
  const page = await visit(context, fileUrl);
  await expectStatus(page, 'Waiting for keys and clicks');
  await expectColor(page, 0.5, 0.5, 'ffffff');
  await page.keyboard.type('hi');
  await expectConsole(page, 'hi');
  expect(await textOf(page, '.advice')).toBeUndefined();
});

test("the service worker isolates the program's page, and no other page of its host", async (context) => {
  needBrowser(context);
  const { url, site } = await publish("StdOut.print('hi');");
  writeFileSync(path.join(site, 'other.html'), '<!doctype html><title>Other</title>');
  const page = await visit(context, `${url}?from=mail#top`);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  await page.goto(`${url}other.html`);
  expect(await page.evaluate(() => [document.title, crossOriginIsolated])).toEqual(['Other', false]);
});

test('a site that was published in part says what is missing', async (context) => {
  needBrowser(context);
  const { url, site } = await publish("StdOut.print(new In('word.txt').readAll());", {
    files: { 'word.txt': 'fig' },
  });
  for (const [folder, start, place] of [
    ['files', 'word', '.error'],
    ['stdlib', 'runtime', '.error'],
    ['stdlib', 'page', 'main'],
  ]) {
    const name = readdirSync(path.join(site, folder)).find((each) => each.startsWith(start));
    rmSync(path.join(site, folder, name));
    await expectText(await visit(context, url), place, new RegExp(`${name} did not load`));
  }
});
