// Standard input, keys, the mouse and touch.
import { expect, test } from 'vitest';
import { eventually, IS_FIREFOX } from '../../../test/support/browser.js';
import { expectColor, expectConsole, expectStatus, expectText, open, PHONE, press } from './pages.js';

const giveFile = (page, within, name, content) =>
  page.locator(`${within} input[type=file]`).evaluate(
    (input, [name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      input.files = transfer.files;
      input.dispatchEvent(new Event('change'));
    },
    [name, content],
  );

/** Where some shares of the way across and down the nth canvas are on the page. */
async function pointOn(page, across, down, nth = 0) {
  const { x, y, width, height } = await page.locator('canvas').nth(nth).boundingBox();
  return [x + across * width, y + down * height];
}

const SUM = `
  StdOut.print('Name? ');
  StdOut.println('Hello, ' + StdIn.readLine());
  let sum = 0;
  while (!StdIn.isEmpty()) sum += StdIn.readInt();
  StdOut.println('Sum ' + sum + ' ' + StdIn.hasNextLine());`;

test('input is typed, pasted, ended and given as a file', async (context) => {
  const { page } = await open(context, SUM);
  await expectStatus(page, 'Waiting for input');
  await page.keyboard.type('Zoe\n');
  await expectConsole(page, 'Name? Zoe\nHello, Zoe\n');
  await page.getByLabel('Input', { exact: true }).fill('1 2\n3\n');
  await press(page, 'Send');
  await page.keyboard.type('4');
  await page.keyboard.press('Control+d');
  await expectStatus(page, 'Finished');
  await expectConsole(page, 'Name? Zoe\nHello, Zoe\n1 2\n3\n4Sum 10 false\n');

  await press(page, 'Run again');
  await expectStatus(page, 'Waiting for input');
  await giveFile(page, '.console', 'many.txt', `\ufeffZoë 😀\r\n${'123\r\n'.repeat(100_000)}`);
  await expectConsole(page, /^Name\? < many\.txt\nHello, Zoë 😀\nSum 12300000 \w+\n$/);

  await press(page, 'Run again');
  await expectStatus(page, 'Waiting for input');
  await press(page, 'End input');
  await expectConsole(page, 'Name? Hello, null\nSum 0 false\n');
});

test('a file that the user adds can be opened in the next run', async (context) => {
  const { page } = await open(context, 'StdOut.print(new In(process.argv[2]).readAll());', {
    files: { 'first.txt': 'first' },
    words: ['first.txt'],
  });
  await expectConsole(page, 'first');
  await giveFile(page, '.files', 'my own.txt', 'second');
  await expectText(page, '.files .name', 'my own.txt');
  await page.getByLabel('Arguments').fill('"my own.txt"');
  await page.keyboard.press('Enter');
  await expectConsole(page, 'second');
});

const POLLING = `
  StdDraw.clear(StdDraw.BLACK);
  let [wasLeft, wasDown] = [false, false];
  while (true) {
    if (StdDraw.hasNextKeyTyped()) StdOut.print(StdDraw.nextKeyTyped());
    const [isLeft, isDown] = [StdDraw.isKeyPressed(KeyEvent.VK_LEFT), StdDraw.isMousePressed()];
    if (isLeft !== wasLeft) StdOut.print(isLeft ? '<' : '>');
    if (isDown && !wasDown) StdOut.printf('(%.1f %.1f)', StdDraw.mouseX(), StdDraw.mouseY());
    [wasLeft, wasDown] = [isLeft, isDown];
    StdDraw.pause(5);
  }`;

test('a game gets keys and clicks at once, and Tab leaves it', async (context) => {
  const { page } = await open(context, POLLING, { isolates: false });
  await expectColor(page, 0.5, 0.5, '000000');
  await page.keyboard.type('a B');
  await expectConsole(page, 'a B');
  await page.keyboard.down('ArrowLeft');
  await expectConsole(page, 'a B<');
  await page.keyboard.up('ArrowLeft');
  await expectConsole(page, 'a B<>');
  await page.mouse.click(...(await pointOn(page, 0.2, 0.3)));
  await expectConsole(page, 'a B<>(0.2 0.7)');
  await page.mouse.click(600, 780);
  await page.keyboard.type('zy');
  await expectConsole(page, 'a B<>(0.2 0.7)zy');

  for (let i = 0; i < 3; i++) await page.keyboard.press('Shift+Tab');
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Stop');
  await page.keyboard.press('Enter');
  await expectStatus(page, 'Stopped');
  await page.keyboard.press('Enter');
  await expectStatus(page, 'Running');
  await eventually(async () =>
    expect(await page.evaluate(() => document.activeElement.className)).toBe('stage'),
  );
  await page.keyboard.type(' !');
  await expectConsole(page, ' !');
});

test('on a phone, touch is the mouse and the keys are on the screen', async (context) => {
  const { page } = await open(context, POLLING, {
    screen: IS_FIREFOX ? { viewport: PHONE.viewport } : PHONE,
  });
  // Firefox's driver has no touch.
  const tap = (x, y) => (IS_FIREFOX ? page.mouse.click(x, y) : page.touchscreen.tap(x, y));
  if (IS_FIREFOX) await press(page, 'Keyboard');
  await expectColor(page, 0.5, 0.5, '000000');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  await tap(...(await pointOn(page, 0.9, 0.6)));
  await expectConsole(page, '(0.9 0.4)');

  const key = (name) => page.getByRole('button', { name, exact: true });
  const left = await key('Left').boundingBox();
  expect(left.y + left.height).toBeLessThan(667);
  await tap(left.x + 10, left.y + 10);
  await expectConsole(page, '(0.9 0.4)<>');
  for (const name of ['q', 'Shift', 'Q', '?', 'Space'])
    await (IS_FIREFOX ? key(name).click() : key(name).tap());
  await expectConsole(page, '(0.9 0.4)<>qQ? ');
});

test('listeners and timers go on after the last line, each for its own window, and survive an error', async (context) => {
  const { page } = await open(
    context,
    `for (const name of ['left', 'right']) {
       const draw = new Draw();
       draw.setCanvasSize(200, 200);
       let ticks = 0;
       draw.addListener({
         mouseClicked() { StdOut.print(name + ' '); },
         keyTyped(key: string) { if (key === '!') throw new Error('oops'); StdOut.print(name + key + ' '); },
         update() { if (++ticks === 3) { draw.disableTimer(); draw.clear(Color.RED); } },
       });
       draw.enableTimer(50);
     }`,
  );
  await expectStatus(page, 'Waiting for keys and clicks');
  await expectColor(page, 0.5, 0.5, 'ff0000', 1);
  await page.mouse.click(...(await pointOn(page, 0.5, 0.5, 1)));
  await page.keyboard.type('x');
  await expectConsole(page, 'right rightx ');
  await page.mouse.click(...(await pointOn(page, 0.5, 0.5, 0)));
  await page.keyboard.type('!y');
  await expectConsole(page, /^right rightx left Program\.ts:8:\d+: Error: oops\n.*\nlefty $/s);
});
