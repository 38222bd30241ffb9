// Each way to lose work loses none.
import { rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import {
  downloadBy,
  eventually,
  IS_FIREFOX,
  needBrowser,
  newPage,
} from '../../../../test/support/browser.js';
import { scratchFolder } from '../../../../test/support/programs.js';
import { fromZip } from '../../src/editor/work/zip.js';
import { DESKTOP, expectText, press } from '../pages.js';
import { host } from '../support.js';
import { COURSE, lightCopy, STARTER, siteOf } from './courses.js';
import {
  ASSIGNMENT,
  choose,
  expectCode,
  goTo,
  offlineState,
  openAssignment,
  paste,
  reload,
  typeAtEnd,
  willPick,
} from './support.js';

const SLOW = { timeout: 400_000 };

const expectSaved = (page) =>
  eventually(async () => expect(await page.locator('.saved').getAttribute('data-state')).toBe('saved'));

/** Another tab with the same storage. */
async function newTab(page, url) {
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    page.evaluate((url) => void window.open(url, '_blank', 'noopener'), url),
  ]);
  return goTo(tab);
}

test('work survives a reload, and two tabs follow each other', SLOW, async (context) => {
  const { page, url } = await openAssignment(context);
  await typeAtEnd(page, '// one');
  await reload(page);
  await expectCode(page, `${STARTER}// one`);

  const tab = await newTab(page, url + ASSIGNMENT);
  await typeAtEnd(tab, ' two');
  await page.bringToFront();
  await expectCode(page, `${STARTER}// one two`);
  await typeAtEnd(page, ' three');
  await expectCode(tab, `${STARTER}// one two three`);
  await expectSaved(page);
  // Only Chromium lets its driver crash a tab.
  if (IS_FIREFOX) await page.evaluate(() => void setTimeout(() => location.replace('about:blank')));
  else await Promise.all([page.waitForEvent('crash'), page.goto('chrome://crash').catch(() => {})]);
  await tab.bringToFront();
  await reload(tab);
  await expectCode(tab, `${STARTER}// one two three`);
});

test('of two tabs that cannot hear each other, the earlier text is in the history', SLOW, async (context) => {
  const { page, url } = await openAssignment(context);
  const tab = await newTab(page, url + ASSIGNMENT);
  for (const [each, text] of [
    [page, '// first'],
    [tab, '// second'],
  ]) {
    await each.bringToFront();
    await each.evaluate(() => Reflect.set(BroadcastChannel.prototype, 'postMessage', () => {}));
    await typeAtEnd(each, text);
    await expectSaved(each);
  }
  await reload(tab);
  await expectCode(tab, `${STARTER}// second`);
  await choose(tab, 'History');
  await tab.locator('summary').nth(1).click();
  await press(tab, 'Bring this version back');
  await expectCode(tab, `${STARTER}// first`);
});

test('a reset, a deletion and a replaced file can be undone, also after a reload', SLOW, async (context) => {
  const { page } = await openAssignment(context);
  await paste(page, '// mine');
  await choose(page, 'Start again');
  await expectCode(page, STARTER);
  await press(page, 'Undo');
  await expectCode(page, '// mine');

  await willPick(page, 'Sum.ts', '// added');
  await press(page, 'Add files');
  await expectCode(page, '// added');
  await press(page, 'Undo');
  await expectCode(page, '// mine');

  await choose(page, 'Delete this file');
  await expectSaved(page);
  await reload(page, '.preview');
  await choose(page, 'History');
  await page.locator('summary').first().click();
  await press(page, 'Bring this version back');
  await expectCode(page, '// mine');
});

test.for([
  ['full', 'QuotaExceededError'],
  ['does not let', 'SecurityError'],
])(
  'when storage says "%s", the page does at once, offers the download, and saves later',
  SLOW,
  async ([words, name], context) => {
    const { page } = await openAssignment(context);
    await page.evaluate((name) => {
      const { put } = IDBObjectStore.prototype;
      window.mend = () => Reflect.set(IDBObjectStore.prototype, 'put', put);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', name);
      };
    }, name);
    await typeAtEnd(page, '// mine');
    await expectText(page, '.alert p', new RegExp(words));
    const [, zip] = await downloadBy(page, () => press(page.locator('.alert'), 'Download'));
    expect(fromZip(zip)).toEqual(new Map([['Sum.ts', `${STARTER}// mine`]]));
    await page.evaluate(() => window.mend());
    await expectSaved(page);
    await reload(page);
    await expectCode(page, `${STARTER}// mine`);
  },
);

test(
  'two courses on one host keep apart, and a new version keeps what was saved in format 1, and works offline',
  SLOW,
  async (context) => {
    needBrowser(context);
    const folder = scratchFolder();
    for (const name of ['a', 'b']) lightCopy((await siteOf(COURSE)).site, path.join(folder, name));
    const { url, close } = await host(folder);
    const keptOffline = () => eventually(async () => expect(await offlineState(page)).toBe('ready'));
    const page = await goTo(await newPage(context, DESKTOP), `${url}a/${ASSIGNMENT}`);
    await paste(page, '// mine');
    await keptOffline();
    await page.evaluate(async () => {
      const request = indexedDB.open(`stdlib-web ${location.pathname}`);
      await new Promise((opened) => request.addEventListener('success', opened));
      const transaction = request.result.transaction('versions', 'readwrite');
      transaction
        .objectStore('versions')
        .put({ id: '1', project: 'assignment/dropped', name: 'Old.ts', time: 1, content: '// old' });
      await new Promise((saved) => transaction.addEventListener('complete', saved));
    });
    await page.goto('about:blank');
    await expectCode(await goTo(page, `${url}b/${ASSIGNMENT}`), STARTER);

    const { site } = await siteOf({
      ...COURSE,
      'week1/starter/Sum.ts': '// new',
      'week1/starter/data.txt': 'new',
    });
    rmSync(path.join(folder, 'a'), { recursive: true });
    lightCopy(site, path.join(folder, 'a'));
    await page.goto('about:blank');
    await expectCode(await goTo(page, `${url}a/${ASSIGNMENT}`), '// mine');
    await keptOffline();
    close();
    await reload(page);
    await expectCode(page, '// mine');
    await press(page, 'data.txt');
    await expectCode(page, 'new');
    await page.locator('.back').click();
    await page.getByRole('link', { name: 'dropped' }).click();
    await expectCode(page, '// old');
  },
);
