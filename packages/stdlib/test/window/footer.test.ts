// What the page says and offers around the picture.
import { expect, test } from 'vitest';
import { RED } from '../../../../test/support/pictures.js';
import { start } from '../../../../test/support/programs.js';
import { fileNameFor } from '../../src/window/page/save-picture.js';
import { addressesOf, eventually, expectPixel, expectStatus, needBrowser, open, visit } from './pages.js';

test('links and pages are named after the title, or else the program', async (context) => {
  needBrowser(context);
  const program = start(
    `StdDraw.clear(); new Draw().clear(); new Draw('High\\nscores').clear(); new Picture(30, 20).show();`,
    { name: 'Snake.mjs', env: { STDLIB_WINDOW: 'link' } },
  );
  await addressesOf(program, 4);
  const links = [...program.stderr.matchAll(/^\[(.*)\] The window is at (\S+)$/gm)];
  expect(links.map(([, name]) => name).sort()).toEqual(['High scores', 'Snake', 'Snake 2', 'Snake 30-by-20']);
  for (const [, name, address] of links) expect(await (await visit(context, address)).title()).toBe(name);
});

test.for([
  ['Score: 3/10', 'Score 3 10.png'],
  ['photos\\my cat.JPG', 'my cat.png'],
  ['../..', 'Game.png'],
  ['', 'Game.png'],
  ['Übung 1', 'Übung 1.png'],
  ['x'.repeat(500), `${'x'.repeat(80)}.png`],
])('the title %j is saved as %s', ([title, name]) => {
  expect(fileNameFor(title, 'Game')).toBe(name);
});

test("on a phone's screen Save suits a finger, and says for a while what it saved", async (context) => {
  const { page } = await open(context, "StdDraw.setTitle('Sky'); StdDraw.clear();");
  await page.setViewportSize({ width: 360, height: 640 });
  const button = page.getByRole('button', { name: 'Save' });
  await eventually(async () => {
    const { x, y, width, height } = await button.boundingBox();
    expect([Math.min(width, height), x + width, y + height].map(Math.round)).toEqual([44, 360, 640]);
    expect(await page.locator('canvas').boundingBox()).toMatchObject({ width: 360, height: 360 });
  });
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = () => {};
  });
  await button.click();
  await expectStatus(page, 'Sky.png is in your downloads.');
  await expectStatus(page, 'The program has finished.');
});

test.for([
  ['finished', ''],
  ['failed', 'throw new Error();'],
  ['ended', 'process.exit();'],
])('once the program has %s, Tab moves the focus', async ([word, ending], context) => {
  const { page, program } = await open(context, `StdDraw.clear(); StdIn.readLine(); ${ending}`);
  const focused = () => page.evaluate(() => document.activeElement.tagName);
  await page.keyboard.press('Tab');
  expect(await focused()).toBe('BODY');
  program.child.stdin.end('\n');
  await expectStatus(page, `The program has ${word}.`);
  await page.keyboard.press('Tab');
  expect(await focused()).toBe('BUTTON');
});

test('a tab that was closed says so when it is opened again, until the program shows it anew', async (context) => {
  const { page, program, address } = await open(
    context,
    `const picture = new Picture(9, 9); picture.set(0, 0, Color.RED); picture.show();
    while (picture.isVisible()) StdDraw.pause(10);
    console.log('closed'); StdIn.readLine(); picture.show(); StdIn.readLine(); picture.hide(); StdIn.readLine();`,
  );
  const again = await page.context().browser().newPage();
  context.onTestFinished(() => again.context().close());
  await page.close();
  await eventually(() => expect(program.stdout).toBe('closed\n'));
  await again.goto(address);
  await expectStatus(again, 'The window was closed.');
  program.child.stdin.write('\n');
  await expectPixel(again, 0, 0, RED);
  await expectStatus(again, '');
  program.child.stdin.write('\n');
  await expectStatus(again, 'The program has hidden this window.');
});
